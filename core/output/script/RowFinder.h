#pragma once

#include "core/output/script/TargetRows.h"

#include <unordered_set>

namespace redoscope {

enum class FoundBy : std::uint8_t {
    Nothing, ///< An INSERT needs no row.
    Key,
    AllColumns,  ///< One of the rows that agree in every column.
    SomeColumns, ///< Nothing proves that only one row has these values.
    RowId,
};

/// Makes the WHERE clauses of one script, in the script's order.
///
/// Besides what finds the row, a clause tests the values that the statement takes away: those that an UPDATE replaces,
/// and those that an undo's DELETE removes. The script then stops where someone has changed them after the logs end.
class RowFinder {
public:
    struct Condition {
        /// The terms that are joined with AND. There is at least one.
        std::vector<std::string> tests;
        FoundBy by = FoundBy::Key;
    };

    RowFinder(Planning& planning, TableLineage& lineage) : m_planning(planning), m_lineage(lineage), m_rows(planning) {}

    /// Call it only on the thread that plans. Throws Refusal.
    Condition find(const NamedChange& change);
    /// What find() gives if the change itself logs a key and is not overtaken. Any thread may ask its own finder.
    std::optional<Condition> findByLoggedKey(const NamedChange& change);

    /// The number of the change's row, as in RowStep::row. Call it only on the thread that plans.
    std::uint32_t rowOf(ChangeId id) { return m_planning.timeline.lifeOf(id).steps.front().row; }

    /// From here on no ROWID is used, since DDL that the script runs can move any row.
    void forgetRowIds() { m_rowIdsHold = false; }

    /// Tables in which a ROWID was used after a statement had taken any one of several equal rows. That may have been
    /// the row of that ROWID, so the script has to be made again, with preferRowIds() for these.
    const std::set<TableKey>& mixedTables() const { return m_mixed; }
    void preferRowIds(std::set<TableKey> tables) { m_preferRowIds = std::move(tables); }

private:
    /// The tests that a row passes, by column: " = 1" or " is null". A column that SQL cannot test is absent.
    using Tests = std::map<ColumnNumber, std::string>;

    /// Whether the table has a later change that does not identify its row, and so may have been to this one.
    bool mayHaveStrayed(const NamedChange& change) const;
    /// The columns that an update sets, but the script does not. They are logged, yet do not identify the row.
    ColumnNumbers columnsLeft(const NamedChange& change) const;
    bool takesAway(const NamedChange& change, const NamedColumn& column) const;
    Tests loggedTests(const NamedChange& change, const std::function<bool(const NamedColumn&)>& isWanted) const;
    Tests currentTests(const NamedChange& change, const TargetRow& target) const;
    bool isWhole(const NamedChange& change, const Tests& row);
    std::optional<Condition> byKey(const NamedChange& change, const Tests& row);
    Condition byValues(const NamedChange& change, const Tests& row, bool whole);
    Condition byRowId(const NamedChange& change, const Tests& row);
    std::optional<MessageId> whyRowIdFails(const NamedChange& change, const TargetRow& target);

    Planning& m_planning;
    TableLineage& m_lineage;
    TargetRows m_rows;
    bool m_rowIdsHold = true;
    std::set<TableKey> m_preferRowIds;
    /// Hashes of the tests by which statements have taken any one of several equal rows.
    std::map<TableKey, std::unordered_set<std::uint64_t>> m_interchanged;
    std::set<TableKey> m_mixed;
};

/// Such as " = 1" or " is null". Nothing if SQL cannot test a column of that type for that value.
std::optional<std::string> testFor(const ColumnType& type, const Cell& cell, const ScriptOptions& options);

} // namespace redoscope
