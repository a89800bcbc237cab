#pragma once

#include "core/model/import/changes/ImportedChanges.h"
#include "core/model/import/rows/ViewRows.h"

#include <span>

namespace redoscope {

/// Turns the rows of an export into changes and transactions. There is a position for each row.
Result<ImportedChanges> buildChanges(ViewRows view, std::span<const RecordPosition> positions,
                                     const ImportOptions& options, ImportLog& log);

} // namespace redoscope
