#pragma once

#include "core/model/import/ViewRows.h"

#include <span>

namespace redoscope {

/// Rows of one transaction that the columns of the export do not put in order.
using TiedRows = std::vector<ViewRow*>;

/// What an export as a whole tells about its ties.
struct TieRules {
    /// SCN, RS_ID and SSN are equal, so that they name one change, or the rows of one array.
    bool identifyChange = false;
    /// The file has its rows in the order in which LogMiner gave them.
    bool inMinedOrder = false;
};

/// What remains of equal rows.
enum class Repeats : std::uint8_t {
    None,
    /// As changes they do no more than one of them, so that only a rollback has to know how many there are.
    Idempotent,
    /// They are changes to equal rows, unless the file holds an overlap.
    Unlikely,
    Unknown,
};

/// Drops the rows that overlapping exports repeat, as far as that is certain.
Repeats dropRepeats(TiedRows& rows, TieRules rules, ImportLog& log);

/// Whether each change finds its row as the change before it left it, as far as they tell.
bool fitsValues(std::span<ViewRow* const> rows);

/// Orders changes to one row by their values, and marks them as doubtful where these allow several orders.
void orderTies(TiedRows& rows, TieRules rules);

} // namespace redoscope
