#include "core/redo/log/Continuity.h"

#include "core/redo/log/LogProblems.h"

#include <algorithm>

namespace redoscope {
namespace {

/// The header of an open log does not tell how far its redo goes.
Scn certainEnd(const LogFile& log) {
    return log.state == LogState::Open ? log.header.firstScn : log.header.nextScn;
}

std::optional<Problem> findGap(const LogFile& earlier, const LogFile& later) {
    const LogHeader& before = earlier.header;
    const LogHeader& after = later.header;
    const std::string thread = std::to_string(after.thread);
    const bool sameIncarnation = before.incarnation == after.incarnation;
    const std::uint32_t expected = sameIncarnation ? before.sequence + 1 : 1;

    if (after.sequence > expected) {
        const std::uint32_t last = after.sequence - 1;
        return Problem{&problems::missingLogs,
                       later.name(),
                       {thread, last == expected ? Message(last) : msg("{0} to {1}", expected, last),
                        toString(std::min(certainEnd(earlier), after.firstScn)), toString(after.firstScn)}};
    }
    if (sameIncarnation && earlier.state == LogState::Open) {
        return Problem{&problems::openLogFollowed, later.name(), {thread, std::to_string(before.sequence)}};
    }
    // A RESETLOGS takes the SCN after the last one recovered, and may cut the old incarnation anywhere.
    const bool touches = sameIncarnation ? before.nextScn == after.firstScn
                                         : toNumber(before.nextScn) >= toNumber(after.incarnation.resetlogsScn) - 1;
    if (!touches) {
        return Problem{&problems::scnGap, later.name(), {thread, toString(before.nextScn), toString(after.firstScn)}};
    }
    return std::nullopt;
}

} // namespace

Scn checkContinuity(const std::vector<LogFile>& logs, std::vector<ThreadLogs>& threads, Problems& problems) {
    const auto logOf = [&](const ThreadLogs::Entry& entry) -> const LogFile& { return logs[toNumber(entry.log)]; };
    Scn firstGap = infiniteScn;
    Scn latestStart{};
    Scn earliestEnd = infiniteScn;
    for (ThreadLogs& thread : threads) {
        for (std::size_t i = 1; i < thread.entries.size(); ++i) {
            const LogFile& earlier = logOf(thread.entries[i - 1]);
            if (auto gap = findGap(earlier, logOf(thread.entries[i]))) {
                problems.push_back(std::move(*gap));
                thread.entries[i].afterGap = true;
                firstGap = std::min(firstGap, certainEnd(earlier));
            }
        }
        latestStart = std::max(latestStart, logOf(thread.entries.front()).header.firstScn);
        earliestEnd = std::min(earliestEnd, logOf(thread.entries.back()).header.nextScn);
    }
    const bool even = std::ranges::all_of(threads, [&](const ThreadLogs& thread) {
        return logOf(thread.entries.front()).header.firstScn == latestStart &&
               logOf(thread.entries.back()).header.nextScn == earliestEnd;
    });
    if (!even) {
        problems.push_back(
            {&problems::unevenThreads,
             "",
             {toString(latestStart), earliestEnd == infiniteScn ? Message(msg("the end")) : toString(earliestEnd)}});
    }
    return std::min(firstGap, earliestEnd);
}

} // namespace redoscope
