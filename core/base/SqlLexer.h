#pragma once

#include "core/base/Text.h"

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace redoscope {

/// Whether it can be part of a name that has no quotes.
constexpr bool isNameCharacter(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' || c == '$' ||
           c == '#' || static_cast<unsigned char>(c) >= 0x80;
}

/// A view of one token in the text that a SqlLexer reads.
struct SqlToken {
    /// A String is '...' or q'[...]', with or without an N before it. A Hex is 0x and whatever word follows.
    enum class Kind : std::uint8_t { Word, QuotedName, String, Number, Hex, Comment, Symbol, End };

    Kind kind = Kind::End;
    /// As it is written, with its quotes or comment marks.
    std::string_view text;
    std::size_t offset = 0;
    /// False for a string, a quoted name or a comment that the text ends in.
    bool closed = true;

    std::size_t end() const { return offset + text.size(); }
    bool isQuoted() const { return kind == Kind::String || kind == Kind::QuotedName; }
    bool isNational() const { return kind == Kind::String && (text.front() == 'N' || text.front() == 'n'); }

    /// Whether it is this symbol, or this keyword in any case.
    bool is(std::string_view word) const { return text.size() == word.size() && equalsIgnoringCase(text, word); }
    bool isAnyOf(std::initializer_list<std::string_view> words) const;

    /// What it stands for: a word in upper case, and any other token without its quotes, comment marks or 0x.
    std::string value() const;
};

/// Cuts Oracle SQL, and what is written like it, into tokens. It takes any bytes and never fails: what a token that is
/// not closed means is for the caller to say. A copy is cheap, and serves to look ahead.
class SqlLexer {
public:
    enum class Comments : std::uint8_t { Skip, Keep };

    explicit SqlLexer(std::string_view text, Comments comments = Comments::Skip) : m_text(text), m_comments(comments) {}

    /// After the last token, this gives tokens of kind End.
    SqlToken take();
    SqlToken peek() const { return SqlLexer(*this).take(); }
    /// Takes these keywords or symbols, if all of them come next.
    bool accept(std::initializer_list<std::string_view> words);

    /// A lexer of the same text that begins at this offset.
    SqlLexer from(std::size_t offset) const;

private:
    std::string_view m_text;
    Comments m_comments;
    std::size_t m_offset = 0;
};

} // namespace redoscope
