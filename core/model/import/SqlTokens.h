#pragma once

#include "core/base/SqlLexer.h"

#include <string>
#include <string_view>

namespace redoscope {

/// Thrown where a statement is not of a form that LogMiner writes.
struct SqlSyntaxError {
    std::string cause;
};

/// A parser's place among the tokens of one of LogMiner's statements, where a comment can stand for a value.
class SqlTokens {
public:
    using Kind = SqlToken::Kind;

    explicit SqlTokens(std::string_view text, SqlLexer::Comments comments = SqlLexer::Comments::Keep)
        : m_lexer(text, comments) {
        skip();
    }

    const SqlToken& current() const { return m_token; }
    Kind kind() const { return m_token.kind; }
    bool is(std::string_view wordOrSymbol) const { return m_token.is(wordOrSymbol); }

    void skip();
    /// Returns the value of the token that it leaves.
    std::string advance();
    /// Moves on if the token is that word or symbol.
    bool accept(std::string_view wordOrSymbol);
    void expect(std::string_view wordOrSymbol);
    std::string take(Kind kind, std::string_view description);
    [[noreturn]] void fail(std::string_view expected) const;

private:
    SqlLexer m_lexer;
    SqlToken m_token;
};

} // namespace redoscope
