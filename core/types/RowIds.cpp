#include "core/types/RowIds.h"

#include "core/base/Identifiers.h"
#include "core/types/BigEndianReader.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::uint8_t physicalKind = 1;

void appendBase64(std::string& text, std::uint64_t value, std::size_t digits) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    while (digits-- > 0) {
        text += alphabet[value >> (6 * digits) & 0x3F];
    }
}

} // namespace

std::optional<std::string> decodeRowId(Bytes stored) {
    BigEndianReader reader(stored);
    const RowId rowId{DataObjectId{reader.u32()}, {Dba{reader.u32()}, reader.u16()}};
    return reader.finished() ? std::optional(toString(rowId)) : std::nullopt;
}

std::optional<std::string> decodeUniversalRowId(Bytes stored) {
    if (stored.size() < 2) {
        return std::nullopt;
    }
    BigEndianReader reader(stored);
    std::string text;
    if (reader.u8() == physicalKind) {
        appendBase64(text, reader.u32(), 6); // data object
        appendBase64(text, reader.u16(), 3); // file
        appendBase64(text, reader.u32(), 6); // block
        appendBase64(text, reader.u16(), 3); // slot
        return reader.finished() ? std::optional(text) : std::nullopt;
    }
    text += '*';
    while (reader.remaining() > 0) {
        const std::size_t bytes = std::min<std::size_t>(reader.remaining(), 3);
        const std::size_t digits = bytes + 1;
        appendBase64(text, reader.number(bytes) << (6 * digits - 8 * bytes), digits);
    }
    return text;
}

} // namespace redoscope
