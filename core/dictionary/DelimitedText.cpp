#include "core/dictionary/DelimitedText.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::string_view noBreakSpace = "\xC2\xA0";

/// The length of the padding that a text starts with.
std::size_t leadingPad(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    if (text.front() == ' ' || text.front() == '\t') {
        return 1;
    }
    return text.front() == noBreakSpace.front() && text.starts_with(noBreakSpace) ? noBreakSpace.size() : 0;
}

std::string_view withoutTrailingPadding(std::string_view text) {
    while (!text.empty()) {
        if (text.back() == ' ' || text.back() == '\t') {
            text.remove_suffix(1);
        } else if (text.back() == noBreakSpace.back() && text.ends_with(noBreakSpace)) {
            text.remove_suffix(noBreakSpace.size());
        } else {
            break;
        }
    }
    return text;
}

} // namespace

bool DelimitedText::nextLine() {
    do {
        m_start = m_lineNumber == 0 ? 0 : m_end + 1;
        if (m_start >= m_text.size()) {
            return false;
        }
        m_end = lineEnd(m_start);
        m_lineNumber += m_lines;
        m_lines = 1;
    } while (m_text.substr(m_start, m_end - m_start).find_first_not_of(" \t\f,;|\"") == std::string_view::npos);
    return true;
}

std::string_view DelimitedText::line() const {
    return trim(m_text.substr(m_start, m_end - m_start));
}

bool DelimitedText::split(char separator, std::vector<std::string_view>& fields) {
    fields.clear();
    for (std::size_t at = m_start; at <= m_end; ++at) {
        const std::size_t start = at = skipPadding(at, separator);
        if (at < m_end && m_text[at] == '"') {
            const std::size_t closing = closingQuote(at, separator);
            if (closing == std::string_view::npos) {
                return false;
            }
            for (; m_end < closing; ++m_lines) {
                m_end = lineEnd(m_end + 1);
            }
            fields.push_back(m_text.substr(start + 1, closing - start - 1));
            at = skipPadding(closing + 1, separator);
        } else {
            while (at < m_end && m_text[at] != separator) {
                ++at;
            }
            fields.push_back(withoutTrailingPadding(m_text.substr(start, at - start)));
        }
    }
    return true;
}

std::size_t DelimitedText::lineEnd(std::size_t from) const {
    return std::min(m_text.find('\n', from), m_text.size());
}

std::size_t DelimitedText::skipPadding(std::size_t at, char separator) const {
    while (at < m_text.size() && m_text[at] != separator) {
        const std::size_t pad = leadingPad(m_text.substr(at));
        if (pad == 0) {
            break;
        }
        at += pad;
    }
    return at;
}

/// Not every program doubles the quotes inside a field, so only one at the end of a field closes it.
std::size_t DelimitedText::closingQuote(std::size_t opening, char separator) const {
    for (auto at = m_text.find('"', opening + 1); at != std::string_view::npos; at = m_text.find('"', at + 1)) {
        const std::size_t next = skipPadding(at + 1, separator);
        if (next == m_text.size() || m_text[next] == separator || m_text[next] == '\n') {
            return at;
        }
        at += m_text[at + 1] == '"' ? 1 : 0;
    }
    return std::string_view::npos;
}

} // namespace redoscope
