#include "core/dictionary/flat/FlatRow.h"

#include "core/base/SqlLexer.h"
#include "core/dictionary/catalog/AlterationTime.h"

#include <algorithm>

namespace redoscope {

bool FlatRow::has(std::string_view column) const {
    return std::ranges::find(m_names, column) != m_names.end();
}

std::string FlatRow::text(std::string_view column) {
    const std::string_view quoted = value(column);
    if (quoted.empty()) {
        return {};
    }
    // A line break would be the sign of a row that was wrapped in the middle of a name.
    const SqlToken token = SqlLexer(quoted).take();
    const bool isOneString = quoted.starts_with('\'') && token.closed && token.text.size() == quoted.size() &&
                             quoted.find('\n') == std::string_view::npos;
    m_intact = m_intact && isOneString;
    return isOneString ? token.value() : "";
}

std::optional<RedoTime> FlatRow::alterationTime(std::string_view column) {
    const std::string_view date = value(column);
    if (date.empty()) {
        return std::nullopt;
    }
    // It is written as to_date('TEXT', 'MASK').
    const auto parts = split(date, '\'');
    return AlterationTimes().latest(parts.size() > 1 ? parts[1] : date, parts.size() > 3 ? parts[3] : "");
}

std::uint64_t FlatRow::flags(std::string_view column) {
    std::uint64_t bits = 0;
    for (const char digit : value(column)) {
        m_intact = m_intact && digit >= '0' && digit <= '9';
        bits = bits * 10 + static_cast<std::uint64_t>(digit - '0'); // It wraps, which drops just the higher bits.
    }
    return bits;
}

std::string_view FlatRow::value(std::string_view column) {
    const auto found = std::ranges::find(m_names, column);
    if (found == m_names.end()) {
        m_intact = false;
        return {};
    }
    const std::string_view text = m_values[static_cast<std::size_t>(found - m_names.begin())];
    return text == "''" || equalsIgnoringCase(text, "NULL") ? std::string_view() : text;
}

} // namespace redoscope
