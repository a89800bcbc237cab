#include "core/base/Text.h"
#include "core/logminer/sql/Rewriter.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace redoscope::logminer {
namespace {

using Kind = Expression::Kind;

/// With an OFFSET, SQLite neither merges a subquery into the query around it nor drops its ORDER BY.
std::string limited(std::int64_t limit, std::int64_t skipped = 0) {
    return fmt::format(" LIMIT {} OFFSET {}", limit, skipped);
}

std::string whereClause(const std::vector<std::string>& conditions) {
    return conditions.empty() ? "" : " WHERE " + join(conditions, " AND ");
}

std::optional<std::int64_t> wholeNumber(const Expression& expression) {
    return expression.kind == Kind::Number ? parseInteger<std::int64_t>(expression.text) : std::nullopt;
}

/// How many rows pass a condition that compares ROWNUM with a number; nothing for any other condition. A row that
/// fails does not use up its number, so that ROWNUM > 1 lets none pass.
std::optional<std::int64_t> rowsPassing(const Expression& test) {
    constexpr std::int64_t all = std::numeric_limits<std::int64_t>::max();
    const auto isRowNumber = [](const Expression& side) { return side.kind == Kind::Column && side.text == "ROWNUM"; };
    if (test.kind == Kind::Between && isRowNumber(test.operands[0]) && wholeNumber(test.operands[1])) {
        return wholeNumber(test.operands[1]) <= 1 ? wholeNumber(test.operands[2]) : 0;
    }
    if (test.kind != Kind::Comparison || isRowNumber(test.operands[0]) == isRowNumber(test.operands[1])) {
        return std::nullopt;
    }
    const bool mirrored = isRowNumber(test.operands[1]);
    const auto bound = wholeNumber(test.operands[mirrored ? 0 : 1]);
    if (!bound || test.text == "<>") {
        return std::nullopt;
    }
    if (test.text == "=") {
        return *bound == 1 ? 1 : 0;
    }
    const std::int64_t inclusive = test.text.ends_with('=') ? 1 : 0;
    if (test.text.starts_with('<') != mirrored) {
        return std::max<std::int64_t>(*bound - 1 + inclusive, 0);
    }
    return *bound <= inclusive ? all : 0;
}

/// The column of the select list that a sort key names by its position or its name.
std::optional<Sql> outputNamed(const Expression& key, const std::vector<std::pair<std::string, Sql>>& outputs) {
    if (key.kind == Kind::Number) {
        const std::int64_t position = wholeNumber(key).value_or(0);
        if (position < 1 || std::cmp_greater(position, outputs.size())) {
            throw QueryError(msg("the select list has no column {0}", key.text), key.offset);
        }
        return outputs[static_cast<std::size_t>(position - 1)].second;
    }
    std::optional<Sql> found;
    for (const auto& [name, sql] : outputs) {
        if (key.kind == Kind::Column && key.qualifier.empty() && key.text == name) {
            if (found && found->text != sql.text) {
                throw QueryError(msg("the select list has several columns named {0}", name), key.offset);
            }
            found = sql;
        }
    }
    return found;
}

} // namespace

Rewritten Rewriter::rewrite(std::string_view sql) {
    return Rewriter().select(parseSelect(sql), RowKeys::Kept);
}

Rewritten Rewriter::select(const Select& query, RowKeys keys) {
    const std::size_t namedOutside = m_named.size();
    std::vector<std::string> definitions;
    for (const TableReference& table : query.named) {
        Source defined = source(table);
        definitions.push_back(defined.id + " AS " + defined.sql);
        defined.sql = defined.id;
        m_named.push_back(std::move(defined));
    }
    Rewritten result =
        query.blocks.size() == 1 ? block(query.blocks.front(), query.order, keys) : compound(query, keys);
    if (!query.order.empty() || query.fetched >= 0 || query.skipped > 0) {
        result.sql += limited(query.fetched, query.skipped);
    }
    result.sql.insert(0, definitions.empty() ? "" : "WITH " + join(definitions, ", ") + ' ');
    m_named.resize(namedOutside);
    return result;
}

