#pragma once

#include "tests/core/output/rows/Story.h"

#include <set>

namespace redoscope::test::truth {

/// A column that is absent is NULL. A LOB is its content.
using TrueValues = std::map<ColumnId, ByteBuffer>;

std::vector<synthetic::Cell> cellsOf(const TrueValues& values, const Shape& shape);

/// One row, from its INSERT or from before the logs, until it is deleted, truncated or dropped.
struct TrueRow {
    std::optional<RowId> rowId;
    /// What each commit made of it, oldest first. A preloaded row starts at SCN 0.
    std::vector<std::pair<Scn, TrueValues>> versions;
    /// The commit that took it away.
    Scn gone = infiniteScn;
    bool isInserted = false;
    /// The columns that some change of it tells, whether that took effect or not.
    std::set<ColumnId> logged;

    bool existsAt(Scn scn) const { return versions.front().first <= scn && scn < gone; }
    const TrueValues& at(Scn scn) const;
};

/// A shape, and the DDL that began it.
struct Era : Shape {
    DdlStep::Kind kind = DdlStep::Kind::Alter;
    /// The first SCN of that transaction, and its commit. They are 0 for a table from before the logs.
    Scn start{};
    Scn from{};
};

struct TrueDeletion {
    /// A place in TrueTable::rows.
    std::size_t row = 0;
    Scn scn{};
    Xid xid;
};

struct TrueTable {
    ObjectKey object;
    std::vector<Era> eras;
    std::vector<TrueRow> rows;
    /// The committed ones, in the order of writing.
    std::vector<TrueDeletion> deletions;
    /// Each change tells its row, its columns and its values. Without supplemental logging, some do not.
    bool isLegible = true;
    /// A DELETE whose outcome the logs do not tell.
    bool hasOpenDeletion = false;

    bool existsAt(Scn scn) const;
    /// Before the first era, it is that one.
    const Era& eraAt(Scn scn) const;
    /// Whether a CREATE or a TRUNCATE in the logs precedes the point.
    bool startsEmptyBefore(Scn scn) const;
    /// In the writer's own form, oldest first.
    std::vector<synthetic::LedgerRow> snapshot(Scn scn) const;
};

/// Replays the ledger on the users' tables. It throws std::logic_error unless that gives what the writer's tables held
/// before each DDL, and at the end.
std::vector<TrueTable> trueTablesOf(const Story& story);

} // namespace redoscope::test::truth
