#include "core/dictionary/DelimitedText.h"

#include "core/base/Text.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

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

inline std::size_t skipPadding(std::string_view text, std::size_t at, char separator) {
    while (at < text.size() && text[at] != separator) {
        const std::size_t pad = leadingPad(text.substr(at));
        if (pad == 0) {
            break;
        }
        at += pad;
    }
    return at;
}

/// Not every program doubles the quotes inside a field, so only one at the end of a field closes it.
std::size_t closingQuote(std::string_view text, std::size_t opening, char separator) {
    for (std::size_t at = opening + 1; at < text.size(); ++at) {
        if (text[at] != '"') {
            continue;
        }
        const std::size_t next = skipPadding(text, at + 1, separator);
        if (next == text.size() || text[next] == separator || text[next] == '\n') {
            return at;
        }
        at += text[at + 1] == '"' ? 1 : 0;
    }
    return std::string_view::npos;
}

} // namespace

void DelimitedText::continueWith(std::string_view piece) {
    m_text = piece;
    m_start = m_end = 0;
    m_started = false;
}

bool DelimitedText::nextLine() {
    do {
        m_start = std::exchange(m_started, true) ? m_end + 1 : 0;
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
    const std::string_view text = m_text; // A copy, which the compiler can keep in registers.
    fields.clear();
    for (std::size_t at = m_start; at <= m_end; ++at) {
        const std::size_t start = at = skipPadding(text, at, separator);
        if (at < m_end && text[at] == '"') {
            const std::size_t closing = closingQuote(text, at, separator);
            if (closing == std::string_view::npos) {
                return false;
            }
            for (; m_end < closing; ++m_lines) {
                m_end = lineEnd(m_end + 1);
            }
            fields.push_back(text.substr(start + 1, closing - start - 1));
            at = skipPadding(text, closing + 1, separator);
        } else {
            while (at < m_end && text[at] != separator) {
                ++at;
            }
            fields.push_back(withoutTrailingPadding(text.substr(start, at - start)));
        }
    }
    return true;
}

std::size_t DelimitedText::lineEnd(std::size_t from) const {
    return std::min(m_text.find('\n', from), m_text.size());
}

} // namespace redoscope
