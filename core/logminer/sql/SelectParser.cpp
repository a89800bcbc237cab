#include "core/base/Text.h"
#include "core/logminer/sql/Parser.h"

namespace redoscope::logminer {
namespace {

void addConjuncts(Expression condition, std::vector<Expression>& conjuncts) {
    if (condition.kind != Expression::Kind::Junction || condition.text != "AND") {
        conjuncts.push_back(std::move(condition));
        return;
    }
    for (Expression& operand : condition.operands) {
        addConjuncts(std::move(operand), conjuncts);
    }
}

} // namespace

void Parser::Nesting::deepen() {
    constexpr int deepest = 60;
    ++m_parser.m_depth;
    if (m_parser.m_depth > deepest) {
        throw QueryError(msg("the query is nested too deeply"), m_parser.m_tokens.peek().offset);
    }
}

Select Parser::statement() {
    const Token& first = m_tokens.peek();
    if (first.kind == Token::Kind::Word && !first.is("SELECT") && !first.is("WITH")) {
        throw unsupported(first.text, first.offset, msg("only SELECT can be run, since the logs are read-only"));
    }
    Select parsed = select();
    const bool closed = m_tokens.accept(";");
    m_tokens.accept("/");
    if (m_tokens.peek().kind != Token::Kind::End) {
        throw closed ? unsupported(msg("a second statement"), m_tokens.peek().offset)
                     : m_tokens.unexpected(msg("the end of the query"));
    }
    return parsed;
}

Select Parser::select() {
    Nesting nesting(*this);
    nesting.deepen();
    Select parsed;
    for (bool more = m_tokens.accept("WITH"); more; more = m_tokens.accept(",")) {
        TableReference& defined = parsed.named.emplace_back();
        defined.alias = m_tokens.takeName(msg("a name for the subquery"));
        if (m_tokens.peek().is("(")) {
            throw unsupported(msg("a column list in WITH, or a recursive WITH"), m_tokens.peek().offset);
        }
        m_tokens.expect("AS");
        defined.subquery = subquery();
    }
    parsed.blocks.push_back(block());
    while (m_tokens.peek().is("UNION") || m_tokens.peek().is("INTERSECT") || m_tokens.peek().is("MINUS")) {
        std::string word = m_tokens.take().text;
        if (word == "UNION" && m_tokens.accept("ALL")) {
            word += " ALL";
        }
        parsed.blocks.emplace_back(block()).setOperator = word;
    }
    parsed.order = orderBy();
    readRowLimits(parsed);
    return parsed;
}

bool Parser::atSubquery() const {
    return m_tokens.peek().is("(") && (m_tokens.peek(1).is("SELECT") || m_tokens.peek(1).is("WITH"));
}

std::shared_ptr<const Select> Parser::subquery() {
    m_tokens.expect("(");
    auto parsed = std::make_shared<const Select>(select());
    m_tokens.expect(")");
    return parsed;
}

SelectBlock Parser::block() {
    SelectBlock parsed{.offset = m_tokens.peek().offset};
    if (m_tokens.peek().is("(")) {
        parsed.items.push_back({{Expression::Kind::Star, parsed.offset}});
        parsed.tables.push_back({.offset = parsed.offset, .subquery = subquery()});
        return parsed;
    }
    m_tokens.expect("SELECT");
    parsed.distinct = !m_tokens.accept("ALL") && (m_tokens.accept("DISTINCT") || m_tokens.accept("UNIQUE"));
    do {
        parsed.items.push_back(item());
    } while (m_tokens.accept(","));
    m_tokens.expect("FROM");
    readTables(parsed);
    if (m_tokens.accept("WHERE")) {
        addConjuncts(expression(), parsed.where);
    }
    if (m_tokens.accept("GROUP")) {
        m_tokens.expect("BY");
        if (m_tokens.peek().is("GROUPING") && m_tokens.peek(1).is("SETS")) {
            throw unsupported("GROUPING SETS", m_tokens.peek().offset);
        }
        parsed.groupBy = expressions();
    }
    if (m_tokens.accept("HAVING")) {
        parsed.having.push_back(expression());
    }
    return parsed;
}

SelectItem Parser::item() {
    const std::size_t first = m_tokens.place();
    SelectItem parsed{expression()};
    if (parsed.value.kind == Expression::Kind::Star) {
        return parsed;
    }
    if (m_tokens.accept("AS") || m_tokens.peek().isName()) {
        // After AS, a word such as RANGE or SAMPLE can only be an alias.
        parsed.name = m_tokens.peek().kind == Token::Kind::Word && !m_tokens.peek().is("FROM")
                          ? m_tokens.take().text
                          : m_tokens.takeName(msg("an alias"));
    } else {
        parsed.name = parsed.value.kind == Expression::Kind::Column ? parsed.value.text : m_tokens.headingSince(first);
    }
    return parsed;
}

void Parser::readTables(SelectBlock& into) {
    into.tables.push_back(table());
    for (;;) {
        const bool cross = m_tokens.accept("CROSS");
        const bool left = !cross && m_tokens.accept("LEFT");
        if (left) {
            m_tokens.accept("OUTER");
        }
        const bool join = cross || left || m_tokens.accept("INNER") || m_tokens.peek().is("JOIN");
        if (join) {
            m_tokens.expect("JOIN");
        } else if (!m_tokens.accept(",")) {
            return;
        }
        TableReference joined = table();
        joined.leftJoin = left;
        if (join && !cross) {
            m_tokens.expect("ON");
            joined.on.push_back(expression());
        }
        into.tables.push_back(std::move(joined));
    }
}

TableReference Parser::table() {
    TableReference parsed{.offset = m_tokens.peek().offset};
    if (m_tokens.peek().is("(")) {
        parsed.subquery = subquery();
    } else {
        parsed.name = m_tokens.takeName(msg("a view"));
        if (m_tokens.accept(".")) {
            const std::string owner = parsed.name == "SYS" ? "" : parsed.name + '.';
            parsed.name = owner + m_tokens.takeName(msg("a view"));
        }
    }
    if (m_tokens.peek().is("AS") && m_tokens.peek(1).is("OF")) {
        throw unsupported("AS OF", m_tokens.peek().offset);
    }
    parsed.alias = m_tokens.accept("AS") || m_tokens.peek().isName() ? m_tokens.takeName(msg("an alias")) : parsed.name;
    return parsed;
}

std::vector<SortKey> Parser::orderBy() {
    std::vector<SortKey> keys;
    if (!m_tokens.accept("ORDER")) {
        return keys;
    }
    m_tokens.expect("BY");
    do {
        SortKey key{expression()};
        key.descending = !m_tokens.accept("ASC") && m_tokens.accept("DESC");
        key.nullsFirst = key.descending; // To Oracle, NULL is the greatest value; to SQLite, the least.
        if (m_tokens.accept("NULLS")) {
            key.nullsFirst = m_tokens.accept("FIRST");
            if (!key.nullsFirst) {
                m_tokens.expect("LAST");
            }
        }
        keys.push_back(std::move(key));
    } while (m_tokens.accept(","));
    return keys;
}

std::int64_t Parser::rowCount() {
    const Token& token = m_tokens.peek();
    const auto count = token.kind == Token::Kind::Number ? parseInteger<std::int64_t>(token.text) : std::nullopt;
    if (count) {
        m_tokens.take();
    }
    if (!m_tokens.accept("ROWS") && !m_tokens.accept("ROW")) {
        throw m_tokens.unexpected(count ? Message("ROWS") : msg("a whole number"));
    }
    return count.value_or(1);
}

void Parser::readRowLimits(Select& into) {
    if (m_tokens.accept("OFFSET")) {
        into.skipped = rowCount();
    }
    if (!m_tokens.accept("FETCH")) {
        return;
    }
    if (!m_tokens.accept("NEXT")) {
        m_tokens.expect("FIRST");
    }
    into.fetched = rowCount();
    if (m_tokens.peek().is("WITH")) {
        throw unsupported("WITH TIES", m_tokens.peek().offset);
    }
    m_tokens.expect("ONLY");
}

Select parseSelect(std::string_view sql) {
    return Parser(sql).statement();
}

} // namespace redoscope::logminer
