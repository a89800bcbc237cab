#include "core/types/OsonScalars.h"

#include "core/base/Text.h"
#include "core/types/Intervals.h"
#include "core/types/Numbers.h"
#include "core/types/Timestamps.h"
#include "core/types/VectorImage.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

enum class Node : std::uint8_t {
    Null = 0x30,
    True = 0x31,
    False = 0x32,
    ShortString = 0x33,
    Number = 0x34,
    String = 0x37,
    LongString = 0x38,
    Binary = 0x3A,
    LongBinary = 0x3B,
    Extended = 0x7B,
    Id = 0x7E,
};

constexpr std::uint8_t longestTinyString = 0x1F;
constexpr std::uint8_t extendedVector = 0x01;

/// A scalar that is stored as in a column of its type.
struct ColumnScalar {
    std::uint8_t node;
    std::size_t size;
    std::optional<std::string> (*decode)(Bytes);
    bool numeric = false;
};

constexpr auto columnScalars = std::to_array<ColumnScalar>({
    {0x36, 8, decodeBinaryDouble, true},
    {0x7F, 4, decodeBinaryFloat, true},
    {0x3C, 7, decodeDate},
    {0x7D, 7, decodeTimestamp},
    {0x39, 11, decodeTimestamp},
    {0x7C, 13, decodeTimestampWithZone},
    {0x3D, 5, decodeYearToMonth},
    {0x3E, 11, decodeDayToSecond},
});

/// As a JSON string, unless it is a number that JSON can write.
bool appendText(const std::optional<std::string>& text, bool numeric, DecodedJson& json) {
    if (!text) {
        return false;
    }
    if (numeric && isFiniteNumber(*text)) {
        json.text += *text;
        return true;
    }
    json.standardTypesOnly = false;
    return appendJsonString(asBytes(*text), json.text);
}

bool appendExtended(BigEndianReader& reader, DecodedJson& json) {
    const auto vector = reader.u8() == extendedVector ? decodeVector(reader.take(reader.u32())) : std::nullopt;
    if (!vector || !vector->finite) {
        return false;
    }
    json.standardTypesOnly = false;
    json.text += vector->text;
    return true;
}

/// The size of a NUMBER that carries it in the node byte.
std::optional<std::size_t> tinyNumberSize(std::uint8_t node) {
    switch (node >> 4) {
    case 0x2:
    case 0x6:
        return (node & 0x0FU) + 1;
    case 0x4:
    case 0x5:
        return node & 0x0FU;
    default:
        return std::nullopt;
    }
}

} // namespace

bool appendJsonString(Bytes text, std::string& json) {
    constexpr std::string_view escaped = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    json += '"';
    for (const char character : asText(text)) {
        if (const auto index = escaped.find(character); index != std::string_view::npos) {
            json.append({'\\', escapes[index]});
        } else if (static_cast<std::uint8_t>(character) < ' ') {
            json += fmt::format("\\u{:04x}", static_cast<std::uint8_t>(character));
        } else {
            json += character;
        }
    }
    json += '"';
    return isValidUtf8(asText(text));
}

bool appendOsonScalar(std::uint8_t node, BigEndianReader& reader, DecodedJson& json) {
    if (node <= longestTinyString) {
        return appendJsonString(reader.take(node), json.text);
    }
    if (const auto size = tinyNumberSize(node)) {
        return appendText(decodeNumber(reader.take(*size)), true, json);
    }
    if (const auto* scalar = std::ranges::find(columnScalars, node, &ColumnScalar::node);
        scalar != columnScalars.end()) {
        json.standardTypesOnly = false;
        return appendText(scalar->decode(reader.take(scalar->size)), scalar->numeric, json);
    }
    switch (static_cast<Node>(node)) {
    case Node::Null:
        json.text += "null";
        return true;
    case Node::True:
        json.text += "true";
        return true;
    case Node::False:
        json.text += "false";
        return true;
    case Node::ShortString:
        return appendJsonString(reader.take(reader.u8()), json.text);
    case Node::String:
        return appendJsonString(reader.take(reader.u16()), json.text);
    case Node::LongString:
        return appendJsonString(reader.take(reader.u32()), json.text);
    case Node::Number:
        return appendText(decodeNumber(reader.take(reader.u8())), true, json);
    case Node::Id:
        return appendText(toHex(reader.take(reader.u8())), false, json);
    case Node::Binary:
        return appendText(toHex(reader.take(reader.u16())), false, json);
    case Node::LongBinary:
        return appendText(toHex(reader.take(reader.u32())), false, json);
    case Node::Extended:
        return appendExtended(reader, json);
    }
    return false;
}

} // namespace redoscope
