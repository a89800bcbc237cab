#include "core/output/plan/Verdict.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {

std::string Conflict::describe() const {
    return fmt::format("transaction {}{} at {} (SCN {}){}: {}", toString(xid), user.empty() ? "" : " by " + user,
                       toString(time, ' '), toString(scn), committed ? "" : ", not committed in these logs",
                       statement.empty() ? fmt::format("{} change(s) to {}", changes, join(tables, ", ")) : statement);
}

void Verdict::add(Problem reason) {
    const auto severityOf = [](const Problem& problem) { return problem.kind->severity; };
    const auto place = std::ranges::upper_bound(reasons, severityOf(reason), std::greater(), severityOf);
    reasons.insert(place, std::move(reason));
}

bool Verdict::has(const ProblemKind& kind) const {
    return std::ranges::find(reasons, &kind, &Problem::kind) != reasons.end();
}

Verdict::Kind Verdict::kind() const {
    if (!affectsResult(reasons)) {
        return Kind::Exact;
    }
    return reasons.front().kind->severity == Severity::Error ? Kind::Refused : Kind::Incomplete;
}

std::string_view toString(Verdict::Kind kind) {
    constexpr std::array names{"exact", "incomplete", "refused"};
    return names.at(toNumber(kind));
}

} // namespace redoscope
