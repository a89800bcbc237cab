#pragma once

#include "core/model/import/changes/StatementParts.h"

namespace redoscope {

/// Makes one change of the parts of each statement, as the user wrote it, and of an INSERT and what fills its LOBs.
/// Parts are folded only if the same rollback, or none, took them back. Sets `listedAs` of each part.
void foldStatements(std::span<StatementPart> parts, ImportedChanges& result, ExportShape shape);

} // namespace redoscope
