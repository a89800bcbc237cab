#pragma once

#include "core/redo/log/LogIdentity.h"

#include <set>

// Places in the redo that hold whichever files are open, unlike a LogId.
namespace redoscope {

/// Logs of a thread that were not read, or not to their end, although later ones were.
struct LogGap {
    std::uint16_t thread = 0;
    LogSerial from;
    /// The first that is not in the gap.
    LogSerial until;

    bool contains(const LogIdentity& log) const {
        return log.thread == thread && from <= log.serial && log.serial < until;
    }

    auto operator<=>(const LogGap&) const = default;
};

/// Orders the records of one thread as they take effect.
struct RedoPlace {
    LogSerial log;
    /// Where the record's LWN begins, and its number in that LWN.
    std::uint32_t block = 0;
    std::uint32_t record = 0;

    auto operator<=>(const RedoPlace&) const = default;
};

} // namespace redoscope
