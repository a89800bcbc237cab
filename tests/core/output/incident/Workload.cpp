#include "tests/core/output/incident/Workload.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::test::incident {
namespace {

constexpr std::array awkwardTexts{"it's", "a\nb",     "x;\n/\ny", "&name", "-- no",  "/* c",   " pad ",
                                  "null", "ROWID = ", "\\0041",   "%_",    "Müller", "日本語", "😀"};
constexpr std::array commonTexts{"NEW", "PAID", "VOID"};
constexpr std::array tablesWithMovableKeys{Seats, Seats, Lines, Customers};

} // namespace

void Workload::Draft::add(RowEvent event) {
    event.applyTo(tables);
    statement.push_back(std::move(event));
}

void Workload::Draft::update(ShopTable table, RowNumber row, const std::map<std::size_t, Datum>& values,
                             std::optional<RowNumber> cause) {
    const auto found = tables[table].find(row);
    if (found == tables[table].end() || values.empty()) {
        return;
    }
    RowEvent event{.table = table, .row = row, .before = found->second, .after = found->second, .cause = cause};
    for (const auto& [column, value] : values) {
        (*event.after)[column] = value;
        event.assigned.push_back(column);
    }
    add(std::move(event));
}

Workload::Workload(const History& history, std::uint64_t seed, CascadeLogging cascades)
    : m_history(&history), m_random(seed), m_cascades(cascades) {}

Statement Workload::insert(ShopTable table, int rows) {
    Statement statement;
    for (int i = 0; i < rows && exists(table); ++i) {
        statement.push_back(insertRow(table, drawRow(table)).front());
    }
    return statement;
}

Statement Workload::reload(ShopTable table, const Rows& rows) {
    Statement statement;
    for (auto [number, row] : rows) {
        const std::size_t column = m_random.pick(m_history->columns[table]);
        if (m_random.percent(30)) {
            row[column] = drawValue(table, column, m_lastRow + 1);
        }
        if (m_random.percent(80)) {
            statement.push_back(insertRow(table, row).front());
        }
    }
    return statement;
}

Statement Workload::everydayWork() {
    const ShopTable table = m_random.pick(shopTables);
    const std::vector<RowNumber> rows = someRows(table, 100);
    const int lot = m_random.below(100);
    if (lot < 35 || rows.empty()) {
        return insert(table, m_random.between(1, 2));
    }
    const Places& columns = m_history->columns[table];
    const RowNumber row = m_random.pick(rows);
    return lot < 85 ? update(table, {row}, {m_random.pick(columns), columns.back()}) : remove(table, {row});
}

Statement Workload::accident() {
    const ShopTable table = m_random.pick(shopTables);
    const int lot = m_random.below(100);
    if (lot < 35) {
        return remove(table, someRows(table, 60));
    }
    if (lot < 62 && exists(table)) {
        const Places columns = plainColumns(table);
        return update(table, someRows(table, 75), {m_random.pick(columns), m_random.pick(columns)});
    }
    if (lot < 76) {
        return shiftKey(m_random.pick(tablesWithMovableKeys));
    }
    return lot < 86 ? rotateKey(m_random.pick(tablesWithMovableKeys)) : insert(table, m_random.between(1, 4));
}

Statement Workload::workNear(const RowEvent& earlier) {
    const ShopTable table = earlier.table;
    if (!exists(table)) {
        return {};
    }
    const Fields& oldest = earlier.before ? *earlier.before : *earlier.after;
    const Fields& newest = earlier.after ? *earlier.after : *earlier.before;
    Places others = plainColumns(table);
    std::erase_if(others, [&](std::size_t column) { return std::ranges::count(earlier.assigned, column) > 0; });
    switch (m_random.below(11)) {
    case 0:
        return update(table, {earlier.row}, earlier.assigned);
    case 1:
        return setValues(table, earlier.row, earlier.assigned, oldest);
    case 2:
        return setValues(table, earlier.row, earlier.isUpdate() ? earlier.assigned : others, newest);
    case 3:
        return update(table, {earlier.row}, {movableKeyColumn(table)});
    case 4:
        return remove(table, {earlier.row});
    case 5:
        return retakeKey(table, oldest);
    case 6:
        return addChild(table, earlier.row, newest);
    case 7:
        return removeParent(table, oldest);
    default:
        return others.empty() ? Statement() : update(table, {earlier.row}, {m_random.pick(others)});
    }
}

std::vector<RowNumber> Workload::someRows(ShopTable table, int percent) {
    std::vector<RowNumber> rows;
    for (const auto& [number, row] : m_history->current[table]) {
        if (m_random.percent(percent)) {
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(m_random.below(rows.size() + 1)), number);
        }
    }
    return rows;
}

