#pragma once

#include "core/base/SqlLexer.h"
#include "core/logminer/functions/QueryError.h"

#include <string>
#include <string_view>
#include <vector>

namespace redoscope::logminer {

struct Token {
    using Kind = SqlToken::Kind;

    Kind kind = Kind::End;
    /// A word is in upper case; a string or a quoted name has lost its quotes.
    std::string text;
    std::size_t offset = 0;
    std::size_t end = 0;

    /// Whether it is this keyword or symbol.
    bool is(std::string_view word) const { return (kind == Kind::Word || kind == Kind::Symbol) && text == word; }
    /// A quoted name, or a word that is not reserved.
    bool isName() const;
};

/// The tokens of Oracle SQL, without comments, and a place among them. It throws QueryError.
class Tokens {
public:
    explicit Tokens(std::string_view sql);

    const Token& peek(std::size_t ahead = 0) const;
    const Token& take();
    bool accept(std::string_view word);
    void expect(std::string_view word);
    std::string takeName(MessageId what);

    std::size_t place() const { return m_place; }
    /// Oracle's heading for the expression that began at that place: in upper case, with no blanks.
    std::string headingSince(std::size_t first) const;

    /// Names the construct that the next token begins, if it is one that we lack; or else says what was expected.
    QueryError unexpected(const Message& expected) const;

private:
    std::string_view m_sql;
    std::vector<Token> m_tokens;
    std::size_t m_place = 0;
};

/// The keywords of our subset, for completion in the editor.
std::vector<std::string_view> keywords();

} // namespace redoscope::logminer
