#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/output/tables/ChangeRows.h"

namespace redoscope {

struct ChangeListing {
    std::uint64_t rows = 0;
    /// A problem for each log that could no longer be read.
    Problems unreadable;
};

/// Prints the selected changes in the order of forEachSelected(), and uses all cores to filter and to format them.
/// It does not finish the output.
ChangeListing printChanges(const Index& index, const Dictionary& dictionary, const Selection& selection, ValueForm form,
                           Format format, Output& output, CsvGuard guard = CsvGuard::Apostrophe);

} // namespace redoscope
