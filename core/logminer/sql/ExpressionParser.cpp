#include "core/logminer/functions/Functions.h"
#include "core/logminer/sql/Parser.h"

#include <algorithm>
#include <iterator>

namespace redoscope::logminer {
namespace {

using Kind = Expression::Kind;

template <typename... Operands>
Expression node(Kind kind, std::size_t offset, std::string text, Operands&&... operands) {
    Expression made{kind, offset, std::move(text)};
    (made.operands.push_back(std::forward<Operands>(operands)), ...);
    return made;
}

Expression negatedIf(bool negated, Expression condition) {
    const std::size_t offset = condition.offset;
    return negated ? node(Kind::Not, offset, {}, std::move(condition)) : std::move(condition);
}

bool isAnyOf(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

} // namespace

Expression Parser::expression() {
    Nesting nesting(*this);
    nesting.deepen();
    return chain(Kind::Junction, "OR", conjunction(), &Parser::conjunction);
}

std::vector<Expression> Parser::expressions() {
    std::vector<Expression> list;
    do {
        list.push_back(expression());
    } while (m_tokens.accept(","));
    return list;
}

Expression Parser::chain(Kind kind, std::string_view word, Expression first, Expression (Parser::*next)()) {
    if (!m_tokens.peek().is(word)) {
        return first;
    }
    Expression joined = node(kind, m_tokens.peek().offset, std::string(word), std::move(first));
    while (m_tokens.accept(word)) {
        joined.operands.push_back((this->*next)());
    }
    return joined;
}

Expression Parser::conjunction() {
    return chain(Kind::Junction, "AND", negation(), &Parser::negation);
}

Expression Parser::negation() {
    bool negated = false;
    while (m_tokens.accept("NOT")) {
        negated = !negated;
    }
    return negatedIf(negated, predicate());
}

Expression Parser::predicate() {
    if (m_tokens.peek().is("EXISTS")) {
        return {.kind = Kind::Exists, .offset = m_tokens.take().offset, .subquery = subquery()};
    }
    Expression left = sum();
    const Token& sign = m_tokens.peek();
    if (isAnyOf(sign, {"=", "<>", "<", "<=", ">", ">="})) {
        m_tokens.take();
        if (m_tokens.peek().is("ALL")) {
            throw unsupported(msg("a comparison with ALL"), m_tokens.peek().offset);
        }
        return node(Kind::Comparison, sign.offset, sign.text, std::move(left), sum());
    }
    if (m_tokens.accept("IS")) {
        const bool negated = m_tokens.accept("NOT");
        m_tokens.expect("NULL");
        return negatedIf(negated, node(Kind::IsNull, sign.offset, {}, std::move(left)));
    }
    if (isAnyOf(sign, {"NOT", "LIKE", "BETWEEN", "IN"})) {
        const bool negated = m_tokens.accept("NOT");
        return negatedIf(negated, membership(std::move(left)));
    }
    return left;
}

Expression Parser::membership(Expression left) {
    Expression test = node(Kind::In, m_tokens.peek().offset, {}, std::move(left));
    if (m_tokens.accept("LIKE")) {
        test.kind = Kind::Like;
        test.operands.push_back(sum());
        if (m_tokens.accept("ESCAPE")) {
            test.operands.push_back(sum());
        }
    } else if (m_tokens.accept("BETWEEN")) {
        test.kind = Kind::Between;
        test.operands.push_back(sum());
        m_tokens.expect("AND");
        test.operands.push_back(sum());
    } else {
        m_tokens.expect("IN");
        if (atSubquery()) {
            test.subquery = subquery();
        } else if (Expression list = sum(); list.kind == Kind::List) {
            std::ranges::move(list.operands, std::back_inserter(test.operands));
        } else {
            test.operands.push_back(std::move(list));
        }
    }
    return test;
}

// In Oracle, || binds as + does; in SQLite, more tightly than *.
Expression Parser::sum() {
    Nesting nesting(*this);
    Expression left = chain(Kind::Concatenation, "||", product(), &Parser::product);
    while (isAnyOf(m_tokens.peek(), {"+", "-"})) {
        nesting.deepen();
        const Token& sign = m_tokens.take();
        left = node(Kind::Arithmetic, sign.offset, sign.text, std::move(left), product());
        left = chain(Kind::Concatenation, "||", std::move(left), &Parser::product);
    }
    return left;
}

Expression Parser::product() {
    Nesting nesting(*this);
    Expression left = primary();
    // A slash at the end is SQL*Plus's word for "run".
    while (isAnyOf(m_tokens.peek(), {"*", "/"}) && m_tokens.peek(1).kind != Token::Kind::End) {
        nesting.deepen();
        const Token& sign = m_tokens.take();
        left = node(Kind::Arithmetic, sign.offset, sign.text, std::move(left), primary());
    }
    return left;
}

Expression Parser::primary() {
    const Token& token = m_tokens.peek();
    if (token.kind == Token::Kind::Number || token.kind == Token::Kind::String) {
        return {token.kind == Token::Kind::Number ? Kind::Number : Kind::String, token.offset, m_tokens.take().text};
    }
    if (m_tokens.accept("+") || m_tokens.accept("-")) {
        Nesting nesting(*this);
        nesting.deepen();
        return node(Kind::Arithmetic, token.offset, token.text, node(Kind::Number, token.offset, "0"), primary());
    }
    if (m_tokens.accept("NULL")) {
        return {Kind::String, token.offset};
    }
    if (m_tokens.accept("*")) {
        return {Kind::Star, token.offset};
    }
    if (token.is("(")) {
        return parenthesized();
    }
    if (token.is("CASE")) {
        return caseExpression();
    }
    const bool typed =
        isAnyOf(token, {"DATE", "TIMESTAMP", "INTERVAL"}) && m_tokens.peek(1).kind == Token::Kind::String;
    return typed ? typedLiteral() : named();
}

Expression Parser::parenthesized() {
    const std::size_t offset = m_tokens.peek().offset;
    if (atSubquery()) {
        return {.kind = Kind::Subquery, .offset = offset, .subquery = subquery()};
    }
    m_tokens.take();
    Expression list{Kind::List, offset, {}, expressions()};
    m_tokens.expect(")");
    return list.operands.size() == 1 ? std::move(list.operands.front()) : std::move(list);
}

Expression Parser::typedLiteral() {
    const Token& type = m_tokens.take();
    Expression value = primary();
    if (!type.is("INTERVAL")) {
        return node(Kind::Call, type.offset, "TO_" + type.text, std::move(value),
                    node(Kind::String, type.offset, type.is("DATE") ? "YYYY-MM-DD" : "YYYY-MM-DD HH24:MI:SS.FF"));
    }
    if (!isAnyOf(m_tokens.peek(), {"DAY", "HOUR", "MINUTE", "SECOND"}) || isAnyOf(m_tokens.peek(1), {"TO", "("})) {
        throw unsupported(msg("an INTERVAL of anything but one DAY, HOUR, MINUTE or SECOND field"), type.offset);
    }
    return node(Kind::Interval, type.offset, m_tokens.take().text, std::move(value));
}

Expression Parser::caseExpression() {
    Expression choice{Kind::Case, m_tokens.take().offset};
    if (!m_tokens.peek().is("WHEN")) {
        choice.operands.push_back(expression());
    }
    m_tokens.expect("WHEN");
    do {
        choice.operands.push_back(expression());
        m_tokens.expect("THEN");
        choice.operands.push_back(expression());
    } while (m_tokens.accept("WHEN"));
    choice.operands.push_back(m_tokens.accept("ELSE") ? expression() : Expression{Kind::String, choice.offset});
    m_tokens.expect("END");
    return choice;
}

Expression Parser::named() {
    Expression name{Kind::Column, m_tokens.peek().offset, m_tokens.takeName(msg("a value"))};
    while (name.kind == Kind::Column && m_tokens.accept(".")) {
        const bool inSys = name.qualifier.empty() || name.qualifier == "SYS";
        name.qualifier = (inSys ? "" : name.qualifier + '.') + name.text;
        if (m_tokens.accept("*")) {
            name.kind = Kind::Star;
        } else {
            name.text = m_tokens.takeName(msg("a column"));
        }
    }
    if (name.kind == Kind::Column && m_tokens.accept("(")) {
        name.kind = Kind::Call;
        name.text.insert(0, name.qualifier.empty() ? "" : name.qualifier + '.');
        readArguments(name);
    }
    return name;
}

void Parser::readCast(Expression& call) {
    call.operands.push_back(expression());
    m_tokens.expect("AS");
    const Token& type = m_tokens.peek();
    const bool sized = type.is("VARCHAR2") && m_tokens.peek(1).is("(") &&
                       m_tokens.peek(2).kind == Token::Kind::Number && m_tokens.peek(3).is(")");
    const bool plain = isAnyOf(type, {"DATE", "TIMESTAMP", "NUMBER"}) && m_tokens.peek(1).is(")");
    if (!sized && !plain) {
        throw unsupported(msg("a CAST to anything but DATE, TIMESTAMP, NUMBER or VARCHAR2(n)"), type.offset);
    }
    call.operands.push_back({Kind::String, type.offset, m_tokens.take().text});
    if (sized) {
        call.operands.push_back(parenthesized());
    }
}

void Parser::readArguments(Expression& call) {
    // Before its arguments, since those of XMLAGG or LISTAGG would not parse.
    if (!isFunction(call.text)) {
        throw unsupported(msg("the function {0}", call.text), call.offset);
    }
    if (call.text == "EXTRACT") {
        call.operands.push_back({Kind::String, call.offset, m_tokens.takeName(msg("YEAR, MONTH or DAY"))});
        m_tokens.expect("FROM");
        call.operands.push_back(expression());
    } else if (call.text == "CAST") {
        readCast(call);
    } else if (!m_tokens.peek().is(")")) {
        call.distinct = !m_tokens.accept("ALL") && m_tokens.accept("DISTINCT");
        call.operands = expressions();
    }
    if (call.text == "TRIM" && !m_tokens.peek().is(")")) {
        throw unsupported("TRIM(... FROM ...)", call.offset, msg("write LTRIM or RTRIM"));
    }
    m_tokens.expect(")");
    if (m_tokens.peek().is("OVER") && m_tokens.peek(1).is("(")) {
        m_tokens.take();
        m_tokens.take();
        Window window;
        if (m_tokens.accept("PARTITION")) {
            m_tokens.expect("BY");
            window.partition = expressions();
        }
        window.order = orderBy();
        m_tokens.expect(")");
        call.window = std::make_shared<const Window>(std::move(window));
    }
}

} // namespace redoscope::logminer
