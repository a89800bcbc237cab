#pragma once

#include "core/analysis/history/LoggedTables.h"
#include "core/analysis/history/RedoLosses.h"
#include "core/analysis/history/RowValues.h"

#include <span>

namespace redoscope {

/// One change in the life of a row.
struct RowStep {
    /// Counts the rows of a table from 0, by their first change.
    std::uint32_t row = 0;
    ChangeId change = ChangeId::None;
    /// How often so far the row can have changed unseen, or its ROWID can have gone to another row.
    std::uint32_t losses = 0;
};

/// The steps of one row, oldest first, and the place of one change among them.
struct RowLife {
    std::span<const RowStep> steps;
    std::size_t place = 0;
    /// Another row has its ROWID later.
    bool losesRowId = false;

    /// The steps around that change between which nothing is lost.
    RowLife unbroken() const;
    bool followsLoss(std::size_t step) const { return step > 0 && steps[step].losses != steps[step - 1].losses; }
};

/// What tells a row, or a change, from those of other rows.
enum class RowTie : std::uint8_t { RowId = 1, Key = 2 };

/// The first change of a row that was there before, where an earlier row of the timeline may be the same.
struct LooseChange {
    ChangeId change = ChangeId::None;
    Flags<RowTie> ties;
};

/// The changes of one table, sorted by the row that they are to.
struct TableRows {
    /// Sorted by row, and then oldest first.
    BulkVector<RowStep> steps;
    /// For each of LoggedTable::changes, its place among the steps.
    BulkVector<std::uint32_t> places;
    /// For each row, whether another row has its ROWID later.
    std::vector<bool> losesRowId;
    /// For each row, whether any of its changes has a ROWID, and whether its key is known at all of them.
    BulkVector<Flags<RowTie>> ties;
    /// Ascending.
    BulkVector<LooseChange> looseChanges;
    /// The changes and DDL from which on the rows can have other ROWIDs. Ascending.
    std::vector<ChangeId> moves;
    /// Changes that could be to a row that the timeline has under another number, since neither ROWID nor key ties them
    /// to it. Ascending.
    std::vector<ChangeId> strays;
    /// The changes at which the table or a partition is first seen in another segment than before. Ascending.
    std::vector<ChangeId> newSegments;
    /// The redo shows more columns than the dictionary has.
    bool outgrowsDefinition = false;

    bool hasMovedBetween(ChangeId earlier, ChangeId later) const {
        const auto move = std::ranges::upper_bound(moves, earlier);
        return move != moves.end() && *move <= later;
    }
};

/// Reads all changes of the table, on all cores, and works out which row each is to.
TableRows trackRows(const LoggedTable& table, const Index& index, const RedoLosses& losses, LineagePool& pool);

/// Which row each change is to, and so what a row held at any SCN. Row history, conflicts and scripts all ask it.
///
/// A ROWID names one row only from its INSERT to its DELETE, and only within one segment. Where there is none, or the
/// table has moved, the first key ties the changes together. A table's changes are read when it is first asked about,
/// and then take 20 bytes each; values are read again when they are needed.
class RowTimeline {
public:
    /// The lineage serves the thread that asks, and has to outlive the timeline.
    RowTimeline(TableLineage& lineage, std::uint32_t changes, const KeepGoing& keepGoing);

    TableLineage& lineage() { return m_lineage; }
    LineagePool& pool() { return m_pool; }
    const LoggedTables& tables() const { return m_tables; }
    const RedoLosses& losses() const { return m_losses; }

    /// These take a change for which isOfRow() holds.
    const LoggedTable& tableOf(ChangeId id) { return m_tables[m_lineage.tableOf(id)]; }
    RowLife lifeOf(ChangeId id);
    /// The row just before the change, by its table's newest definition, from all changes that took effect. Later ones
    /// count too, since they log what they found.
    RowValues valuesBefore(ChangeId id);
    /// Whether a dictionary has the change's table or partition in a newer segment than its ROWID names.
    bool isInOldSegment(const Change& change);

    const TableRows& rowsOf(const LoggedTable& table);
    /// Forgets the tables whose reading was stopped, so that the timeline can be asked again.
    void dropUnfinished();
    /// RowStep::row. Any thread may ask, once rowsOf() has read the table.
    std::uint32_t rowOf(const TableKey& table, ChangeId id) const { return stepOf(table, id)->row; }

private:
    const RowStep* stepOf(const TableKey& table, ChangeId id) const;

    TableLineage& m_lineage;
    LineagePool m_pool;
    LoggedTables m_tables;
    RedoLosses m_losses;
    std::map<TableKey, TableRows> m_rows;
    std::vector<TableKey> m_unfinished;
    /// The highest data object id that each source of the dictionary has for an object. Filled on first use.
    std::vector<std::unordered_map<ObjectId, DataObjectId>> m_newestSegments;
};

/// The change was taken back, but no compensation says so, as in an export from Dameng.
bool isSilentlyUndone(const ChangeEntry& change, const Index& index);

} // namespace redoscope
