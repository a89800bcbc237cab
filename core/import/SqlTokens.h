#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace redoscope {

/// Thrown where a statement is not of a form that LogMiner writes.
struct SqlSyntaxError {
    std::string cause;
};

/// The tokens of one of LogMiner's statements, read as they are asked for.
class SqlTokens {
public:
    enum class Kind : std::uint8_t { Word, QuotedName, String, Number, Hex, Comment, Symbol, End };

    /// Some databases do not double the quotes inside a string.
    enum class Quotes : std::uint8_t { Doubled, Undoubled };

    explicit SqlTokens(std::string_view text, Quotes quotes = Quotes::Doubled) : m_rest(text), m_quotes(quotes) {
        advance();
    }

    Kind kind() const { return m_kind; }
    /// Without quotes or comment marks; a word in upper case.
    const std::string& text() const { return m_text; }
    bool is(std::string_view wordOrSymbol) const;

    /// Returns the text of the token that it leaves.
    std::string advance();
    /// Moves on if the token is that word or symbol.
    bool accept(std::string_view wordOrSymbol);
    void expect(std::string_view wordOrSymbol);
    std::string take(Kind kind, std::string_view description);
    [[noreturn]] void fail(std::string_view expected) const;

private:
    void readQuoted(char quote);
    void readNumber();
    void read(Kind kind, std::size_t length);

    std::string_view m_rest;
    Quotes m_quotes;
    Kind m_kind = Kind::End;
    std::string m_text;
};

} // namespace redoscope