Rewritten Rewriter::compound(const Select& query, RowKeys keys) {
    std::vector<Rewritten> parts;
    std::vector<std::vector<Sql>> columns;
    for (const SelectBlock& part : query.blocks) {
        const std::vector<ViewColumn>& own = parts.emplace_back(block(part, {}, keys)).columns;
        if (own.size() != parts.front().columns.size()) {
            throw QueryError(msg("the two sides of {0} differ in their number of columns", part.setOperator),
                             part.offset);
        }
        columns.resize(own.size());
        for (std::size_t i = 0; i < own.size(); ++i) {
            columns[i].push_back({fmt::format("c{}", i + 1), own[i].type, part.offset});
        }
    }
    Rewritten result;
    std::vector<std::pair<std::string, Sql>> outputs;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        result.columns.push_back({parts.front().columns[i].name, unify(columns[i])});
        outputs.emplace_back(result.columns.back().name, Sql{std::to_string(i + 1)});
    }
    const bool keepsAllRows = std::all_of(query.blocks.begin() + 1, query.blocks.end(),
                                          [](const SelectBlock& part) { return part.setOperator == "UNION ALL"; });
    const char* const key = keepsAllRows ? ", r" : ", NULL AS r";
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::string& word = query.blocks[part].setOperator;
        result.sql += fmt::format(" {} SELECT ", word == "MINUS" ? "EXCEPT" : word);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            result.sql += fmt::format("{}{} AS c{}", i > 0 ? ", " : "", columns[i][part].text, i + 1);
        }
        result.sql += fmt::format("{} FROM ({})", keys == RowKeys::Kept ? key : "", parts[part].sql);
    }
    const char* separator = " ORDER BY ";
    for (const SortKey& sort : query.order) {
        const auto position = outputNamed(sort.value, outputs);
        if (!position) {
            throw QueryError(msg("after UNION, INTERSECT or MINUS, ORDER BY takes only names and positions"),
                             sort.value.offset);
        }
        result.sql += std::exchange(separator, ", ") + sortKey(*position, sort);
    }
    return result;
}

Rewritten Rewriter::block(const SelectBlock& query, const std::vector<SortKey>& order, RowKeys keys) {
    Scope scope{.outer = m_scope};
    m_scope = &scope;
    const Filtered filtered = fromAndWhere(query);

    std::string tail;
    scope.takesRowNumber = true;
    for (const Sql& key : values(query.groupBy)) {
        tail += (tail.empty() ? " GROUP BY " : ", ") + asExpression(key);
        scope.groupKeys.insert(key.text);
    }
    scope.looseColumns.clear();
    scope.takesAggregates = true;
    std::vector<std::pair<std::string, Sql>> outputs;
    for (const SelectItem& item : query.items) {
        addOutputs(item, outputs);
    }
    tail += query.having.empty() ? "" : " HAVING " + condition(query.having.front());
    scope.outputs = outputs;
    tail += orderBy(order, query.distinct);
    const bool grouped = scope.aggregates || !query.groupBy.empty() || !query.having.empty();
    if (grouped) {
        checkGrouping(msg("{0} is neither in GROUP BY nor within an aggregate"));
    }

    Rewritten result{query.distinct ? "SELECT DISTINCT " : "SELECT "};
    for (const auto& [name, sql] : outputs) {
        result.columns.push_back({name, sql.type, sql.padded});
        result.sql +=
            fmt::format("{}{} AS c{}", result.columns.size() > 1 ? ", " : "", sql.text, result.columns.size());
    }
    if (keys == RowKeys::Kept) {
        std::string key = "coalesce(";
        for (const Source& from : scope.sources) {
            key += from.id + ".r, ";
        }
        result.sql += grouped || query.distinct ? ", NULL AS r" : ", " + key + "NULL) AS r";
    }
    const bool limitComesLast = scope.sources.size() > 1 && !grouped && !query.distinct && order.empty() &&
                                !scope.hasWindows && !scope.numbersRows;
    if (scope.numbersRows || (filtered.limit && !limitComesLast)) {
        result.sql += " FROM " + numbered(filtered, query.offset) + tail;
    } else {
        result.sql += " FROM " + filtered.from + whereClause(filtered.conditions) + tail;
        if (filtered.limit) {
            result.sql = "SELECT * FROM (" + result.sql + limited(*filtered.limit) + ')';
        }
    }
    m_scope = scope.outer;
    return result;
}

Rewriter::Filtered Rewriter::fromAndWhere(const SelectBlock& query) {
    Filtered filtered;
    // A subquery in FROM cannot see the other tables there, so none is in scope yet.
    std::vector<Source> sources;
    sources.reserve(query.tables.size());
    for (const TableReference& table : query.tables) {
        sources.push_back(source(table));
    }
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const TableReference& table = query.tables[i];
        if (i > 0) {
            filtered.from += table.leftJoin ? " LEFT JOIN " : " JOIN ";
        }
        filtered.from += sources[i].sql + " AS " + sources[i].id;
        m_scope->sources.push_back(std::move(sources[i]));
        filtered.from += table.on.empty() ? "" : " ON " + condition(table.on.front());
    }
    for (const Expression& test : query.where) {
        if (const auto passing = rowsPassing(test)) {
            filtered.limit = std::min(filtered.limit.value_or(*passing), *passing);
        } else {
            filtered.conditions.push_back(condition(test));
        }
    }
    return filtered;
}

