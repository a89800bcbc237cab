#include "core/model/import/statements/Statement.h"

#include "core/base/Text.h"
#include "core/model/import/statements/LiteralParser.h"
#include "core/model/import/statements/UndoubledQuotes.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

using Token = SqlTokens::Kind;

class Parser {
public:
    explicit Parser(SqlTokens& tokens) : m_tokens(tokens) {}

    Statement statement() {
        if (m_tokens.accept("INSERT")) {
            m_tokens.expect("INTO");
            begin(Operation::Insert);
            insertedValues();
        } else if (m_tokens.accept("UPDATE")) {
            begin(Operation::Update);
            m_tokens.expect("SET");
            terms(m_statement.values, ",");
            where();
        } else if (m_tokens.accept("DELETE")) {
            m_tokens.expect("FROM");
            begin(Operation::Delete);
            where();
        } else if (m_tokens.accept("SELECT")) {
            select();
        } else {
            m_tokens.fail(msg("INSERT, UPDATE or DELETE"));
        }
        return std::move(m_statement);
    }

    std::pair<std::string, std::string> qualifiedName() {
        std::string first = name();
        return m_tokens.accept(".") ? std::pair(std::move(first), name()) : std::pair(std::string(), std::move(first));
    }

private:
    std::string name() {
        return m_tokens.take(m_tokens.kind() == Token::Word ? Token::Word : Token::QuotedName, msg("a name"));
    }

    void begin(Operation operation) {
        m_statement.operation = operation;
        std::tie(m_statement.owner, m_statement.table) = qualifiedName();
        m_tokens.accept("A"); // The alias that some tables get.
    }

    void select() {
        if (!m_tokens.accept("*")) {
            m_statement.lobColumn = name();
            m_tokens.expect("INTO");
            name();
        }
        m_tokens.expect("FROM");
        begin(Operation::Lock);
        where();
        m_tokens.expect("FOR");
        m_tokens.expect("UPDATE");
    }

    void insertedValues() {
        if (m_tokens.accept("VALUES")) { // The pretty form.
            terms(m_statement.values, ",");
            return;
        }
        Terms& values = m_statement.values;
        m_tokens.expect("(");
        do {
            values.push_back({name()});
        } while (m_tokens.accept(","));
        m_tokens.expect(")");
        m_tokens.expect("VALUES");
        for (Term& term : values) {
            m_tokens.expect(&term == &values.front() ? "(" : ",");
            term.value = parseLiteral(m_tokens);
        }
        m_tokens.expect(")");
    }

    void where() {
        if (!m_tokens.accept("WHERE")) {
            return;
        }
        if (m_tokens.kind() == Token::Comment) { // Our own exports, where the logs do not tell which row.
            m_tokens.skip();
        } else {
            terms(m_statement.conditions, "AND");
        }
    }

    void terms(Terms& list, std::string_view separator) {
        do {
            if (m_tokens.accept("A")) {
                m_tokens.expect(".");
            }
            const bool rowId = m_tokens.is("ROWID");
            Term term{name()};
            if (m_tokens.accept("IS")) {
                m_tokens.expect("NULL");
            } else {
                m_tokens.expect("=");
                term.value = parseLiteral(m_tokens);
            }
            if (rowId) {
                m_statement.rowId = std::move(term.value.text);
            } else {
                list.push_back(std::move(term));
            }
        } while (m_tokens.accept(separator));
    }

    SqlTokens& m_tokens;
    Statement m_statement;
};

/// What the block has assigned to its variables so far.
Literal argumentOf(SqlTokens& tokens, const Terms& variables) {
    const Literal* known = tokens.kind() == Token::Word ? findTerm(variables, tokens.current().value()) : nullptr;
    if (known == nullptr) {
        return parseLiteral(tokens);
    }
    tokens.skip();
    return *known;
}

