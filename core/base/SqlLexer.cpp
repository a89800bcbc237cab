#include "core/base/SqlLexer.h"

#include <algorithm>

namespace redoscope {
namespace {

bool isSqlBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == '\0'; // The text of DDL ends with a zero byte.
}

bool isSqlDigit(char c) {
    return c >= '0' && c <= '9';
}

/// The text from where a token begins, which is not empty.
class TokenStart {
public:
    explicit TokenStart(std::string_view text) : m_text(text) {}

    SqlToken read() const {
        using enum SqlToken::Kind;
        if (isSqlDigit(at(0)) || (at(0) == '.' && isSqlDigit(at(1)))) {
            return at(0) == '0' && isLetter(1, 'x') ? token(Hex, skip(2, isNameCharacter)) : token(Number, numberEnd());
        }
        const std::size_t national = isLetter(0, 'n') ? 1 : 0;
        if (at(national) == '\'' || at(0) == '"') {
            return quoted(national);
        }
        if (isLetter(national, 'q') && at(national + 1) == '\'') {
            const std::size_t pair = std::string_view("([{<").find(at(national + 2));
            const char closing = pair != std::string_view::npos ? ")]}>"[pair] : at(national + 2);
            return upTo(String, std::string{closing, '\''}, national + 3);
        }
        return isNameCharacter(at(0)) ? token(Word, skip(1, isNameCharacter)) : commentOrSymbol();
    }

private:
    char at(std::size_t place) const { return place < m_text.size() ? m_text[place] : '\0'; }
    bool isLetter(std::size_t place, char lowerCase) const { return (at(place) | 0x20) == lowerCase; }
    SqlToken token(SqlToken::Kind kind, std::size_t length) const { return {kind, m_text.substr(0, length)}; }

    std::size_t skip(std::size_t place, auto belongs) const {
        while (belongs(at(place))) {
            ++place;
        }
        return place;
    }

    std::size_t numberEnd() const {
        const std::size_t end = skip(0, [](char c) { return isSqlDigit(c) || c == '.'; });
        const std::size_t exponent = end + (at(end + 1) == '+' || at(end + 1) == '-' ? 2 : 1);
        return isLetter(end, 'e') && isSqlDigit(at(exponent)) ? skip(exponent, isSqlDigit) : end;
    }

    SqlToken upTo(SqlToken::Kind kind, std::string_view closing, std::size_t from) const {
        const std::size_t found = m_text.find(closing, from);
        return found != std::string_view::npos ? token(kind, found + closing.size()) : SqlToken{kind, m_text, 0, false};
    }

    SqlToken quoted(std::size_t opening) const {
        const char quote = at(opening);
        const auto kind = quote == '"' ? SqlToken::Kind::QuotedName : SqlToken::Kind::String;
        std::size_t found = m_text.find(quote, opening + 1);
        while (found != std::string_view::npos && at(found + 1) == quote) {
            found = m_text.find(quote, found + 2);
        }
        return found != std::string_view::npos ? token(kind, found + 1) : SqlToken{kind, m_text, 0, false};
    }

    SqlToken commentOrSymbol() const {
        const std::string_view pair = m_text.substr(0, 2);
        if (pair == "--") {
            return token(SqlToken::Kind::Comment, m_text.find('\n'));
        }
        if (pair == "/*") {
            return upTo(SqlToken::Kind::Comment, "*/", 2);
        }
        const bool isPair = pair == "||" || pair == "<>" ||
                            (at(1) == '=' && std::string_view("<>!^:").find(at(0)) != std::string::npos);
        return token(SqlToken::Kind::Symbol, isPair ? 2 : 1);
    }

    std::string_view m_text;
};

/// The text is what stands between the quotes, in which each quote is doubled.
std::string withSingleQuotes(std::string_view text, char quote) {
    std::string single;
    for (auto found = text.find(quote); found != std::string_view::npos; found = text.find(quote)) {
        single += text.substr(0, found + 1);
        text.remove_prefix(found + 2);
    }
    single += text;
    return single;
}

} // namespace

bool SqlToken::isAnyOf(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [this](std::string_view word) { return is(word); });
}

std::string SqlToken::value() const {
    const std::string_view body = text.substr(isNational() ? 1 : 0);
    const auto inside = [&](std::size_t opening, std::size_t closing) {
        return body.substr(std::min(opening, body.size()), body.size() - opening - (closed ? closing : 0));
    };
    switch (kind) {
    case Kind::Word:
        return toUpper(text);
    case Kind::QuotedName:
    case Kind::String:
        return isNameCharacter(body.front()) ? std::string(inside(3, 2)) : withSingleQuotes(inside(1, 1), body.front());
    case Kind::Hex:
        return std::string(inside(2, 0));
    case Kind::Comment:
        return std::string(trim(inside(2, text.front() == '/' ? 2 : 0)));
    default:
        return std::string(text);
    }
}

SqlToken SqlLexer::take() {
    for (;;) {
        while (m_offset < m_text.size() && isSqlBlank(m_text[m_offset])) {
            ++m_offset;
        }
        SqlToken token = m_offset < m_text.size() ? TokenStart(m_text.substr(m_offset)).read() : SqlToken{};
        token.offset = m_offset;
        m_offset = token.end();
        if (token.kind != SqlToken::Kind::Comment || m_comments == Comments::Keep) {
            return token;
        }
    }
}

bool SqlLexer::accept(std::initializer_list<std::string_view> words) {
    SqlLexer ahead = *this;
    const bool found = std::ranges::all_of(words, [&](std::string_view word) { return ahead.take().is(word); });
    m_offset = found ? ahead.m_offset : m_offset;
    return found;
}

SqlLexer SqlLexer::from(std::size_t offset) const {
    SqlLexer lexer = *this;
    lexer.m_offset = offset;
    return lexer;
}

} // namespace redoscope
