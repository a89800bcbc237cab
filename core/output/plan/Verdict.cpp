#include "core/output/plan/Verdict.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace redoscope {

Message Conflict::describe() const {
    const std::string when = toString(time, ' ');
    const Message who = user.empty()
                            ? msg("transaction {0} at {1} (SCN {2})", toString(xid), when, toString(scn))
                            : msg("transaction {0} by {1} at {2} (SCN {3})", toString(xid), user, when, toString(scn));
    const Message what =
        statement.empty() ? msgN("{0} {0|change|changes} to {1}", changes, join(tables, ", ")) : Message(statement);
    return committed ? joinMessages({who, what}, ": ") : msg("{0}, not committed in these logs: {1}", who, what);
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
