#include "core/logminer/Tokens.h"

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

/// By the word that begins each.
const std::map<std::string_view, std::string_view>& missingConstructs() {
    static const std::map<std::string_view, std::string_view> constructs{
        {"ANY", "ANY"},
        {"AT", "AT TIME ZONE"},
        {"COLLATE", "COLLATE"},
        {"CONNECT", "CONNECT BY"},
        {"EXCEPT", "EXCEPT (write MINUS)"},
        {"FOR", "FOR UPDATE"},
        {"FULL", "FULL JOIN"},
        {"INTO", "INTO"},
        {"KEEP", "KEEP"},
        {"LATERAL", "LATERAL"},
        {"LIMIT", "LIMIT (write FETCH FIRST n ROWS ONLY)"},
        {"MATCH_RECOGNIZE", "MATCH_RECOGNIZE"},
        {"MODEL", "MODEL"},
        {"NATURAL", "NATURAL JOIN"},
        {"OUTER", "OUTER APPLY"},
        {"PERCENT", "FETCH ... PERCENT"},
        {"PIVOT", "PIVOT"},
        {"PRIOR", "PRIOR"},
        {"RANGE", "a RANGE window"},
        {"RIGHT", "RIGHT JOIN"},
        {"ROWS", "a ROWS window"},
        {"SAMPLE", "SAMPLE"},
        {"SOME", "SOME"},
        {"START", "START WITH"},
        {"UNPIVOT", "UNPIVOT"},
        {"USING", "JOIN ... USING"},
        {":", "a bind variable"},
        {"&", "a substitution variable"},
        {"@", "a database link"}};
    return constructs;
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isLetter(char character) {
    return (character & 0x80) != 0 || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

class Scanner {
public:
    explicit Scanner(std::string_view sql) : m_sql(sql) {}

    Token next() {
        skipBlanks();
        Token token{.offset = m_at};
        if (m_at < m_sql.size()) {
            read(token);
        }
        token.end = m_at;
        return token;
    }

private:
    char at(std::size_t ahead = 0) const { return m_at + ahead < m_sql.size() ? m_sql[m_at + ahead] : '\0'; }

    std::size_t find(std::string_view closing, std::size_t from, const char* what) const {
        const std::size_t found = m_sql.find(closing, from);
        if (found == npos) {
            throw QueryError(std::string("this ") + what + " is never closed", m_at);
        }
        return found;
    }

    void skipBlanks() {
        for (;;) {
            m_at = std::min(m_sql.find_first_not_of(" \t\r\n\f", m_at), m_sql.size());
            if (at() == '-' && at(1) == '-') {
                m_at = m_sql.find('\n', m_at);
            } else if (at() == '/' && at(1) == '*') {
                m_at = find("*/", m_at + 2, "comment") + 2;
            } else {
                return;
            }
        }
    }

    void read(Token& token) {
        const char first = at();
        if (first == '\'' || first == '"') {
            token.kind = first == '"' ? Token::Kind::QuotedName : Token::Kind::String;
            token.text = readQuoted(first);
        } else if ((first | 0x20) == 'q' && at(1) == '\'') {
            token.kind = Token::Kind::String;
            token.text = readBracketed();
        } else if ((first | 0x20) == 'n' && at(1) == '\'') {
            throw unsupported("a national string N'...'", m_at, "leave the N out");
        } else if (isDigit(first) || (first == '.' && isDigit(at(1)))) {
            token.kind = Token::Kind::Number;
            token.text = readNumber();
        } else if (isLetter(first)) {
            token.kind = Token::Kind::Word;
            token.text = readWord();
        } else {
            token.kind = Token::Kind::Symbol;
            token.text = readSymbol();
        }
    }

    std::string readQuoted(char quote) {
        std::string text;
        for (std::size_t from = m_at + 1;;) {
            const std::size_t close = find({&quote, 1}, from, quote == '"' ? "name" : "string");
            text += m_sql.substr(from, close - from);
            if (close + 1 == m_sql.size() || m_sql[close + 1] != quote) {
                m_at = close + 1;
                return text;
            }
            text += quote;
            from = close + 2;
        }
    }

    /// q'[it's]'
    std::string readBracketed() {
        const std::size_t pair = std::string_view("([{<").find(at(2));
        const std::size_t from = m_at + 3;
        const std::size_t close = find(std::string{pair != npos ? ")]}>"[pair] : at(2), '\''}, from, "string");
        m_at = close + 2;
        return std::string(m_sql.substr(from, close - from));
    }

    std::string readNumber() {
        const std::size_t first = m_at;
        const auto skip = [this](const char* set) {
            m_at = std::min(m_sql.find_first_not_of(set, m_at), m_sql.size());
        };
        skip("0123456789.");
        if ((at() | 0x20) == 'e' && (isDigit(at(1)) || ((at(1) == '+' || at(1) == '-') && isDigit(at(2))))) {
            m_at += 2;
            skip("0123456789");
        }
        // Else 1.5f and 0x1F would pass for a number with an alias.
        if (((at() | 0x20) == 'f' || (at() | 0x20) == 'd') && !isLetter(at(1))) {
            throw unsupported("a BINARY_FLOAT or BINARY_DOUBLE literal", first);
        }
        if ((at() | 0x20) == 'x') {
            throw unsupported("a number in hex", first, "write TO_NUMBER('1F', 'XX')");
        }
        return std::string(m_sql.substr(first, m_at - first));
    }

    std::string readWord() {
        const std::size_t first = m_at;
        while (isLetter(at()) || isDigit(at()) || at() == '_' || at() == '$' || at() == '#') {
            ++m_at;
        }
        return toUpper(m_sql.substr(first, m_at - first));
    }

    std::string readSymbol() {
        const std::string_view pair = m_sql.substr(m_at, 2);
        if (m_sql.substr(m_at, 3) == "(+)") {
            throw unsupported("the outer join mark (+)", m_at, "write LEFT JOIN");
        }
        if (pair == "!=" || pair == "^=" || pair == "<>") {
            m_at += 2;
            return "<>";
        }
        const std::size_t size = pair == "<=" || pair == ">=" || pair == "||" ? 2 : 1;
        m_at += size;
        return std::string(pair.substr(0, size));
    }

    std::string_view m_sql;
    std::size_t m_at = 0;
};

} // namespace

bool Token::isName() const {
    return kind == Kind::QuotedName || (kind == Kind::Word && !missingConstructs().contains(text) &&
                                        std::ranges::find(reservedWords, text) == reservedWords.end());
}

Tokens::Tokens(std::string_view sql) : m_sql(sql) {
    if (sql.find('\0') != npos || !isValidUtf8(sql)) {
        throw QueryError("the query is not UTF-8 text");
    }
    Scanner scanner(sql);
    do {
        m_tokens.push_back(scanner.next());
    } while (m_tokens.back().kind != Token::Kind::End);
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

std::string Tokens::takeName(std::string_view what) {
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

QueryError Tokens::unexpected(std::string_view expected) const {
    const Token& token = peek();
    if (const auto found = missingConstructs().find(token.text);
        found != missingConstructs().end() && token.is(found->first)) {
        return unsupported(std::string(found->second), token.offset);
    }
    const std::string seen = token.kind == Token::Kind::End
                                 ? "the end of the query"
                                 : abbreviated(m_sql.substr(token.offset, token.end - token.offset), 40);
    return QueryError("expected " + std::string(expected) + ", found " + seen, token.offset);
}

std::vector<std::string_view> keywords() {
    std::vector<std::string_view> words(reservedWords.begin(), reservedWords.end());
    words.insert(words.end(), {"DATE", "FIRST", "INTERVAL", "LAST", "NULLS", "ONLY", "OVER", "PARTITION", "ROWNUM",
                               "ROWS", "SYSDATE"});
    return words;
}

} // namespace redoscope::logminer
