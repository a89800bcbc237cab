#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/output/tables/ChangeRows.h"

namespace redoscope {

/// Prints the selected changes in the order of forEachSelected(), and uses all cores to filter and to format them.
/// Returns a problem for each log that could no longer be read. It does not finish the output.
Problems printChanges(const Index& index, const Dictionary& dictionary, const Selection& selection, ValueForm form,
                      Format format, Output& output, CsvGuard guard = CsvGuard::Apostrophe);

} // namespace redoscope
