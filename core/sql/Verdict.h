#pragma once

#include "core/base/Problem.h"

namespace redoscope {

/// Whether a script can be trusted. The command line, the header, the library and the window all show this one value.
struct Verdict {
    enum class Kind : std::uint8_t {
        /// It does all that was asked, and nothing in the logs speaks against running it.
        Exact,
        /// Each statement is right, but something that was asked for is left out, or may lie in redo that we lack.
        Incomplete,
        /// Running it could destroy or falsify data, so there is no script.
        Refused,
    };

    /// The gravest come first. An error refuses the script, a warning makes it incomplete, and a notice only informs.
    Problems reasons;
    /// Of an undo, the SCN up to which the logs were searched for conflicts.
    std::optional<Scn> checkedUntil;

    void add(Problem reason);
    void add(const ProblemKind& kind, std::vector<std::string> arguments = {}) {
        add(Problem{&kind, {}, std::move(arguments)});
    }
    bool has(const ProblemKind& kind) const;
    Kind kind() const;
    bool isRefused() const { return kind() == Kind::Refused; }
};

/// exact, incomplete or refused
std::string_view toString(Verdict::Kind kind);

} // namespace redoscope
