#include "core/base/Problem.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

std::string Problem::cause() const {
    return fillPattern(kind->pattern, arguments);
}

std::string Problem::message() const {
    std::string text = file;
    if (block) {
        text += fmt::format(", block {}", *block);
    }
    if (line) {
        text += fmt::format(", line {}", *line);
    }
    text += (text.empty() ? "" : ": ") + cause();
    if (occurrences > 1) {
        text += fmt::format(" ({} times; this is the first)", occurrences);
    }
    return text;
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

std::string fillPattern(std::string_view pattern, const std::vector<std::string>& arguments) {
    std::string text;
    while (!pattern.empty()) {
        const bool braces = pattern.size() >= 3 && pattern[0] == '{' && pattern[2] == '}';
        const auto index = braces ? static_cast<std::size_t>(pattern[1] - '0') : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index];
            pattern.remove_prefix(3);
        } else {
            text += pattern.front();
            pattern.remove_prefix(1);
        }
    }
    return text;
}

} // namespace redoscope
