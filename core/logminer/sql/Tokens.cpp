#include "core/logminer/sql/Tokens.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <map>

namespace redoscope::logminer {
namespace {

constexpr auto npos = std::string_view::npos;

/// These end an expression or a table, so none can be an alias.
constexpr auto reservedWords = std::to_array<std::string_view>(
    {"ALL",       "AND",   "AS",     "ASC",    "BETWEEN", "BY",    "CASE",  "CROSS",  "DESC",   "DISTINCT",
     "ELSE",      "END",   "ESCAPE", "EXISTS", "FETCH",   "FROM",  "GROUP", "HAVING", "IN",     "INNER",
     "INTERSECT", "IS",    "JOIN",   "LEFT",   "LIKE",    "MINUS", "NOT",   "NULL",   "OFFSET", "ON",
     "OR",        "ORDER", "SELECT", "THEN",   "UNION",   "WHEN",  "WHERE", "WITH"});

/// The constructs that our subset lacks, by the word that begins each.
const std::map<std::string_view, Message>& missingConstructs() {
    static const std::map<std::string_view, Message> constructs{{"ANY", "ANY"},
                                                                {"AT", "AT TIME ZONE"},
                                                                {"COLLATE", "COLLATE"},
                                                                {"CONNECT", "CONNECT BY"},
                                                                {"EXCEPT", msg("EXCEPT (write MINUS)")},
                                                                {"FOR", "FOR UPDATE"},
                                                                {"FULL", "FULL JOIN"},
                                                                {"INTO", "INTO"},
                                                                {"KEEP", "KEEP"},
                                                                {"LATERAL", "LATERAL"},
                                                                {"LIMIT", msg("LIMIT (write FETCH FIRST n ROWS ONLY)")},
                                                                {"MATCH_RECOGNIZE", "MATCH_RECOGNIZE"},
                                                                {"MODEL", "MODEL"},
                                                                {"NATURAL", "NATURAL JOIN"},
                                                                {"OUTER", "OUTER APPLY"},
                                                                {"PERCENT", "FETCH ... PERCENT"},
                                                                {"PIVOT", "PIVOT"},
                                                                {"PRIOR", "PRIOR"},
                                                                {"RANGE", msg("a RANGE window")},
                                                                {"RIGHT", "RIGHT JOIN"},
                                                                {"ROWS", msg("a ROWS window")},
                                                                {"SAMPLE", "SAMPLE"},
                                                                {"SOME", "SOME"},
                                                                {"START", "START WITH"},
                                                                {"UNPIVOT", "UNPIVOT"},
                                                                {"USING", "JOIN ... USING"},
                                                                {":", msg("a bind variable")},
                                                                {"&", msg("a substitution variable")},
                                                                {"@", msg("a database link")}};
    return constructs;
}

/// Throws for a token that is not closed, or that our subset lacks.
void checkToken(const SqlToken& token, std::string_view sql) {
    using enum SqlToken::Kind;
    if (!token.closed) {
        const MessageId quoted =
            token.kind == QuotedName ? msg("this name is never closed") : msg("this string is never closed");
        throw QueryError(token.kind == Comment ? msg("this comment is never closed") : quoted, token.offset);
    }
    if (token.isNational()) {
        throw unsupported(msg("a national string N'...'"), token.offset, msg("leave the N out"));
    }
    if (token.kind == Hex) {
        throw unsupported(msg("a number in hex"), token.offset, msg("write TO_NUMBER('1F', 'XX')"));
    }
    if (token.kind == Number) { // Else 1.5f would pass for a number with an alias.
        if (const SqlToken next = SqlLexer(sql).from(token.end()).take();
            next.offset == token.end() && next.isAnyOf({"F", "D"})) {
            throw unsupported(msg("a BINARY_FLOAT or BINARY_DOUBLE literal"), token.offset);
        }
    }
    if (sql.substr(token.offset).starts_with("(+)")) {
        throw unsupported(msg("the outer join mark (+)"), token.offset, msg("write LEFT JOIN"));
    }
}

} // namespace

bool Token::isName() const {
    return kind == Kind::QuotedName || (kind == Kind::Word && !missingConstructs().contains(text) &&
                                        std::ranges::find(reservedWords, text) == reservedWords.end());
}

Tokens::Tokens(std::string_view sql) : m_sql(sql) {
    if (sql.find('\0') != npos || !isValidUtf8(sql)) {
        throw QueryError(msg("the query is not UTF-8 text"));
    }
    SqlLexer lexer(sql, SqlLexer::Comments::Keep);
    while (m_tokens.empty() || m_tokens.back().kind != Token::Kind::End) {
        const SqlToken token = lexer.take();
        checkToken(token, sql);
        if (token.kind != Token::Kind::Comment) {
            m_tokens.push_back(
                {token.kind, token.isAnyOf({"!=", "^="}) ? "<>" : token.value(), token.offset, token.end()});
        }
    }
}

const Token& Tokens::peek(std::size_t ahead) const {
    return m_tokens[std::min(m_place + ahead, m_tokens.size() - 1)];
}

const Token& Tokens::take() {
    const Token& token = peek();
    m_place += token.kind != Token::Kind::End ? 1 : 0;
    return token;
}

bool Tokens::accept(std::string_view word) {
    const bool found = peek().is(word);
    m_place += found ? 1 : 0;
    return found;
}

void Tokens::expect(std::string_view word) {
    if (!accept(word)) {
        throw unexpected(word);
    }
}

std::string Tokens::takeName(MessageId what) {
    if (!peek().isName()) {
        throw unexpected(what);
    }
    return take().text;
}

std::string Tokens::headingSince(std::size_t first) const {
    std::string heading;
    for (std::size_t i = first; i < m_place; ++i) {
        heading += toUpper(m_sql.substr(m_tokens[i].offset, m_tokens[i].end - m_tokens[i].offset));
    }
    std::erase(heading, ' ');
    return heading;
}

QueryError Tokens::unexpected(const Message& expected) const {
    const Token& token = peek();
    if (const auto found = missingConstructs().find(token.text);
        found != missingConstructs().end() && token.is(found->first)) {
        return unsupported(found->second, token.offset);
    }
    const Message seen = token.kind == Token::Kind::End
                             ? Message(msg("the end of the query"))
                             : abbreviated(m_sql.substr(token.offset, token.end - token.offset), 40);
    return QueryError(msg("expected {0}, found {1}", expected, seen), token.offset);
}

std::vector<std::string_view> keywords() {
    std::vector<std::string_view> words(reservedWords.begin(), reservedWords.end());
    words.insert(words.end(), {"DATE", "FIRST", "INTERVAL", "LAST", "NULLS", "ONLY", "OVER", "PARTITION", "ROWNUM",
                               "ROWS", "SYSDATE"});
    return words;
}

} // namespace redoscope::logminer
