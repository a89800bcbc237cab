#pragma once

#include "core/model/import/rows/ViewRows.h"

#include <span>

namespace redoscope {

/// Rows of one transaction that tie on SCN, RS_ID and SSN, as far as the export has those columns.
using UnorderedRows = std::vector<ViewRow*>;

/// What an export as a whole tells about the order of such rows.
struct OrderEvidence {
    /// SCN, RS_ID and SSN are equal, so that they name one change, or the rows of one array.
    bool identifyChange = false;
    /// The file has its rows in the order in which LogMiner gave them.
    bool inMinedOrder = false;
};

/// What is known about the equal rows that dropRepeats() had to keep.
enum class Repeats : std::uint8_t {
    None,
    /// Applying them all has the same effect as applying one, so their number matters only to a rollback.
    Idempotent,
    /// They are changes to equal rows, unless the file holds an overlap.
    Unlikely,
    Unknown,
};

/// Drops the rows that overlapping exports repeat, as far as that is certain.
Repeats dropRepeats(UnorderedRows& rows, OrderEvidence rules, ImportLog& log);

/// Whether each change finds its row as the change before it left it, as far as they tell.
bool fitsValues(std::span<ViewRow* const> rows);

/// Orders changes to one row by their values, and marks them as doubtful where these allow several orders.
void orderTies(UnorderedRows& rows, OrderEvidence rules);

} // namespace redoscope
