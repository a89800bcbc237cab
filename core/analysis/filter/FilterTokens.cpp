#include "core/analysis/filter/FilterSyntax.h"
#include "core/base/SqlLexer.h"
#include "core/base/Text.h"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

bool isFilterSymbol(const SqlToken& token) {
    return token.kind == SqlToken::Kind::Symbol && token.text.find_first_of("()=<>!,") == 0;
}

/// A bare word, such as a date, an XID or a ROWID, is a run of these with no blank between them.
bool isPartOfBareWord(const SqlToken& token) {
    return token.kind != SqlToken::Kind::End && !token.isQuoted() && !isFilterSymbol(token);
}

std::string closedValue(const SqlToken& token) {
    if (!token.closed) {
        throw FilterError{msg("this quote is never closed"), token.offset};
    }
    return token.value();
}

// A word that is no field is searched for, so whatever else people bring from SQL, a shell or a word processor would
// quietly change what a filter selects. The functions below refuse it.

struct ForeignMark {
    std::string_view mark;
    MessageId message;
};

constexpr auto foreignMarks = std::to_array<ForeignMark>({
    {"&&", msg("'&&' is not supported; write 'and'")},
    {"||", msg("'||' is not supported; write 'or'")},
    {"--", msg("a filter cannot have comments")},
    {"/*", msg("a filter cannot have comments")},
    {";", msg("';' can only end a filter")},
});

bool isDigitIn(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

void refuseForeignMarks(const FilterToken& word) {
    for (const auto& [mark, message] : foreignMarks) {
        if (const std::size_t at = word.text.find(mark); at != std::string::npos) {
            throw FilterError{message, word.offset + at};
        }
    }
    if (const std::size_t colon = word.text.find(':');
        colon != std::string::npos && isDigitIn(word.text, colon - 1) && isDigitIn(word.text, colon + 1)) {
        throw FilterError{msg("a time needs quotes, with its date: '2026-03-09 14:37'"), word.offset};
    }
}

bool isNameCharacter(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_ID_CONTINUE) != 0 || character == '$' ||
           character == '#';
}

[[noreturn]] void refuseCharacter(std::optional<char32_t> character, std::string_view spelling, std::size_t offset) {
    const auto code = static_cast<UChar32>(character.value_or(0));
    if (u_hasBinaryProperty(code, UCHAR_QUOTATION_MARK) != 0 || code == '`' || code == 0xB4) {
        throw FilterError{msg("'{0}' is not a plain quote; write ' in its place", spelling), offset};
    }
    // A blank of another kind cannot be told from a plain one by its look.
    const std::string shown = code < 0x80 ? printable(spelling) : fmt::format("U+{:04X}", code);
    throw FilterError{msg("'{0}' has no meaning here; text that holds it needs quotes", shown), offset};
}

} // namespace

std::vector<FilterToken> tokenizeFilter(std::string_view text) {
    using enum FilterToken::Kind;
    std::vector<FilterToken> tokens;
    bool isAboutTable = false;
    SqlLexer lexer(text, SqlLexer::Comments::Keep);
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        if (token.kind == SqlToken::Kind::String && token.text.front() != '\'') { // Filters have no N'' or q''.
            token = {SqlToken::Kind::Word, token.text.substr(0, token.text.find('\'')), token.offset};
            lexer = lexer.from(token.end());
        }
        if (token.isQuoted()) {
            const bool isName = token.kind == SqlToken::Kind::QuotedName;
            tokens.push_back({isName ? QuotedName : Text, closedValue(token), token.offset});
            if (isAboutTable && isName && text.substr(token.end(), 2) == ".\"") { // As in: table = "APP"."CUST".
                lexer.take();
                tokens.back().text += '.' + closedValue(lexer.take());
            }
            continue;
        }
        std::size_t end = token.end();
        while (isPartOfBareWord(token) && lexer.peek().offset == end && isPartOfBareWord(lexer.peek())) {
            end = lexer.take().end();
        }
        tokens.push_back({isFilterSymbol(token) ? Symbol : Word,
                          std::string(text.substr(token.offset, end - token.offset)), token.offset});
        if (const FilterField* field = FilterField::find(tokens.back().text)) {
            isAboutTable = field == FilterField::table;
        }
    }
    tokens.push_back({End, "", text.size()});
    return tokens;
}

