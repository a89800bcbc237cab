#include "core/base/ScnText.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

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

std::optional<Scn> parseScn(std::string_view text) {
    text = trim(text);
    const auto number =
        equalsIgnoringCase(text.substr(0, 2), "0x") ? parseHexScn(text.substr(2)) : parseGroupedScn(text);
    return number ? std::optional(Scn{*number}) : std::nullopt;
}

} // namespace redoscope
