#pragma once

#include "core/model/changes/NamedChange.h"

namespace redoscope {

/// One value of a row as it was, and where the logs have it.
struct PastCell {
    /// A value that is not known is not logged, and may have a remark that says why.
    Cell cell;
    /// The change that logs it; None if there is none, as for a value that DROP COLUMN removed.
    ChangeId change = ChangeId::None;
    /// The column's number in that change, which DDL can have altered since.
    ColumnNumber number = 0;
    /// It is in that change's after image. Otherwise it is an old or a supplemental value.
    bool isAfterImage = false;

    /// Whether it is NULL, or a value that is decoded. A LOB that is too large for a cell counts too.
    bool isKnown() const { return (cell.isLogged() && cell.value.decoded()) || cell.tooLarge; }
};

struct PastRow {
    std::optional<RowId> rowId;
    /// The row's change that is nearest to the point, or its DELETE. None if no change is to the row.
    ChangeId change = ChangeId::None;
    /// For a dropped column, the record that holds the value.
    std::optional<RecordPosition> record;
    /// One for each of PastRows::columns().
    std::vector<PastCell> cells;
    /// All cells are known, and the table had no column besides them at RowsFacts::scn.
    bool isWhole = false;
};

struct RowCounts {
    std::uint64_t whole = 0;
    std::uint64_t partial = 0;
    /// The partial ones that have their ROWID and their last cell. For a dropped column, they lack only their key.
    std::uint64_t withLastCell = 0;

    void add(const PastRow& row) {
        ++(row.isWhole ? whole : partial);
        withLastCell += !row.isWhole && row.rowId && !row.cells.empty() && row.cells.back().isKnown() ? 1 : 0;
    }

    RowCounts& operator+=(const RowCounts& other) {
        whole += other.whole;
        partial += other.partial;
        withLastCell += other.withLastCell;
        return *this;
    }
};

} // namespace redoscope