// Oracle numbers the rows that pass WHERE, before it groups or sorts them.
std::string Rewriter::numbered(const Filtered& filtered, std::size_t offset) const {
    if (m_scope->sources.size() > 1) {
        throw unsupported(msg("this use of ROWNUM in a join"), offset, msg("put the join into a subquery"));
    }
    const Source& only = m_scope->sources.front();
    std::string columns = only.id + ".r AS r";
    for (const std::size_t place : only.used) {
        columns += fmt::format(", {0}.c{1} AS c{1}", only.id, place + 1);
    }
    std::string rows = fmt::format("(SELECT {} FROM {}{}{})", columns, filtered.from, whereClause(filtered.conditions),
                                   limited(filtered.limit.value_or(-1)));
    if (m_scope->numbersRows) {
        rows = "(SELECT *, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS n FROM " + rows + limited(-1) + ')';
    }
    return rows + " AS " + only.id;
}

Rewriter::Source Rewriter::source(const TableReference& table) {
    ++m_lastId;
    const std::string id = fmt::format("t{}", m_lastId);
    if (table.subquery != nullptr) {
        Rewritten rows = select(*table.subquery, RowKeys::Kept);
        return {table.alias, id, '(' + rows.sql + ')', std::move(rows.columns)};
    }
    const auto defined = std::find_if(m_named.rbegin(), m_named.rend(),
                                      [&](const Source& candidate) { return candidate.alias == table.name; });
    if (defined != m_named.rend()) {
        return {table.alias, id, defined->sql, defined->columns};
    }
    std::vector<std::string> names;
    for (const View& view : views()) {
        // V$LOG is a synonym for SYS.V_$LOG.
        if (table.name == view.name || (table.name.starts_with("V_$") && table.name.substr(2) == view.name.substr(1))) {
            return {table.alias, id, std::string(view.table), view.columns};
        }
        names.emplace_back(view.name);
    }
    throw QueryError(msg("there is no view {0}; there are {1}", table.name, join(names, ", ")), table.offset);
}

void Rewriter::addOutputs(const SelectItem& item, std::vector<std::pair<std::string, Sql>>& outputs) {
    if (item.value.kind != Kind::Star) {
        outputs.emplace_back(item.name, value(item.value));
        return;
    }
    const std::size_t before = outputs.size();
    for (Source& from : m_scope->sources) {
        const bool meant = item.value.qualifier.empty() || item.value.qualifier == from.alias;
        for (std::size_t place = 0; meant && place < from.columns.size(); ++place) {
            if (!from.columns[place].hidden) {
                outputs.emplace_back(from.columns[place].name, use(*m_scope, from, place, item.value));
            }
        }
    }
    if (outputs.size() == before) {
        throw QueryError(msg("no table is called {0}", item.value.qualifier), item.value.offset);
    }
}

std::string Rewriter::orderBy(const std::vector<SortKey>& order, bool distinct) {
    std::vector<Sql> looseBefore;
    if (distinct) {
        looseBefore = std::exchange(m_scope->looseColumns, {});
        m_scope->groupKeys.clear();
        for (const auto& output : m_scope->outputs) {
            m_scope->groupKeys.insert(output.second.text);
        }
    }
    const Source& first = m_scope->sources.front();
    std::string clause;
    for (const SortKey& key : order) {
        const auto output = outputNamed(key.value, m_scope->outputs);
        const Sql sorted = output ? *output : value(key.value);
        // SCN is never NULL, and only without a NULLS clause does SQLite ask whether the rows are in order already.
        const bool byScn = first.sql == contentsTable && sorted.text == first.id + ".c1" && !key.descending;
        clause += (clause.empty() ? " ORDER BY " : ", ") + (byScn ? sorted.text : sortKey({asExpression(sorted)}, key));
    }
    if (distinct) {
        checkGrouping(msg("{0} is not in the select list, so a SELECT DISTINCT cannot be sorted by it"));
        m_scope->looseColumns = std::move(looseBefore);
    }
    return clause;
}

// SQLite would take such a column from any row of the group.
void Rewriter::checkGrouping(MessageId complaint) const {
    if (!m_scope->looseColumns.empty()) {
        const Sql& loose = m_scope->looseColumns.front();
        throw QueryError(Message(complaint, {loose.text}), loose.offset);
    }
}

std::string Rewriter::sortKey(const Sql& sorted, const SortKey& key) {
    return sorted.text + (key.descending ? " DESC" : "") + (key.nullsFirst ? " NULLS FIRST" : " NULLS LAST");
}

std::string Rewriter::asExpression(const Sql& sql) {
    return parseInteger<std::int64_t>(sql.text) ? '(' + sql.text + " + 0)" : sql.text;
}

} // namespace redoscope::logminer
