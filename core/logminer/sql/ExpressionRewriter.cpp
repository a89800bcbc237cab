#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/logminer/functions/Functions.h"
#include "core/logminer/sql/Rewriter.h"
#include "core/types/Decimal.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace redoscope::logminer {
namespace {

using Kind = Expression::Kind;

Decimal numberIn(const Expression& literal) {
    const auto number = parseDecimalNumber(trim(literal.text));
    if (!number) {
        throw QueryError(msg("invalid number: {0}", literal.text), literal.offset);
    }
    try {
        return number->fitted();
    } catch (const MessageError& overflow) {
        throw QueryError(overflow.message());
    }
}

std::string blobOf(const Decimal& number) {
    return "X'" + toHex(asBytes(number.key())) + '\'';
}

Sql numberLiteral(const Expression& literal) {
    const Decimal number = numberIn(literal);
    return number.toInteger() ? Sql{number.plainText(), SqlType::Integer} : Sql{blobOf(number), SqlType::Number};
}

Sql intervalLiteral(const Expression& literal) {
    static const std::map<std::string, int> inADay{{"DAY", 1}, {"HOUR", 24}, {"MINUTE", 1440}, {"SECOND", 86400}};
    const Decimal count = numberIn(literal.operands.front());
    if (!count.toInteger()) {
        throw unsupported(msg("an INTERVAL with a fraction"), literal.offset);
    }
    return {blobOf(count / Decimal(inADay.at(literal.text))), SqlType::Interval};
}

Sql conditionOf(std::string text) {
    return {std::move(text), SqlType::Condition};
}

QueryError unknownColumn(const Expression& name) {
    static const std::set<std::string> pseudoColumns{
        "CURRENT_DATE", "CURRENT_TIMESTAMP", "LEVEL", "LOCALTIMESTAMP", "ORA_ROWSCN", "ROWID", "USER"};
    if (pseudoColumns.contains(name.text)) {
        return unsupported(name.text, name.offset);
    }
    return QueryError(
        msg("there is no column {0}\"{1}\"", name.qualifier.empty() ? "" : name.qualifier + '.', name.text),
        name.offset);
}

bool usesInfo(const Expression& expression) {
    return (expression.kind == Kind::Column && expression.text == "INFO") ||
           std::ranges::any_of(expression.operands, usesInfo);
}

bool namesOrigin(const Expression& expression) {
    if (expression.kind != Kind::String) {
        return std::ranges::any_of(expression.operands, namesOrigin);
    }
    std::string letters = toUpper(expression.text);
    std::erase_if(letters, [](char character) { return character == ' ' || character == '%' || character == '_'; });
    return letters.find("USERDDL") != std::string::npos || letters.find("INTERNALDDL") != std::string::npos;
}

bool compares(const Expression& expression) {
    switch (expression.kind) {
    case Kind::Comparison:
    case Kind::Like:
    case Kind::Between:
    case Kind::In:
        return true;
    case Kind::Case:
        return expression.operands.size() % 2 == 0 && usesInfo(expression.operands.front());
    case Kind::Call:
        return expression.text == "INSTR" || expression.text == "DECODE" || expression.text == "NULLIF";
    default:
        return false;
    }
}

/// LogMiner's INFO tells USER DDL from INTERNAL DDL, and ours cannot. A comparison of INFO with such words is refused,
/// since it would quietly match no row.
void refuseTestOfDdlOrigin(const Expression& expression) {
    if (compares(expression) && usesInfo(expression) && namesOrigin(expression)) {
        throw unsupported(msg("comparing INFO with USER DDL or INTERNAL DDL"), expression.offset,
                          msg("INFO does not tell them apart here, so narrow by SEG_OWNER or USERNAME"));
    }
}

} // namespace

Sql Rewriter::any(const Expression& expression) {
    constexpr std::size_t longest = 1U << 20; // BETWEEN and DECODE repeat an operand, so nesting them multiplies.
    const std::size_t looseBefore = m_scope->looseColumns.size();
    refuseTestOfDdlOrigin(expression);
    Sql sql = dispatch(expression);
    sql.offset = expression.offset;
    if (sql.text.size() > longest) {
        throw QueryError(msg("this expression is too large"), expression.offset);
    }
    if (m_scope->groupKeys.contains(sql.text)) {
        m_scope->looseColumns.resize(looseBefore);
    }
    return sql;
}

Sql Rewriter::value(const Expression& expression) {
    Sql sql = any(expression);
    if (sql.type == SqlType::Condition) {
        throw unsupported(msg("a condition in place of a value"), sql.offset, msg("write CASE WHEN"));
    }
    if (sql.type == SqlType::Interval) {
        throw inconsistent(sql, SqlType::Number);
    }
    return sql;
}

std::vector<Sql> Rewriter::values(std::span<const Expression> expressions) {
    std::vector<Sql> list;
    list.reserve(expressions.size());
    for (const Expression& expression : expressions) {
        list.push_back(value(expression));
    }
    return list;
}

