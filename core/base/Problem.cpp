#include "core/base/Problem.h"

#include <algorithm>

namespace redoscope {

Message Problem::toMessage() const {
    Message place = file;
    if (block) {
        place = msg("{0}, block {1}", place, *block);
    }
    if (line) {
        place = msg("{0}, line {1}", place, *line);
    }
    const Message whole = joinMessages({place, cause()}, ": ");
    return occurrences > 1 ? msg("{0} ({1} times; this is the first)", whole, occurrences) : whole;
}

std::string_view toString(Severity severity) {
    switch (severity) {
    case Severity::Notice:
        return "notice";
    case Severity::Warning:
        return "warning";
    case Severity::Error:
        break;
    }
    return "error";
}

bool affectsResult(const Problems& problems) {
    return std::ranges::any_of(problems,
                               [](const Problem& problem) { return problem.kind->severity != Severity::Notice; });
}

} // namespace redoscope
