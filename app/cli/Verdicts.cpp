#include "app/cli/Verdicts.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {

ExitStatus sayVerdict(Job& job, const Verdict& verdict, std::string_view outcome) {
    std::for_each(verdict.reasons.rbegin(), verdict.reasons.rend(), [&job](const Problem& reason) {
        job.say(fmt::format("{}: {}", toString(reason.kind->severity), reason.message()));
    });
    const Verdict::Kind kind = verdict.kind();
    job.say(fmt::format("verdict: {}; {}", toString(kind), outcome));
    if (kind == Verdict::Kind::Refused) {
        return ExitStatus::Failed;
    }
    return kind == Verdict::Kind::Exact ? ExitStatus::Done : ExitStatus::Incomplete;
}

} // namespace redoscope::cli