Places Workload::plainColumns(ShopTable table) const {
    Places columns = m_history->columns[table];
    std::erase_if(columns, [&](std::size_t column) { return shapeOf(table).isInKey(column); });
    return columns;
}

std::size_t Workload::movableKeyColumn(ShopTable table) {
    const TableShape& shape = shapeOf(table);
    if (!shape.uniqueKey.empty() && m_random.percent(50)) {
        return shape.uniqueKey.front();
    }
    return shape.primaryKey.empty() ? 0 : shape.primaryKey.back();
}

Datum Workload::drawValue(ShopTable table, std::size_t column, RowNumber row) {
    const TableShape& shape = shapeOf(table);
    const bool nullable = std::ranges::count(shape.primaryKey, column) == 0;
    if (nullable && m_random.percent(15)) {
        return std::nullopt;
    }
    if (const Link* link = shape.linkFrom(column)) {
        // A row refers only to an older one of its own table, so that no circle arises.
        std::vector<RowNumber> parents = someRows(link->parent, 100);
        std::erase_if(parents, [&](RowNumber parent) { return link->parent == table && parent >= row; });
        const Datum none = nullable ? Datum() : Datum("0");
        return parents.empty() ? none : m_history->current[link->parent].at(parents.front()).front();
    }
    if (shape.isInKey(column)) {
        return std::to_string(table == Lines ? m_random.between(1, 4) : m_lastKey[table] + m_random.between(1, 2));
    }
    if (table == Visits) { // Few values, so that equal rows are common.
        return shape.columns[column].type == DataType::Number ? std::to_string(m_random.below(2)) : "NEW";
    }
    if (shape.columns[column].type == DataType::Date) {
        return fmt::format("2026-02-{} 09:{}:07", m_random.between(10, 28), m_random.between(10, 59));
    }
    return shape.columns[column].type == DataType::Number ? std::to_string(m_random.between(-3, 120)) : drawText();
}

Datum Workload::drawText() {
    if (m_random.percent(25)) {
        return m_random.pick(awkwardTexts);
    }
    return m_random.percent(60) ? m_random.pick(commonTexts) : m_random.letters(3);
}

Fields Workload::drawRow(ShopTable table) {
    const TableShape& shape = shapeOf(table);
    Fields row(shape.columns.size());
    const std::string key = std::to_string(++m_lastKey[table]);
    for (const std::size_t column : m_history->columns[table]) {
        row[column] = drawValue(table, column, m_lastRow + 1);
        if (row[column] && shape.isInKey(column) && table != Lines) {
            row[column] = key;
        }
    }
    return row;
}

Statement Workload::insertRow(ShopTable table, Fields row) {
    return {{.table = table, .row = ++m_lastRow, .after = std::move(row)}};
}

/// All rows get the same values, as from one SET clause.
Statement Workload::update(ShopTable table, const std::vector<RowNumber>& rows, const Places& columns) {
    std::map<std::size_t, Datum> values;
    for (const std::size_t column : columns) {
        if (!rows.empty() && std::ranges::count(m_history->columns[table], column) > 0) {
            values[column] = drawValue(table, column, std::ranges::min(rows));
        }
    }
    Draft result = draft();
    for (const RowNumber row : rows) {
        result.update(table, row, values);
    }
    return result.statement;
}

Statement Workload::setValues(ShopTable table, RowNumber row, const Places& columns, const Fields& values) const {
    std::map<std::size_t, Datum> assignments;
    for (const std::size_t column : columns) {
        if (std::ranges::count(m_history->columns[table], column) > 0) {
            assignments[column] = values[column];
        }
    }
    Draft result = draft();
    result.update(table, row, assignments);
    return result.statement;
}

Statement Workload::remove(ShopTable table, const std::vector<RowNumber>& rows) const {
    Draft result = draft();
    for (const RowNumber row : rows) {
        removeWithChildren(result, table, row, {});
    }
    return result.statement;
}

