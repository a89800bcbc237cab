#include "core/types/VectorImage.h"

#include "core/types/BigEndianReader.h"
#include "core/types/Numbers.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::uint8_t vectorSignature = 0xDB;
constexpr std::uint8_t newestVersion = 2;
constexpr std::uint16_t normFlags = 0x02 | 0x10;
constexpr std::uint16_t sparseFlag = 0x20;
constexpr std::size_t normSize = 8;

std::optional<std::string> decodeSignedByte(Bytes stored) {
    return std::to_string(static_cast<std::int8_t>(stored.front()));
}

std::optional<std::string> decodeUnsignedByte(Bytes stored) {
    return std::to_string(stored.front());
}

struct ElementFormat {
    std::uint8_t code;
    std::string_view name;
    std::size_t size;
    std::uint32_t dimensionsPerElement;
    std::optional<std::string> (*decode)(Bytes);
};

constexpr auto elementFormats = std::to_array<ElementFormat>({
    {2, "FLOAT32", 4, 1, decodeBinaryFloat},
    {3, "FLOAT64", 8, 1, decodeBinaryDouble},
    {4, "INT8", 1, 1, decodeSignedByte},
    {5, "BINARY", 1, 8, decodeUnsignedByte},
});

bool appendIndexes(BigEndianReader& reader, std::size_t count, DecodedVector& vector) {
    vector.text += '[';
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t index = reader.u32();
        if (reader.overrun() || index >= vector.dimensions) {
            return false;
        }
        vector.text.append(i == 0 ? "" : ",").append(std::to_string(index));
    }
    vector.text += "],";
    return true;
}

bool appendElements(BigEndianReader& reader, std::size_t count, const ElementFormat& format, DecodedVector& vector) {
    if (reader.overrun() || reader.remaining() != count * format.size) {
        return false;
    }
    vector.text += '[';
    for (std::size_t i = 0; i < count; ++i) {
        const auto element = format.decode(reader.take(format.size));
        if (!element) {
            return false;
        }
        vector.finite = vector.finite && isFiniteNumber(*element);
        vector.text.append(i == 0 ? "" : ",").append(*element);
    }
    vector.text += ']';
    return true;
}

} // namespace

std::optional<DecodedVector> decodeVector(Bytes image) {
    BigEndianReader reader(image);
    if (reader.u8() != vectorSignature || reader.u8() > newestVersion) {
        return std::nullopt;
    }
    const std::uint16_t flags = reader.u16();
    const auto* format = std::ranges::find(elementFormats, reader.u8(), &ElementFormat::code);
    const std::uint32_t dimensions = reader.u32();
    if ((flags & ~(normFlags | sparseFlag)) != 0 || format == elementFormats.end() || dimensions == 0 ||
        dimensions % format->dimensionsPerElement != 0) {
        return std::nullopt;
    }
    reader.skip((flags & normFlags) != 0 ? normSize : 0);

    DecodedVector vector{.dimensions = dimensions, .format = format->name, .sparse = (flags & sparseFlag) != 0};
    bool intact = false;
    if (vector.sparse) {
        const std::uint16_t count = reader.u16();
        vector.text = '[' + std::to_string(dimensions) + ',';
        intact = appendIndexes(reader, count, vector) && appendElements(reader, count, *format, vector);
        vector.text += ']';
    } else {
        intact = appendElements(reader, dimensions / format->dimensionsPerElement, *format, vector);
    }
    return intact ? std::optional(std::move(vector)) : std::nullopt;
}

} // namespace redoscope