std::string Rewriter::condition(const Expression& expression) {
    Sql sql = any(expression);
    if (sql.type != SqlType::Condition) {
        throw inconsistent(sql, SqlType::Condition);
    }
    return std::move(sql.text);
}

Sql Rewriter::dispatch(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
    case Kind::Number:
        return numberLiteral(expression);
    case Kind::String:
        return expression.text.empty() ? Sql{} : Sql{enquote(expression.text, '\''), SqlType::Text, 0, true};
    case Kind::Interval:
        return intervalLiteral(expression);
    case Kind::Column:
        return column(expression);
    case Kind::Call:
        return function(expression);
    case Kind::Arithmetic: {
        const Sql left = any(operands[0]);
        return arithmetic(left, expression.text.front(), any(operands[1]));
    }
    case Kind::Concatenation:
        return concatenate(values(operands));
    case Kind::Comparison: {
        const std::vector<Sql> sides = values(operands);
        return compare(sides[0], expression.text, sides[1]);
    }
    case Kind::Junction:
        return junction(expression);
    case Kind::Not:
        return conditionOf("(NOT " + condition(operands[0]) + ')');
    case Kind::IsNull:
        return conditionOf('(' + value(operands[0]).text + " IS NULL)");
    case Kind::Like: {
        std::vector<Sql> texts = values(operands);
        std::ranges::for_each(texts, [](Sql& text) { text = convert(text, SqlType::Text); });
        return call("ora_like", texts, SqlType::Condition);
    }
    case Kind::Between: {
        const std::vector<Sql> sides = values(operands);
        return conditionOf(
            fmt::format("({} AND {})", compare(sides[0], ">=", sides[1]).text, compare(sides[0], "<=", sides[2]).text));
    }
    case Kind::In:
        return expression.subquery != nullptr ? inSubquery(expression) : inList(expression);
    case Kind::Exists:
        return conditionOf("EXISTS (" + select(*expression.subquery, RowKeys::Dropped).sql + ')');
    case Kind::Case:
        return choice(expression);
    case Kind::Subquery:
        return scalar(expression);
    case Kind::List:
        throw unsupported(msg("a list of values, except before IN (SELECT ...),"), expression.offset);
    case Kind::Star:
        break;
    }
    throw QueryError(msg("expected a value, found *"), expression.offset);
}

Sql Rewriter::column(const Expression& name) {
    if (name.qualifier.empty() && (name.text == "SYSDATE" || name.text == "SYSTIMESTAMP")) {
        return {"ora_sysdate()", name.text == "SYSDATE" ? SqlType::Date : SqlType::Timestamp};
    }
    if (name.qualifier.empty() && name.text == "ROWNUM" && m_scope->takesRowNumber) {
        m_scope->numbersRows = true;
        m_scope->looseColumns.push_back({name.text, SqlType::Integer, name.offset});
        return {m_scope->sources.front().id + ".n", SqlType::Integer};
    }
    if (name.qualifier.empty() && name.text == "ROWNUM") {
        throw unsupported(msg("this condition on ROWNUM"), name.offset,
                          msg("compare it with a whole number, outside any OR"));
    }
    for (Scope* scope = m_scope; scope != nullptr; scope = scope->outer) {
        if (const auto found = findColumn(*scope, name)) {
            return *found;
        }
    }
    throw unknownColumn(name);
}

std::optional<Sql> Rewriter::findColumn(Scope& scope, const Expression& name) {
    std::optional<Sql> found;
    for (Source& from : scope.sources) {
        const bool meant = name.qualifier.empty() || name.qualifier == from.alias;
        for (std::size_t place = 0; meant && place < from.columns.size(); ++place) {
            if (from.columns[place].name != name.text) {
                continue;
            }
            if (found) {
                throw QueryError(msg("several columns are named {0}; say of which table", name.text), name.offset);
            }
            found = use(scope, from, place, name);
        }
    }
    if (found || &scope != m_scope || !name.qualifier.empty()) {
        return found;
    }
    const auto output = std::ranges::find(scope.outputs, name.text, &std::pair<std::string, Sql>::first);
    return output != scope.outputs.end() ? std::optional(output->second) : std::nullopt;
}

Sql Rewriter::use(Scope& scope, Source& source, std::size_t column, const Expression& name) {
    const ViewColumn& used = source.columns[column];
    Sql sql{fmt::format("{}.c{}", source.id, column + 1), used.type, name.offset, used.padded};
    source.used.insert(column);
    if (!scope.groupKeys.contains(sql.text)) {
        scope.looseColumns.push_back({used.name, used.type, name.offset});
    }
    return sql;
}

