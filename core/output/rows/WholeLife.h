#pragma once

#include "core/output/rows/TableCut.h"

namespace redoscope {

/// Whether the logs hold every change to the table from when it was last empty up to that SCN. The plan's verdict gets
/// the reasons; it must have those about the logs' coverage already. `survey` is null for a table without changes.
bool judgeWholeLife(const KnownTable& table, const TableSurvey* survey, Scn scn, Planning& planning);

} // namespace redoscope
