#include "tests/core/output/incident/Shop.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope::test::incident {
namespace {

std::vector<ColumnShape> withCommonColumns(std::vector<ColumnShape> columns) {
    columns.insert(columns.end(), {{"NOTE", DataType::Varchar2}, {"STATUS", DataType::Varchar2}, {"EXTRA"}});
    return columns;
}

void addKeyValue(KeyValues& keys, ShopTable table, const Places& key, const Fields& values) {
    if (!key.empty() && std::ranges::all_of(values, &Datum::has_value)) {
        const TableShape& shape = shapeOf(table);
        keys.insert(shape.name + '.' + shape.columns[key.front()].name + describeRow(values));
    }
}

Fields valuesAt(const Places& places, const Fields& row) {
    Fields values;
    for (const std::size_t place : places) {
        values.push_back(row[place]);
    }
    return values;
}

std::optional<std::string> findOrphan(const Tables& tables, const KeyValues& held) {
    for (const ShopTable table : shopTables) {
        for (const auto& [number, row] : tables[table]) {
            for (const std::string& parent : parentsOf(table, row)) {
                if (!held.contains(parent)) {
                    return "a row of " + shapeOf(table).name + " lacks its parent " + parent;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool TableShape::isInKey(std::size_t column) const {
    return std::ranges::count(primaryKey, column) + std::ranges::count(uniqueKey, column) > 0;
}

const Link* TableShape::linkFrom(std::size_t column) const {
    const auto link = std::ranges::find(links, column, &Link::column);
    return link != links.end() ? &*link : nullptr;
}

const TableShape& shapeOf(ShopTable table) {
    using enum DataType;
    using enum DeleteRule;
    static const std::array<TableShape, shopTables.size()> shapes{{
        {"STAFF", withCommonColumns({{"ID"}, {"BOSS_ID"}}), {0}, {}, {{1, Staff, SetNull}}},
        {"CUSTOMERS", withCommonColumns({{"ID"}, {"CARD"}, {"select", Varchar2}}), {0}, {1}, {}},
        {"PRODUCTS", withCommonColumns({{"ID"}, {"PART_OF"}, {"PRICE"}}), {0}, {}, {{1, Products, Cascade}}},
        {"ORDERS",
         withCommonColumns({{"ID"}, {"CUSTOMER_ID"}, {"AGENT_ID"}, {"PLACED", Date}}),
         {0},
         {},
         {{1, Customers, Cascade}, {2, Staff, SetNull}}},
        {"LINES",
         withCommonColumns({{"ORDER_ID"}, {"POS"}, {"PRODUCT_ID"}}),
         {0, 1},
         {},
         {{0, Orders, Cascade}, {2, Products, NoAction}}},
        {"SEATS", withCommonColumns({{"ID"}, {"TICKET"}, {"PRICE"}}), {0}, {1}, {}},
        {"VISITS", withCommonColumns({{"KIND"}}), {}, {}, {}},
    }};
    return shapes.at(table);
}

KeyValues keysOf(ShopTable table, const std::optional<Fields>& row, Constraints constraints) {
    const TableShape& shape = shapeOf(table);
    KeyValues keys;
    if (row && constraints != Constraints::None) {
        addKeyValue(keys, table, shape.primaryKey, valuesAt(shape.primaryKey, *row));
    }
    if (row && constraints == Constraints::All) {
        addKeyValue(keys, table, shape.uniqueKey, valuesAt(shape.uniqueKey, *row));
    }
    return keys;
}

KeyValues parentsOf(ShopTable table, const std::optional<Fields>& row) {
    KeyValues keys;
    for (const Link& link : shapeOf(table).links) {
        addKeyValue(keys, link.parent, {0}, {row ? (*row)[link.column] : std::nullopt});
    }
    return keys;
}

std::optional<std::string> findViolation(const Tables& tables, Constraints constraints) {
    KeyValues held;
    for (const ShopTable table : shopTables) {
        for (const auto& [number, row] : tables[table]) {
            for (const std::string& key : keysOf(table, row, constraints)) {
                if (!held.insert(key).second) {
                    return "two rows hold " + key;
                }
            }
        }
    }
    return constraints == Constraints::All ? findOrphan(tables, held) : std::nullopt;
}

std::string describeRow(const Fields& row) {
    std::vector<std::string> parts;
    for (const Datum& datum : row) {
        parts.push_back(datum ? printable(*datum) : "NULL");
    }
    return '(' + join(parts, ", ") + ')';
}

} // namespace redoscope::test::incident
