#pragma once

#include "app/cli/Commands.h"
#include "core/output/tables/ChangeRows.h"

#include <chrono>

namespace redoscope::cli {

/// `changes --follow`.
class FollowChanges {
public:
    void declare(Options& options);
    /// Throws UsageError.
    void check(const Arguments& arguments) const;
    bool isAskedFor() const { return m_follow; }
    /// It opens the inputs itself, since a folder may have no logs yet.
    ExitStatus run(Job& job, ValueForm form) const;

private:
    using Duration = std::chrono::milliseconds;

    bool m_follow = false;
    std::string m_resumeFile;
    Duration m_pollInterval{1000};
    std::optional<Duration> m_idleTimeout;
    std::optional<Duration> m_patience;
};

} // namespace redoscope::cli
