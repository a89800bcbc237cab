#pragma once

#include "core/redo/log/Catalogue.h"

#include <algorithm>
#include <map>

namespace redoscope {

// What names a log whichever files are open, unlike a LogId.

/// Orders the logs of one thread. A resetlogs id is a time, so a later incarnation has a higher one.
struct LogSerial {
    std::uint32_t resetlogsId = 0;
    std::uint32_t sequence = 0;

    static LogSerial of(const LogFile& log) { return {log.header.incarnation.resetlogsId, log.header.sequence}; }

    auto operator<=>(const LogSerial&) const = default;
};

using LogByThread = std::map<std::uint16_t, LogSerial>;

struct LogIdentity {
    std::uint32_t databaseId = 0;
    std::uint16_t thread = 0;
    LogSerial serial;

    static LogIdentity of(const LogFile& log) { return {log.header.databaseId, log.header.thread, LogSerial::of(log)}; }

    auto operator<=>(const LogIdentity&) const = default;
};

/// The id that a log of another catalogue has in this one.
inline std::optional<LogId> findSameLog(const Catalogue& catalogue, const LogFile& log) {
    const auto found = std::ranges::find(catalogue.logs(), LogIdentity::of(log), &LogIdentity::of);
    return found != catalogue.logs().end() ? std::optional(found->id) : std::nullopt;
}

} // namespace redoscope