LobCall parseLobCall(SqlTokens& tokens, const Terms& variables) {
    const auto number = [&] {
        tokens.expect(",");
        const auto value = parseInteger<std::uint64_t>(argumentOf(tokens, variables).text);
        if (!value) {
            throw SqlSyntaxError{msg("an amount or an offset is not a number")};
        }
        return *value;
    };
    LobCall call;
    tokens.expect(".");
    if (tokens.accept("TRIM")) {
        call.operation = Operation::LobTrim;
    } else if (tokens.accept("ERASE")) {
        call.operation = Operation::LobErase;
    } else {
        tokens.expect("WRITE");
    }
    tokens.expect("(");
    tokens.take(Token::Word, msg("a locator"));
    call.amount = number();
    call.offset = call.operation == Operation::LobTrim ? 1 : number();
    if (call.operation == Operation::LobWrite) {
        tokens.expect(",");
        call.data = argumentOf(tokens, variables);
    }
    tokens.expect(")");
    return call;
}

bool beginsWithWord(std::string_view text, std::initializer_list<std::string_view> words) {
    const std::string_view first = text.substr(0, text.find_first_of(" \t\r\n;"));
    return std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringCase(first, word); });
}

} // namespace

const Literal* findTerm(const Terms& terms, std::string_view column) {
    const auto found = std::ranges::find(terms, column, &Term::column);
    return found != terms.end() ? &found->value : nullptr;
}

void setTerm(Terms& terms, Term term) {
    if (const auto found = std::ranges::find(terms, term.column, &Term::column); found != terms.end()) {
        *found = std::move(term);
    } else {
        terms.push_back(std::move(term));
    }
}

Statement parseStatement(std::string_view text) {
    SqlTokens tokens(text);
    Statement statement = Parser(tokens).statement();
    tokens.accept(";");
    tokens.take(Token::End, msg("the end"));
    return statement;
}

Statement parseUndoubledStatement(std::string_view text) {
    Statement statement = parseStatement(withQuotesDoubled(text));
    for (const Terms* terms : {&statement.values, &statement.conditions}) {
        // One of the two was part of a string.
        if (std::ranges::any_of(*terms,
                                [&](const Term& term) { return findTerm(*terms, term.column) != &term.value; })) {
            throw SqlSyntaxError{msg("a column is named twice")};
        }
    }
    return statement;
}

LobBlock parseLobBlock(std::string_view text) {
    const std::string doubled = withQuotesDoubled(text);
    LobBlock block{.recovered = doubled != text};
    Terms variables;
    // Declarations, BEGIN and END say nothing that we need.
    for (SqlTokens tokens(doubled); tokens.kind() != Token::End;) {
        if (tokens.is("SELECT")) {
            block.locator = Parser(tokens).statement();
        } else if (tokens.accept("DBMS_LOB")) {
            block.calls.push_back(parseLobCall(tokens, variables));
        } else if (std::string word = tokens.advance(); tokens.accept(":=")) {
            setTerm(variables, {std::move(word), parseLiteral(tokens)});
        }
    }
    return block;
}

std::optional<std::pair<std::string, std::string>> tableOfDdl(std::string_view text) {
    try {
        SqlTokens tokens(text, SqlLexer::Comments::Skip);
        tokens.skip();
        tokens.expect("TABLE");
        if (tokens.accept("IF")) {
            tokens.accept("NOT");
            tokens.expect("EXISTS");
        }
        return Parser(tokens).qualifiedName();
    } catch (const SqlSyntaxError&) {
        return std::nullopt;
    }
}

bool beginsRowStatement(std::string_view text) {
    return beginsWithWord(text, {"insert", "update", "delete"});
}

bool beginsDdl(std::string_view text) {
    return beginsWithWord(text, {"create", "alter", "drop", "truncate", "rename", "comment", "grant", "revoke", "purge",
                                 "flashback", "analyze", "audit", "noaudit"});
}

bool beginsStatement(std::string_view text) {
    return beginsRowStatement(text) || beginsDdl(text) || text.starts_with("set transaction") ||
           text.starts_with("select * from \"") ||
           beginsWithWord(text, {"commit", "rollback", "declare", "unsupported"});
}

} // namespace redoscope
