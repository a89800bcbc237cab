#pragma once

#include "core/model/index/Index.h"

namespace redoscope::logminer {

/// A place where redo is missing or damaged: a MISSING_SCN or CORRUPTED_BLOCKS row.
struct RedoBreak {
    /// Of the last redo that is known to lie before it.
    Scn scn{};
    RedoTime time{};
    /// The damaged log, or the one after the gap.
    LogId log{};
    /// Nothing for a gap.
    std::optional<std::uint32_t> block;
    std::string description;
};

/// In SCN order.
std::vector<RedoBreak> findBreaks(const Index& index);

/// As V$LOGMNR_LOGS names what is missing between two logs.
std::string describeGap(const LogHeader& before, const LogHeader& after);

} // namespace redoscope::logminer