// NOLINTNEXTLINE(misc-no-recursion): a cascade goes on to the children's children.
void Workload::removeWithChildren(Draft& draft, ShopTable table, RowNumber row, std::optional<RowNumber> cause) const {
    const auto found = draft.tables[table].find(row);
    if (found == draft.tables[table].end()) {
        return;
    }
    const RowEvent event{.table = table, .row = row, .before = found->second, .cause = cause};
    draft.tables[table].erase(found);
    if (m_cascades == CascadeLogging::ParentFirst) {
        draft.add(event);
    }
    cascade(draft, table, row, event.before->front());
    if (m_cascades == CascadeLogging::ParentLast) {
        draft.add(event);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
void Workload::cascade(Draft& draft, ShopTable parent, RowNumber row, const Datum& key) const {
    for (const ShopTable table : shopTables) {
        for (const Link& link : shapeOf(table).links) {
            for (const auto& [child, values] : Rows(draft.tables[table])) {
                const bool refers = link.parent == parent && values[link.column] == key;
                if (refers && link.rule == DeleteRule::Cascade) {
                    removeWithChildren(draft, table, child, row);
                } else if (refers && link.rule == DeleteRule::SetNull) {
                    draft.update(table, child, {{link.column, std::nullopt}}, row);
                }
            }
        }
    }
}

/// Those with a value in the column, to which no child refers.
std::vector<RowNumber> Workload::rowsWithMovableKey(ShopTable table, std::size_t column) {
    KeyValues referredTo;
    for (const ShopTable child : shopTables) {
        for (const auto& [number, row] : m_history->current[child]) {
            referredTo.merge(parentsOf(child, row));
        }
    }
    std::vector<RowNumber> rows = someRows(table, 100);
    std::erase_if(rows, [&](RowNumber number) {
        const Fields& row = m_history->current[table].at(number);
        return !row[column] || (column == 0 && overlap(keysOf(table, row), referredTo));
    });
    return rows;
}

/// The rows come in any order, so that two of them may hold a key until the statement ends.
Statement Workload::shiftKey(ShopTable table) {
    const std::size_t column = movableKeyColumn(table);
    const int distance = m_random.percent(70) ? 1 : -1;
    Draft result = draft();
    for (const RowNumber row : rowsWithMovableKey(table, column)) {
        const int key = std::stoi(*result.tables[table].at(row)[column]) + distance;
        result.update(table, row, {{column, std::to_string(key)}});
    }
    m_lastKey[table] += 1;
    return result.statement;
}

Statement Workload::rotateKey(ShopTable table) {
    const std::size_t column = movableKeyColumn(table);
    const Rows& old = m_history->current[table];
    std::vector<RowNumber> rows = rowsWithMovableKey(table, column);
    if (table == Lines && !rows.empty()) {
        const Datum order = old.at(rows.front()).front();
        std::erase_if(rows, [&](RowNumber row) { return old.at(row).front() != order; });
    }
    rows.resize(std::min<std::size_t>(rows.size(), m_random.between(2, 3)));
    Draft result = draft();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        result.update(table, rows[i], {{column, old.at(rows[(i + 1) % rows.size()])[column]}});
    }
    return result.statement;
}

Statement Workload::retakeKey(ShopTable table, const Fields& old) {
    const TableShape& shape = shapeOf(table);
    const Places& key = !shape.uniqueKey.empty() && m_random.percent(50) ? shape.uniqueKey : shape.primaryKey;
    const std::vector<RowNumber> rows = someRows(table, 100);
    if (!rows.empty() && !key.empty() && m_random.percent(40)) {
        return setValues(table, rows.front(), {key.back()}, old);
    }
    Fields row = drawRow(table);
    for (const std::size_t column : key.empty() ? m_history->columns[table] : key) {
        row[column] = old[column];
    }
    return insertRow(table, row);
}

Statement Workload::addChild(ShopTable parent, RowNumber row, const Fields& values) {
    std::vector<std::pair<ShopTable, std::size_t>> columns;
    for (const ShopTable table : shopTables) {
        for (const Link& link : shapeOf(table).links) {
            if (link.parent == parent && exists(table)) {
                columns.emplace_back(table, link.column);
            }
        }
    }
    if (columns.empty()) {
        return {};
    }
    const auto [table, column] = m_random.pick(columns);
    Fields child = drawRow(table);
    child[column] = values.front();
    const std::vector<RowNumber> rows = someRows(table, 100);
    const bool adopts = !rows.empty() && (table != parent || rows.front() > row) && m_random.percent(40);
    return adopts ? setValues(table, rows.front(), {column}, child) : insertRow(table, child);
}

Statement Workload::removeParent(ShopTable table, const Fields& child) {
    const std::vector<Link>& links = shapeOf(table).links;
    if (links.empty()) {
        return {};
    }
    const Link& link = m_random.pick(links);
    for (const auto& [number, row] : m_history->current[link.parent]) {
        if (row.front() == child[link.column]) {
            return remove(link.parent, {number});
        }
    }
    return {};
}

} // namespace redoscope::test::incident
