#pragma once

#include "core/redo/log/Catalogue.h"
#include "core/session/follow/FolderWatch.h"
#include "core/session/follow/PinnedLog.h"

namespace redoscope {

/// Decides which of the logs in a folder can be read by now, and from which copy. The set only grows, and each thread
/// only at its end.
class FollowedLogs {
public:
    /// `needed` is as in FollowOptions.
    FollowedLogs(std::vector<std::string> paths, const HistoryChoice& choice, FollowClock::duration patience,
                 LogByThread needed);

    /// Looks at the files. With `lastCall`, nothing is waited for. True if the catalogue is another now.
    bool update(bool lastCall);
    /// Only lets the logs that have moved be read from their new copies.
    void findMoved();

    Catalogue catalogue() const;
    /// The problems of catalogue() that apply to following, and those of the files that are not in it.
    Problems problems(const Catalogue& catalogue) const;

    /// The gaps that no earlier run had passed.
    std::set<LogGap> gaps() const;
    /// From now on, a log in one of these gaps of earlier runs is reported as late.
    void setEarlierGaps(std::set<LogGap> gaps) { m_earlierGaps = std::move(gaps); }

    /// Grows also while a log is being copied.
    std::uint64_t revision() const { return m_watch.revision(); }
    /// Whether no file holds the log any more.
    bool isLost(const LogFile& log) const { return m_logs.at(LogIdentity::of(log)).lost; }
    /// The thread should have begun with an earlier log.
    bool beginsLate(std::uint16_t thread) const { return m_lateStarts.contains(thread); }
    /// A log has lost its file, and its other copy is about to be whole. Nothing should be read until then.
    bool awaitsCopy() const { return FollowClock::now() < m_copyExpectedUntil; }
    /// Something will be given up for lost unless it comes soon.
    bool isRunningOutOfPatience() const { return m_waitsOut; }
    /// The files that are not read yet, because of themselves or of a log that is missing before them.
    const std::vector<std::string>& heldBack() const { return m_heldBack; }

private:
    using Copies = std::map<LogIdentity, std::vector<const LogCopy*>>;

    struct Followed {
        PinnedLog pinned;
        bool whole = false;
        /// A later log was taken while this one was open or not whole, so the rest of it will not be read.
        bool cutOff = false;
        bool lost = false;
    };

    /// Returns the whole copy to read from, if there is one.
    const LogCopy* locate(Followed& followed, const std::vector<const LogCopy*>& copies);
    bool takeBetterCopies(const Copies& copies);
    bool admit(const Copies& copies, bool lastCall);
    bool admitThread(const Catalogue& candidates, const ThreadLogs& thread, const Copies& copies, bool lastCall);
    bool mustWait(const LogCopy& copy, bool afterGap, bool isLast);
    std::vector<std::shared_ptr<const ByteSource>> sources() const;

    FolderWatch m_watch;
    HistoryChoice m_choice;
    FollowClock::duration m_patience;
    LogByThread m_needed;
    std::set<LogGap> m_earlierGaps;

    std::map<LogIdentity, Followed> m_logs;
    /// The revision of the watch, as of the last update that left nothing to try again.
    std::optional<std::uint64_t> m_revision;
    FollowClock::time_point m_now;
    FollowClock::time_point m_endExpectedUntil;
    FollowClock::time_point m_copyExpectedUntil;
    bool m_waitsOut = false;
    bool m_ended = false;
    std::vector<std::string> m_heldBack;
    std::map<std::uint16_t, Problem> m_lateStarts;
    std::map<LogIdentity, std::string> m_lateLogs;
    Problems m_foreignLogs;
};

} // namespace redoscope
