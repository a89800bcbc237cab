#include "core/base/Identifiers.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/base/TextBuilding.h"

#include <fmt/compile.h>

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::string_view rowIdDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int blockBits = 22;
constexpr std::uint32_t blockMask = (1U << blockBits) - 1;

template <std::size_t Width>
char* putBase64(std::uint32_t value, char* to) {
#pragma GCC unroll 6
    for (std::size_t place = Width; place > 0; --place) {
        to[place - 1] = rowIdDigits[value & 63];
        value >>= 6;
    }
    return to + Width;
}

std::string textOf(const auto& identifier) {
    TextBuffer text;
    appendText(text, identifier);
    return text.text();
}

std::optional<std::uint32_t> parseBase64(std::string_view text, std::uint32_t limit) {
    std::uint64_t value = 0;
    for (const char character : text) {
        const auto digit = rowIdDigits.find(character);
        if (digit == std::string_view::npos) {
            return std::nullopt;
        }
        value = value << 6 | digit;
    }
    return value <= limit ? std::optional(static_cast<std::uint32_t>(value)) : std::nullopt;
}

/// Three numbers between dots, into the three members of an aggregate.
template <typename Result, typename First, typename Second, typename Third>
std::optional<Result> parseDotted(std::string_view text, int base) {
    const auto parts = split(text, '.');
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const auto first = parseInteger<First>(parts[0], base);
    const auto second = parseInteger<Second>(parts[1], base);
    const auto third = parseInteger<Third>(parts[2], base);
    if (!first || !second || !third) {
        return std::nullopt;
    }
    return Result{*first, *second, *third};
}

bool removeHexPrefix(std::string_view& text) {
    const bool present = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(present ? 2 : 0);
    return present;
}

std::optional<std::uint64_t> parseHexScn(std::string_view digits) {
    const auto parts = split(digits, '.');
    if (parts.size() != 2) {
        return parseInteger<std::uint64_t>(digits, 16);
    }
    const auto wrap = parseInteger<std::uint32_t>(parts[0], 16);
    const auto base = parts[1].size() == 8 ? parseInteger<std::uint32_t>(parts[1], 16) : std::nullopt;
    return wrap && base ? std::optional(std::uint64_t{*wrap} << 32 | *base) : std::nullopt;
}

/// Only groups of three count, so that a list or a slip is not taken for one number.
std::optional<std::uint64_t> parseGroupedScn(std::string_view text) {
    const std::size_t first = text.find_first_of(",_ ");
    if (first == std::string_view::npos) {
        return parseInteger<std::uint64_t>(text);
    }
    const auto groups = split(text, text[first]);
    const auto isWhole = [](std::string_view group) { return group.size() == 3; };
    if (first == 0 || first > 3 || !std::all_of(groups.begin() + 1, groups.end(), isWhole)) {
        return std::nullopt;
    }
    std::string digits(text);
    std::erase(digits, text[first]);
    return parseInteger<std::uint64_t>(digits);
}

} // namespace

std::string toString(Scn scn) {
    return std::to_string(toNumber(scn));
}

std::string toString(Xid xid) {
    return textOf(xid);
}

std::string toString(const Uba& uba) {
    return fmt::format("0x{:08x}.{:04x}.{:02x}", toNumber(uba.block), uba.sequence, uba.record);
}

std::string toString(const Rba& rba) {
    return textOf(rba);
}

std::string toString(const RowId& rowId) {
    return textOf(rowId);
}

void appendText(TextBuffer& text, Xid xid) {
    text.endAt(fmt::format_to(text.room(22), FMT_COMPILE("{}.{}.{}"), xid.segment, xid.slot, xid.sequence));
}

void appendText(TextBuffer& text, const Rba& rba) {
    char* end = copyText("0x", text.room(24));
    end = rba.sequence >> 24 == 0 ? putDigits<6, 16>(rba.sequence, end) : copyText(HexDigits(rba.sequence), end);
    *end++ = '.';
    end = putDigits<8, 16>(rba.block, end);
    *end++ = '.';
    text.endAt(putDigits<4, 16>(rba.offset, end));
}

void appendText(TextBuffer& text, const RowId& rowId) {
    const std::uint32_t dba = toNumber(rowId.address.block);
    char* end = putBase64<6>(toNumber(rowId.dataObject), text.room(18));
    end = putBase64<3>(dba >> blockBits, end);
    end = putBase64<6>(dba & blockMask, end);
    text.endAt(putBase64<3>(rowId.address.slot, end));
}

std::optional<Scn> parseScn(std::string_view text) {
    text = trim(text);
    const auto number = removeHexPrefix(text) ? parseHexScn(text) : parseGroupedScn(text);
    return number ? std::optional(Scn{*number}) : std::nullopt;
}

std::optional<Xid> parseXid(std::string_view text) {
    text = trim(text);
    if (const auto raw = fromHex(text); raw && raw->size() == 8) {
        const std::uint8_t* at = raw->data();
        // No transaction table has 256 slots, so the slot shows the byte order of the database's platform.
        const ByteOrder order = at[2] == 0 && at[3] != 0 ? ByteOrder::Big : ByteOrder::Little;
        return Xid{loadU16(at, order), loadU16(at + 2, order), loadU32(at + 4, order)};
    }
    const int base = removeHexPrefix(text) ? 16 : 10;
    return parseDotted<Xid, std::uint16_t, std::uint16_t, std::uint32_t>(text, base);
}

std::optional<Rba> parseRba(std::string_view text) {
    text = trim(text);
    removeHexPrefix(text);
    return parseDotted<Rba, std::uint32_t, std::uint32_t, std::uint16_t>(text, 16);
}

std::optional<RowId> parseRowId(std::string_view text) {
    if (text.size() != 18) {
        return std::nullopt;
    }
    const auto object = parseBase64(text.substr(0, 6), 0xFFFFFFFF);
    const auto file = parseBase64(text.substr(6, 3), 0x3FF);
    const auto block = parseBase64(text.substr(9, 6), blockMask);
    const auto slot = parseBase64(text.substr(15), 0xFFFF);
    if (!object || !file || !block || !slot) {
        return std::nullopt;
    }
    return RowId{DataObjectId{*object}, {Dba{*file << blockBits | *block}, static_cast<std::uint16_t>(*slot)}};
}

} // namespace redoscope
