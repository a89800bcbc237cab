#pragma once

#include "core/output/rows/KnownTables.h"

namespace redoscope {

/// A table, and the SCN as of which its rows are wanted.
struct TablePoint {
    const KnownTable* table = nullptr;
    Scn scn{};
};

/// Resolves the request's point, and takes the one of the tables that had the name then. The tables have one owner.
/// What the user should know of the choice goes into the verdict, and so does the reason if there is no such point.
std::optional<TablePoint> choosePoint(const RowsRequest& request, std::span<const KnownTable* const> tables,
                                      Planning& planning, Verdict& verdict);

/// Bounds that begin after the logs select nothing, which would pass for a proof that nothing was deleted.
void refuseStartAfterLogs(const RedoRange& bounds, Planning& planning, Verdict& verdict);

} // namespace redoscope
