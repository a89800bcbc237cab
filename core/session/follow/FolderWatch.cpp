#include "core/session/follow/FolderWatch.h"

#include "core/base/io/FileSystem.h"
#include "core/redo/log/Catalogue.h"
#include "core/redo/log/ForeignFile.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

/// The time stamp of an online log cannot be trusted, least of all over a network.
bool isOnline(const LogCopy& copy) {
    return copy.log.state != LogState::Archived;
}

bool isUnchanged(const LogCopy& before, const LogCopy& after) {
    const auto facts = [](const LogCopy& copy) {
        return std::tuple(LogIdentity::of(copy.log), copy.log.state, copy.log.endBlock, copy.whole, copy.stamp.inode);
    };
    return facts(before) == facts(after) && (after.whole || before.stamp == after.stamp);
}

bool isOfNoConcern(const Problem& problem) {
    return problem.kind->severity != Severity::Error || isNoLog(problem) || problem.is(problems::noLogs);
}

} // namespace

int rankOf(const LogCopy& copy) {
    return (copy.whole ? 0 : 4) + toNumber(copy.log.state);
}

void FolderWatch::look(FollowClock::time_point now) {
    std::map<std::string, File> present;
    m_folderProblems.clear();
    for (const FoundFile& found : findFiles(m_paths, m_folderProblems)) {
        const auto stamp = stampOf(found.path);
        if (!stamp) {
            continue;
        }
        auto known = m_files.extract(found.path);
        File& file = known ? present.insert(std::move(known)).position->second : present[found.path];
        if (file.stamp != *stamp || !file.seenTwice || std::ranges::any_of(file.copies, isOnline)) {
            examine(found.path, *stamp, file, now);
        }
    }
    if (std::ranges::any_of(m_files, [](const auto& gone) { return !gone.second.copies.empty(); })) {
        ++m_revision;
    }
    m_files = std::move(present);
}

void FolderWatch::examine(const std::string& path, const FileStamp& stamp, File& file, FollowClock::time_point now) {
    file.seenTwice = file.stamp == stamp;
    file.changedAt = file.seenTwice ? file.changedAt : now;
    file.stamp = stamp;

    const Catalogue opened = Catalogue::open(std::vector{path}, {}, HeaderRecovery::Off);
    const bool headerIsTorn = std::ranges::any_of(
        opened.problems(), [](const Problem& problem) { return problem.is(problems::headerChecksum); });
    std::vector<LogCopy> copies;
    for (const LogFile& log : opened.logs()) {
        const bool hasEnd = log.state == LogState::Open ? !log.truncated : hasLastBlock(log);
        copies.push_back({log, hasEnd && !headerIsTorn, now, stamp});
    }
    if (!std::ranges::equal(file.copies, copies, isUnchanged)) {
        file.copies = std::move(copies);
        ++m_revision;
    }
    file.problems = file.copies.empty() ? opened.problems() : Problems{};
    std::erase_if(file.problems, isOfNoConcern);
}

std::map<LogIdentity, std::vector<const LogCopy*>> FolderWatch::copies() const {
    std::map<LogIdentity, std::vector<const LogCopy*>> found;
    for (const auto& [path, file] : m_files) {
        for (const LogCopy& copy : file.copies) {
            if (copy.log.state != LogState::NeverUsed) {
                found[LogIdentity::of(copy.log)].push_back(&copy);
            }
        }
    }
    for (auto& [identity, list] : found) {
        // Of two copies of an open log, the one written last is the one that is alive.
        std::ranges::stable_sort(list, {},
                                 [](const LogCopy* copy) { return std::pair(rankOf(*copy), ~copy->stamp.modified); });
    }
    return found;
}

Problems FolderWatch::problemsSince(FollowClock::time_point time) const {
    Problems found = m_folderProblems;
    for (const auto& [path, file] : m_files) {
        if (file.changedAt <= time) {
            found.insert(found.end(), file.problems.begin(), file.problems.end());
        }
    }
    return found;
}

} // namespace redoscope
