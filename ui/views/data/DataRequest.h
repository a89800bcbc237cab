#pragma once

#include "core/output/rows/RowRecovery.h"
#include "ui/shared/document/DataPlace.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/document/Snapshot.h"

// Between what the window remembers of the Data tab, and what the core is asked and answers.
namespace redoscope::ui {

/// The subject must not be the table's changes.
RowsRequest rowsRequestOf(const DataPlace& place);
DataPlace dataPlaceOf(const RowsRequest& request);

/// What the point of the rows has turned out to be. Nothing if the request was refused before that was known.
std::optional<ShownPoint> shownPointOf(const PastRows& rows);

/// The table to begin with: that of the selection, or else the last that lost data, or else the first.
ObjectKey firstTableFor(const Focus& focus, const std::vector<RecoverableTable>& tables, const Snapshot& snapshot,
                        const std::stop_token& stop);

} // namespace redoscope::ui
