#include "core/analysis/filter/FilterSyntax.h"
#include "core/base/Text.h"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>

// A word that is no field is searched for, so whatever else people bring from SQL, a shell or a word processor would
// quietly change what a filter selects. These functions refuse it.

namespace redoscope {
namespace {

struct ForeignMark {
    std::string_view mark;
    std::string_view message;
};

constexpr auto foreignMarks = std::to_array<ForeignMark>({
    {"&&", "'&&' is not supported; write 'and'"},
    {"||", "'||' is not supported; write 'or'"},
    {"--", "a filter cannot have comments"},
    {"/*", "a filter cannot have comments"},
    {";", "';' can only end a filter"},
});

bool isDigitIn(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

void refuseForeignMarks(const FilterToken& word) {
    for (const auto& [mark, message] : foreignMarks) {
        if (const std::size_t at = word.text.find(mark); at != std::string::npos) {
            throw FilterError{std::string(message), word.offset + at};
        }
    }
    if (const std::size_t colon = word.text.find(':');
        colon != std::string::npos && isDigitIn(word.text, colon - 1) && isDigitIn(word.text, colon + 1)) {
        throw FilterError{"a time needs quotes, with its date: '2026-03-09 14:37'", word.offset};
    }
}

bool isNameCharacter(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_ID_CONTINUE) != 0 || character == '$' ||
           character == '#';
}

[[noreturn]] void refuseCharacter(std::optional<char32_t> character, std::string_view spelling, std::size_t offset) {
    const auto code = static_cast<UChar32>(character.value_or(0));
    if (u_hasBinaryProperty(code, UCHAR_QUOTATION_MARK) != 0 || code == '`' || code == 0xB4) {
        throw FilterError{fmt::format("'{}' is not a plain quote; write ' in its place", spelling), offset};
    }
    // A blank of another kind cannot be told from a plain one by its look.
    const std::string shown = code < 0x80 ? printable(spelling) : fmt::format("U+{:04X}", code);
    throw FilterError{fmt::format("'{}' has no meaning here; text that holds it needs quotes", shown), offset};
}

} // namespace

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
            throw FilterError{"'!' is not supported; write 'not'", token.offset};
        } else if (token.text == "=" && next.kind == FilterToken::Kind::Symbol && next.text == "=") {
            throw FilterError{"'==' is not supported; write '='", token.offset};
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
        throw FilterError{fmt::format("'{}' is a function, and filters have none; write the value itself", word.text),
                          word.offset};
    }
    const bool beginsClause = next.kind == FilterToken::Kind::Word && equalsIgnoringCase(next.text, "by") &&
                              (upper == "ORDER" || upper == "GROUP" || upper == "CONNECT");
    if (beginsClause || std::ranges::find(keywords, upper) != keywords.end()) {
        throw FilterError{fmt::format("'{}' has no meaning here; text that holds it needs quotes",
                                      beginsClause ? word.text + ' ' + next.text : word.text),
                          word.offset};
    }
}

} // namespace redoscope