Sql Rewriter::function(const Expression& invocation) {
    const std::string& name = invocation.text;
    const FunctionKind kind = kindOfFunction(name);
    const bool windowed = invocation.window != nullptr;
    const bool aggregate = kind == FunctionKind::Aggregate && !windowed;
    if (kind != FunctionKind::Aggregate && windowed != (kind == FunctionKind::Analytic)) {
        throw QueryError(windowed ? msg("{0} takes no OVER clause", name) : msg("{0} needs an OVER clause", name),
                         invocation.offset);
    }
    if (kind != FunctionKind::Scalar && !m_scope->takesAggregates) {
        throw unsupported(msg("{0} in WHERE, ON or GROUP BY, or within an aggregate,", name), invocation.offset);
    }
    if (invocation.distinct && (!aggregate || invocation.operands.front().kind == Kind::Star)) {
        throw unsupported(msg("DISTINCT in this call of {0}", name), invocation.offset);
    }
    std::span<const Expression> operands = invocation.operands;
    if (name == "COUNT" && operands.empty()) {
        throw QueryError(msg("COUNT needs a value or *"), invocation.offset);
    }
    if (name == "COUNT" && operands.size() == 1 && operands.front().kind == Kind::Star) {
        operands = {};
    }
    const std::size_t looseBefore = m_scope->looseColumns.size();
    const bool tookAggregates = std::exchange(m_scope->takesAggregates, m_scope->takesAggregates && !aggregate);
    Sql sql = rewriteCall(name, values(operands), invocation.offset);
    m_scope->takesAggregates = tookAggregates;
    if (aggregate) {
        m_scope->aggregates = true;
        m_scope->looseColumns.resize(looseBefore);
        sql.text.insert(sql.text.find('(') + 1, invocation.distinct ? "DISTINCT " : "");
    }
    sql.text += windowed ? over(invocation) : "";
    return sql;
}

std::string Rewriter::over(const Expression& invocation) {
    const Window& window = *invocation.window;
    m_scope->hasWindows = true;
    std::string clause = window.partition.empty() ? "" : "PARTITION BY " + listOf(values(window.partition));
    const char* separator = " ORDER BY ";
    for (const SortKey& key : window.order) {
        clause += std::exchange(separator, ", ") + sortKey(value(key.value), key);
    }
    return " OVER (" + clause + ')';
}

Sql Rewriter::junction(const Expression& expression) {
    std::vector<std::string> conditions;
    conditions.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands) {
        conditions.push_back(condition(operand));
    }
    return conditionOf('(' + join(conditions, ' ' + expression.text + ' ') + ')');
}

Sql Rewriter::inList(const Expression& test) {
    const std::vector<Sql> all = values(test.operands);
    // Each comparison converts for itself, so the left side can come out in several forms.
    std::map<std::string, std::vector<Sql>> candidates;
    for (Sql right : std::span(all).subspan(1)) {
        Sql left = all.front();
        makeComparable(left, "=", right);
        candidates[left.text].push_back(std::move(right));
    }
    std::vector<std::string> tests;
    tests.reserve(candidates.size());
    for (const auto& [left, list] : candidates) {
        tests.push_back(fmt::format("{} IN ({})", left, listOf(list)));
    }
    return conditionOf('(' + join(tests, " OR ") + ')');
}

Sql Rewriter::inSubquery(const Expression& test) {
    const Expression& sought = test.operands.front();
    std::vector<Sql> left = values(sought.kind == Kind::List ? sought.operands : test.operands);
    const Rewritten rows = select(*test.subquery, RowKeys::Dropped);
    if (rows.columns.size() != left.size()) {
        throw QueryError(msgN("the subquery has to give {0} {0|column|columns}", left.size()), test.offset);
    }
    std::vector<Sql> right;
    right.reserve(left.size());
    for (std::size_t i = 0; i < left.size(); ++i) {
        right.push_back({fmt::format("c{}", i + 1), rows.columns[i].type, test.offset, rows.columns[i].padded});
        makeComparable(left[i], "=", right.back());
        left[i].text.insert(0, left.size() > 1 ? "+" : ""); // Else rows would come value by value, not in redo order.
    }
    return conditionOf(fmt::format("(({}) IN (SELECT {} FROM ({})))", listOf(left), listOf(right), rows.sql));
}

Sql Rewriter::choice(const Expression& expression) {
    std::span<const Expression> operands = expression.operands;
    std::optional<Sql> subject;
    if (operands.size() % 2 == 0) {
        subject = value(operands.front());
        operands = operands.subspan(1);
    }
    std::vector<std::string> tests;
    std::vector<Sql> results;
    for (; operands.size() > 1; operands = operands.subspan(2)) {
        tests.push_back(subject ? compare(*subject, "=", value(operands[0])).text : condition(operands[0]));
        results.push_back(value(operands[1]));
    }
    results.push_back(value(operands.front()));
    Sql sql{"CASE", unify(results)};
    for (std::size_t i = 0; i < tests.size(); ++i) {
        sql.text += fmt::format(" WHEN {} THEN {}", tests[i], results[i].text);
    }
    sql.text += " ELSE " + results.back().text + " END";
    return sql;
}

Sql Rewriter::scalar(const Expression& subquery) {
    const Rewritten rows = select(*subquery.subquery, RowKeys::Dropped);
    if (rows.columns.size() != 1) {
        throw QueryError(msg("the subquery has to give one column"), subquery.offset);
    }
    // SQLite would take the first of several rows.
    return {"(SELECT ora_only(count(*), max(c1)) FROM (" + rows.sql + "))", rows.columns.front().type, 0,
            rows.columns.front().padded};
}

} // namespace redoscope::logminer
