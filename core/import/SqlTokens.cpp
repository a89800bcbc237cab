#include "core/import/SqlTokens.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace redoscope {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isWordCharacter(char character) {
    return isDigit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') || character == '_' ||
           character == '$' || character == '#' || (character & 0x80) != 0;
}

std::size_t wordLength(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isWordCharacter) - text.begin());
}

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> openings) {
    return std::ranges::any_of(openings, [&](std::string_view opening) {
        return equalsIgnoringCase(text.substr(0, opening.size()), opening);
    });
}

/// Whether this is what comes after a value in one of LogMiner's statements.
bool followsValue(std::string_view text) {
    text = trim(text.substr(std::min(text.find_first_not_of(')'), text.size())));
    if (text.starts_with(',')) {
        return startsWithAny(trim(text.substr(1)),
                             {"'", "\"", "a.\"", "NULL", "TO_", "HEXTORAW(", "UNISTR(", "EMPTY_"});
    }
    for (const std::string_view word : {"and", "where"}) {
        if (startsWithAny(text, {word})) {
            return startsWithAny(trim(text.substr(word.size())), {"\"", "a.", "ROWID"});
        }
    }
    return text.empty() || text == ";" || text.starts_with("|| UNISTR(");
}

} // namespace

bool SqlTokens::is(std::string_view wordOrSymbol) const {
    return (m_kind == Kind::Word || m_kind == Kind::Symbol) && m_text == wordOrSymbol;
}

std::string SqlTokens::advance() {
    std::string left = std::exchange(m_text, {});
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r\n"), m_rest.size()));
    if (m_rest.empty()) {
        m_kind = Kind::End;
    } else if (m_rest.front() == '\'' || m_rest.front() == '"') {
        readQuoted(m_rest.front());
    } else if (m_rest.starts_with("/*")) {
        const std::size_t end = m_rest.find("*/", 2);
        if (end == std::string_view::npos) {
            throw SqlSyntaxError{"a comment is never closed"};
        }
        read(Kind::Comment, end + 2);
        m_text = std::string(trim(std::string_view(m_text).substr(2, end - 2)));
    } else if (startsWithAny(m_rest, {"0x"})) {
        m_rest.remove_prefix(2);
        read(Kind::Hex, wordLength(m_rest));
    } else if (isDigit(m_rest.front()) || (m_rest.front() == '.' && m_rest.size() > 1 && isDigit(m_rest[1]))) {
        readNumber();
    } else if (const std::size_t length = wordLength(m_rest); length > 0) {
        read(Kind::Word, length);
        m_text = toUpper(m_text);
    } else {
        read(Kind::Symbol, startsWithAny(m_rest, {"||", ":="}) ? 2 : 1);
    }
    return left;
}

void SqlTokens::read(Kind kind, std::size_t length) {
    m_kind = kind;
    m_text = m_rest.substr(0, length);
    m_rest.remove_prefix(m_text.size());
}

void SqlTokens::readNumber() {
    std::size_t end = m_rest.find_first_not_of("0123456789.");
    if (end != std::string_view::npos && (m_rest[end] | 0x20) == 'e') {
        end = m_rest.find_first_not_of("0123456789", end + 2);
    }
    read(Kind::Number, end);
}

void SqlTokens::readQuoted(char quote) {
    m_kind = quote == '"' ? Kind::QuotedName : Kind::String;
    const bool doubled = m_kind == Kind::QuotedName || m_quotes == Quotes::Doubled;
    m_rest.remove_prefix(1);
    for (auto end = m_rest.find(quote); end != std::string_view::npos; end = m_rest.find(quote)) {
        m_text += m_rest.substr(0, end);
        m_rest.remove_prefix(end + 1);
        if (doubled ? !m_rest.starts_with(quote) : followsValue(m_rest)) {
            return;
        }
        m_text += quote;
        m_rest.remove_prefix(doubled ? 1 : 0);
    }
    throw SqlSyntaxError{"a quote is never closed; the statement may be cut short, or the export may lack CSF"};
}

bool SqlTokens::accept(std::string_view wordOrSymbol) {
    const bool found = is(wordOrSymbol);
    if (found) {
        advance();
    }
    return found;
}

void SqlTokens::expect(std::string_view wordOrSymbol) {
    if (!accept(wordOrSymbol)) {
        fail(wordOrSymbol);
    }
}

std::string SqlTokens::take(Kind kind, std::string_view description) {
    if (m_kind != kind) {
        fail(description);
    }
    return advance();
}

void SqlTokens::fail(std::string_view expected) const {
    constexpr std::size_t longestShown = 40;
    throw SqlSyntaxError{
        fmt::format("expected {}, found {}", expected,
                    m_kind == Kind::End ? "the end" : enquote(abbreviated(m_text, longestShown), '\''))};
}

} // namespace redoscope
