#pragma once

#include "app/cli/Job.h"
#include "app/cli/Options.h"
#include "core/output/rows/PastRows.h"

namespace redoscope::cli {

/// The options by which `rows` and `restore` choose their rows.
class RowsOptions {
public:
    /// Adds them, with the inputs, PATH and the selection.
    void declare(Options& options);
    /// Throws UsageError.
    void check(const Arguments& arguments) const;
    /// Indexes the logs first. What goes wrong is in the verdict of the rows.
    PastRows select(Job& job) const;

private:
    RowsRequest m_request;
    bool m_deleted = false;
    std::string m_confirmed;
};

} // namespace redoscope::cli
