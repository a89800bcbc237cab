#include "core/dictionary/SheetNumber.h"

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

} // namespace

std::optional<SheetNumber> parseSheetNumber(std::string_view text) {
    if (const auto plain = parseInteger<std::int64_t>(text)) {
        return SheetNumber{*plain};
    }
    const std::int64_t sign = text.starts_with('-') ? -1 : 1;
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);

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
