#pragma once

#include "core/base/SqlLexer.h"
#include "core/model/import/statements/Statement.h"

#include <string>
#include <string_view>

namespace redoscope {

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
    std::string take(Kind kind, MessageId description);
    [[noreturn]] void fail(const Message& expected) const;

private:
    SqlLexer m_lexer;
    SqlToken m_token;
};

/// How a comment that stands for a value begins. The remark follows.
inline constexpr std::string_view missingValueOpening = "not logged: ";

bool beginsLiteral(const SqlToken& token);

/// Takes one value, in Oracle's or Dameng's spelling. Throws SqlSyntaxError.
Literal parseLiteral(SqlTokens& tokens);

/// Why the value of a literal of kind Missing is not known; empty if the export does not say.
Message remarkOf(const Literal& missing);

} // namespace redoscope