std::string_view bareCondition(std::string_view text) {
    constexpr std::string_view where = "where";
    text = trim(text);
    text.remove_suffix(text.ends_with(';') ? 1 : 0);
    if (equalsIgnoringCase(text.substr(0, where.size()), where) &&
        (text.size() == where.size() || text.find_first_of(" \t\r\n(") == where.size())) {
        text.remove_prefix(where.size());
    }
    return text;
}

void refuseStrayTokens(const std::vector<FilterToken>& tokens) {
    for (std::size_t place = 0; tokens[place].kind != FilterToken::Kind::End; ++place) {
        const FilterToken& token = tokens[place];
        const FilterToken& next = tokens[place + 1];
        if (token.kind == FilterToken::Kind::Word) {
            refuseForeignMarks(token);
            refusePunctuation(token, ".-+/@%");
        } else if (token.kind != FilterToken::Kind::Symbol) {
            continue;
        } else if (token.text == "!") {
            throw FilterError{msg("'!' is not supported; write 'not'"), token.offset};
        } else if (token.text == "=" && next.kind == FilterToken::Kind::Symbol && next.text == "=") {
            throw FilterError{msg("'==' is not supported; write '='"), token.offset};
        }
    }
}

void refusePunctuation(const FilterToken& word, std::string_view allowed) {
    bool hasLetters = false;
    for (std::string_view rest = word.text; !rest.empty();) {
        const std::size_t at = word.text.size() - rest.size();
        const auto character = takeCodePoint(rest);
        const bool isLetter = character && isNameCharacter(*character);
        hasLetters = hasLetters || isLetter;
        if (!isLetter && (allowed.find(word.text[at]) == std::string_view::npos || (rest.empty() && !hasLetters))) {
            refuseCharacter(character, word.text.substr(at, word.text.size() - rest.size() - at), word.offset + at);
        }
    }
}

void refuseSqlWord(const FilterToken& word, const FilterToken& next) {
    constexpr auto keywords =
        std::to_array<std::string_view>({"BETWEEN",      "CASE",     "CURRENT_DATE", "CURRENT_TIMESTAMP",
                                         "ESCAPE",       "EXISTS",   "FALSE",        "FETCH",
                                         "FROM",         "HAVING",   "ILIKE",        "IN",
                                         "INTERSECT",    "INTERVAL", "IS",           "JOIN",
                                         "LIKE",         "LIMIT",    "MINUS",        "NOT",
                                         "NULL",         "ROWNUM",   "SELECT",       "SYSDATE",
                                         "SYSTIMESTAMP", "TRUE",     "UNION",        "WHERE",
                                         "XOR"});
    const std::string upper = toUpper(word.text);
    if (next.kind == FilterToken::Kind::Symbol && next.text == "(" && next.offset == word.offset + word.text.size()) {
        throw FilterError{msg("'{0}' is a function, and filters have none; write the value itself", word.text),
                          word.offset};
    }
    const bool beginsClause = next.kind == FilterToken::Kind::Word && equalsIgnoringCase(next.text, "by") &&
                              (upper == "ORDER" || upper == "GROUP" || upper == "CONNECT");
    if (beginsClause || std::ranges::find(keywords, upper) != keywords.end()) {
        throw FilterError{msg("'{0}' has no meaning here; text that holds it needs quotes",
                              beginsClause ? word.text + ' ' + next.text : word.text),
                          word.offset};
    }
}

} // namespace redoscope
