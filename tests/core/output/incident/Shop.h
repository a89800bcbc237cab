#pragma once

#include "core/dictionary/TableDefinition.h"

#include <array>
#include <map>
#include <set>

// The tables on which incidents are played, as plain values.

namespace redoscope::test::incident {

/// Digits, UTF-8 text, or a date as 2026-03-09 08:00:00. Nothing for NULL.
using Datum = std::optional<std::string>;
/// One for each column that the table ever has. A column that it lacks at the time is NULL.
using Fields = std::vector<Datum>;
/// Names a row for good, whatever becomes of its key and its ROWID. No two tables share a number.
using RowNumber = int;
using Rows = std::map<RowNumber, Fields>;
using Places = std::vector<std::size_t>;

enum ShopTable : std::uint8_t { Staff, Customers, Products, Orders, Lines, Seats, Visits };
constexpr std::array shopTables{Staff, Customers, Products, Orders, Lines, Seats, Visits};
using Tables = std::array<Rows, shopTables.size()>;

constexpr const char* shopOwner = "SHOP";

struct ColumnShape {
    std::string name;
    DataType type = DataType::Number;
};

/// A foreign key to the first column of the parent.
struct Link {
    std::size_t column = 0;
    ShopTable parent{};
    DeleteRule rule = DeleteRule::NoAction;
};

struct TableShape {
    std::string name;
    std::vector<ColumnShape> columns;
    Places primaryKey;
    Places uniqueKey;
    std::vector<Link> links;

    /// NOTE, which DDL may drop. A column of the same type follows it.
    std::size_t droppedColumn() const { return columns.size() - 3; }
    /// EXTRA, which the table lacks until DDL adds it.
    std::size_t addedColumn() const { return columns.size() - 1; }
    bool isInKey(std::size_t column) const;
    const Link* linkFrom(std::size_t column) const;
};

const TableShape& shapeOf(ShopTable table);

/// The constraints that a dictionary can tell. Each level includes those before it.
enum class Constraints : std::uint8_t { None, PrimaryKeys, All };

/// Values of keys, each with the name of its table and its columns.
using KeyValues = std::set<std::string>;

/// The keys that the row holds. A row that does not exist has none.
KeyValues keysOf(ShopTable table, const std::optional<Fields>& row, Constraints constraints = Constraints::All);
/// The keys of the parents that it refers to.
KeyValues parentsOf(ShopTable table, const std::optional<Fields>& row);

/// Names a key that two rows hold, or a parent that is missing.
std::optional<std::string> findViolation(const Tables& tables, Constraints constraints = Constraints::All);

std::string describeRow(const Fields& row);

} // namespace redoscope::test::incident
