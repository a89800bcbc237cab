#pragma once

#include "ui/views/case/Case.h"

#include <stop_token>

namespace redoscope::ui {

struct FoundInputs {
    /// With the paths that they have now.
    std::vector<CaseInput> found;
    std::vector<CaseInput> missing;
};

/// Looks for the inputs of a case: where they were, relative to the case file and absolutely; then by name below the
/// case file's folder; then by content below `folder`, unless that is empty. A log counts only if its header agrees.
FoundInputs findInputs(const std::vector<CaseInput>& inputs, const QString& caseFile, const QString& folder,
                       const std::stop_token& stop);

} // namespace redoscope::ui
