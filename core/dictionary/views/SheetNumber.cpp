#include "core/dictionary/views/SheetNumber.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::string_view digits = "0123456789";

bool isGroupSeparator(std::string_view text) {
    // The last three are the no-break space, its narrow form, and the typographic apostrophe.
    constexpr std::string_view separators[] = {",", ".", " ", "'", "\u00A0", "\u202F", "\u2019"};
    return std::ranges::find(separators, text) != std::end(separators);
}

/// Takes digits that are not grouped, or are grouped by one separator: in threes, or in India in twos before the last.
std::optional<std::int64_t> parseGrouped(std::string_view text) {
    std::string plain(text.substr(0, text.find_first_not_of(digits)));
    text.remove_prefix(plain.size());
    const std::string_view separator = text.substr(0, text.find_first_of(digits));
    if (!text.empty() && (plain.empty() || plain.size() > 3 || !isGroupSeparator(separator))) {
        return std::nullopt;
    }
    while (!text.empty() && text.starts_with(separator)) {
        text.remove_prefix(separator.size());
        const std::string_view group = text.substr(0, text.find_first_not_of(digits));
        text.remove_prefix(group.size());
        if (group.size() != 3 && (group.size() != 2 || text.empty())) {
            return std::nullopt;
        }
        plain += group;
    }
    return text.empty() ? parseInteger<std::int64_t>(plain) : std::nullopt;
}

/// Takes 7.3012E+04, which shows all its digits.
std::optional<std::int64_t> parseScientific(std::string_view text) {
    const auto mark = text.find_first_of("Ee");
    if (mark == std::string_view::npos || mark == 0 || (mark > 1 && text[1] != '.' && text[1] != ',')) {
        return std::nullopt;
    }
    const std::string_view fraction = mark > 1 ? text.substr(2, mark - 2) : std::string_view();
    const auto exponent =
        parseInteger<std::size_t>(text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1)));
    if (!exponent || *exponent > fraction.size() ||
        fraction.find_first_not_of('0', *exponent) != std::string_view::npos) {
        return std::nullopt;
    }
    return parseInteger<std::int64_t>(text.front() + std::string(fraction.substr(0, *exponent)));
}

} // namespace

std::optional<SheetNumber> parseSheetNumber(std::string_view text) {
    if (const auto plain = parseInteger<std::int64_t>(text)) {
        return SheetNumber{*plain};
    }
    const std::int64_t sign = text.starts_with('-') ? -1 : 1;
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);

    if (const auto scientific = parseScientific(text)) {
        return SheetNumber{sign * *scientific};
    }
    const auto grouped = parseGrouped(text);
    std::optional<std::int64_t> withDecimals;
    if (const auto mark = text.find_last_of(".,"); mark != std::string_view::npos && text.find(text[mark]) == mark &&
                                                   text.find_first_not_of('0', mark + 1) == std::string_view::npos) {
        withDecimals = parseGrouped(text.substr(0, mark));
    }
    if (!grouped && !withDecimals) {
        return std::nullopt;
    }
    return SheetNumber{sign * (grouped ? *grouped : *withDecimals), grouped && withDecimals && grouped != withDecimals};
}

} // namespace redoscope
