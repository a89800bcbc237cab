#pragma once

#include "core/output/rows/PastRows.h"
#include "tests/core/output/rows/TrueTable.h"

namespace redoscope::test::truth {

/// A row as the library or the command line gives it.
struct ShownRow {
    /// Empty if there is none.
    std::string rowId;
    /// The known ones, by their columns' names; nothing for NULL.
    std::map<std::string, std::optional<std::string>> values;
    bool isWhole = false;
};

std::vector<ShownRow> shownRowsOf(const PastRows& rows);

/// A row that may be shown.
struct WantedRow {
    const TrueRow* row = nullptr;
    const TrueValues* values = nullptr;
    /// It says which column "COL n" is.
    const Era* era = nullptr;
    /// The columns that it has to have to be called whole.
    std::vector<ColumnId> columns;
    /// The columns that the logs tell. If there are any, the row is not to be left out.
    std::set<ColumnId> told;
    /// What judge() has found it to be shown as.
    const ShownRow* shown = nullptr;
};

std::vector<WantedRow> rowsAsOf(const TrueTable& table, Scn scn);
/// Those of one transaction or of all, from that SCN on.
std::vector<WantedRow> deletedRows(const TrueTable& table, std::optional<Xid> xid, Scn first);

/// Soundness: each row that is shown is another one of the wanted rows, its values are right, and it is called whole
/// only if it is.
void judge(const TrueTable& table, const std::vector<ShownRow>& shown, std::vector<WantedRow>& wanted);

/// Completeness, after judge(): all that the logs tell is shown, as far as the era has the column.
void expectAllThatIsTold(const Era& era, const std::vector<WantedRow>& wanted);

/// After judge(): each wanted row is shown, and whole.
void expectEveryRow(const std::vector<WantedRow>& wanted);

} // namespace redoscope::test::truth
