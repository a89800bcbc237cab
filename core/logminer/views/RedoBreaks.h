#pragma once

#include "core/model/index/Index.h"

namespace redoscope::logminer {

/// A place where redo is missing or damaged: a MISSING_SCN or CORRUPTED_BLOCKS row.
struct RedoBreak {
    /// The SCN and time of the last redo that is known to lie before it.
    Scn scn{};
    RedoTime time{};
    /// The damaged log, or the one after the gap.
    LogId log{};
    /// The first damaged block; nothing for a gap.
    std::optional<std::uint32_t> block;
    std::string description;
};

/// Lists them in SCN order.
std::vector<RedoBreak> findBreaks(const Index& index);

/// Says what is missing between two logs. It is a value of V$LOGMNR_LOGS, so it keeps LogMiner's English.
std::string describeGap(const LogHeader& before, const LogHeader& after);

} // namespace redoscope::logminer
