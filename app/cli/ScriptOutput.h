#pragma once

#include "app/cli/Job.h"
#include "app/cli/Options.h"
#include "core/output/script/Script.h"

namespace redoscope::cli {

/// What `script` and `restore` share: the options for the form of a script, and its way to stdout or to files.
class ScriptOutput {
public:
    /// `script` has to outlive the parsing of the command line.
    void declare(Options& options, ScriptOptions& script);
    /// Throws UsageError.
    static void check(const Arguments& arguments, const ScriptOptions& script);

    /// Why no script could be delivered. Ask before the long work, rather than after it.
    std::optional<std::string> findFault(Job& job) const;
    /// Prints or saves the script. Returns how a sentence on what was written goes on, or else what went wrong.
    tl::expected<std::string, std::string> deliver(Job& job, const PreparedScript& script) const;

private:
    bool m_compressed = false;
};

} // namespace redoscope::cli
