#pragma once

#include "core/base/Problem.h"

namespace redoscope {

struct LogFile;

/// A run of blocks, or one record, that gave no redo.
struct Damage {
    const ProblemKind* kind = nullptr;
    LogId log{};
    std::uint32_t firstBlock = 0;
    std::uint32_t blocks = 1;
    /// The problem's arguments from {1} on; {0} is the number of blocks.
    Messages details;
    std::optional<RecordPosition> record;

    /// Extends this run by the next, if that has the same fault and begins where this one ends. False otherwise.
    bool absorb(const Damage& next);

    Problem toProblem(const LogFile& file) const;
};

} // namespace redoscope
