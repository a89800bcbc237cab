#pragma once

#include "core/model/mining/FileStamp.h"
#include "core/session/follow/RedoPlace.h"

#include <chrono>

namespace redoscope {

using FollowClock = std::chrono::steady_clock;

/// A log as one file holds it at present.
struct LogCopy {
    LogFile log;
    /// False if it is still being copied, or damaged at its header or its end.
    bool whole = false;
    /// When it became whole, or else when it last changed.
    FollowClock::time_point since;
    FileStamp stamp;
};

/// Knows which logs lie in some files and folders. It reads the headers only of online logs, and of files that changed.
class FolderWatch {
public:
    explicit FolderWatch(std::vector<std::string> paths) : m_paths(std::move(paths)) {}

    void look(FollowClock::time_point now);

    /// Grows when a log comes, goes or changes its state, but not with the redo in an open one.
    std::uint64_t revision() const { return m_revision; }
    /// The best copy of each log comes first. The pointers last until the next look.
    std::map<LogIdentity, std::vector<const LogCopy*>> copies() const;
    /// Reports the files that should be logs but cannot be opened, and have not changed since that time.
    Problems problemsSince(FollowClock::time_point time) const;

private:
    struct File {
        FileStamp stamp;
        /// Time stamps are coarse: a file may have been written again within the same tick.
        bool seenTwice = false;
        FollowClock::time_point changedAt;
        std::vector<LogCopy> copies;
        Problems problems;
    };

    void examine(const std::string& path, const FileStamp& stamp, File& file, FollowClock::time_point now);

    std::vector<std::string> m_paths;
    std::map<std::string, File> m_files;
    Problems m_folderProblems;
    std::uint64_t m_revision = 0;
};

/// Ranks the copies of one log; lower is better.
int rankOf(const LogCopy& copy);

} // namespace redoscope
