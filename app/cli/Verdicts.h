#pragma once

#include "app/cli/Job.h"
#include "core/output/plan/Verdict.h"

namespace redoscope::cli {

/// Prints the reasons and then the verdict, which comes last, where the eye falls. Returns the status that it calls
/// for.
ExitStatus sayVerdict(Job& job, const Verdict& verdict, std::string_view outcome);

} // namespace redoscope::cli
