#pragma once

#include "core/base/Identifiers.h"
#include "core/base/Message.h"

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

enum class Severity : std::uint8_t {
    Notice,  ///< Worth knowing; the result is whole.
    Warning, ///< Something is missing from the result, or may be wrong in it.
    Error,   ///< A whole file, or a whole job, is lost.
};

/// One kind of problem. Each layer declares its own, in a header named after it, such as LogProblems.h.
struct ProblemKind {
    /// Scripts match on the code, so it never changes.
    std::string_view code;
    Severity severity;
    MessageId text;
};

/// Something wrong with the input, as a value: the window translates it and jumps to it.
struct Problem {
    const ProblemKind* kind = nullptr;
    std::string file;
    Messages arguments;
    /// The place in a log file.
    std::optional<std::uint32_t> block;
    /// The place in a text file, from 1.
    std::optional<std::uint32_t> line;
    /// Set where there is a record to show.
    std::optional<RecordPosition> record;
    /// Like problems are counted together; the place is that of the first.
    std::uint64_t occurrences = 1;

    bool is(const ProblemKind& other) const { return kind == &other; }

    /// The cause alone.
    Message cause() const { return {kind->text, arguments}; }
    /// File, place and cause.
    Message toMessage() const;
    /// The same in English. It holds text from the input, so pass it through printable() for a terminal.
    std::string message() const { return toMessage().english(); }
};

using Problems = std::vector<Problem>;

template <typename Value>
using Result = tl::expected<Value, Problem>;

inline tl::unexpected<Problem> failure(const ProblemKind& kind, std::string file, Messages arguments = {}) {
    return tl::unexpected(Problem{&kind, std::move(file), std::move(arguments)});
}

std::string_view toString(Severity severity);

/// True if a problem is worse than a notice.
bool affectsResult(const Problems& problems);

} // namespace redoscope
