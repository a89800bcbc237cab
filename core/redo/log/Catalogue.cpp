#include "core/redo/log/Catalogue.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/redo/log/AlignedBlocks.h"
#include "core/redo/log/ForeignFile.h"
#include "core/redo/log/HeaderRecovery.h"
#include "core/redo/log/LogOpener.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/log/TextMode.h"

#include <algorithm>
#include <array>
#include <tuple>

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

/// Marks and reports the gaps in each thread. Returns the SCN below which no thread lacks a log.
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

auto identity(const LogFile& log) {
    const LogHeader& header = log.header;
    return std::tuple(log.state == LogState::NeverUsed, header.databaseId, header.incarnation.resetlogsScn,
                      header.incarnation.resetlogsId, header.thread, header.sequence);
}

/// Of several copies, the most complete comes first.
auto sortKey(const LogFile& log) {
    const bool hasHoles = log.aligned != nullptr && log.aligned->firstMovedBlock();
    const bool lostHeader = log.headerOrigin != HeaderOrigin::Read || log.fileBlocks == 0;
    return std::tuple(identity(log), log.state == LogState::Open, log.truncated, hasHoles, lostHeader, ~log.endBlock,
                      log.state, std::string_view(log.name()));
}

std::string databaseNameOf(const LogFile& log) {
    return log.headerOrigin == HeaderOrigin::Redo ? "unknown" : log.header.databaseName;
}

/// In a folder, other files are to be expected. One that is named like a log should have been one.
bool isUnrelatedFile(const FoundFile& file, const Problem& problem) {
    const bool locksLog = problem.is(problems::lockedZip) && isNamedLikeLog(problem.arguments.front().text());
    return file.inFolder && isNoLog(problem) && !isNamedLikeLog(file.path) && !locksLog;
}

/// Such a name has that of the destination, which by convention begins with ARCHIVE_, and then the file's date.
bool isNamedLikeDamengArchive(const std::string& path) {
    const std::string name = toUpper(fileName(path));
    const bool dated = name.find("_20") != std::string::npos;
    const bool hasMagicNumber = name.find("_0X") != std::string::npos;
    return name.ends_with(".LOG") && dated && (name.starts_with("ARCHIVE_") || hasMagicNumber);
}

/// Adds a problem, or counts it with an earlier one that differs only in its file.
void countAcrossFiles(Problems& problems, Problem problem) {
    const auto earlier = std::ranges::find_if(problems, [&](const Problem& other) {
        return other.kind == problem.kind && other.arguments == problem.arguments;
    });
    if (earlier != problems.end()) {
        ++earlier->occurrences;
    } else {
        problems.push_back(std::move(problem));
    }
}

void explain(const FoundFile& file, Problem refusal, Problems& found) {
    if (refusal.is(problems::notRedo) && isNamedLikeDamengArchive(file.path)) {
        countAcrossFiles(found, {&problems::damengArchive, file.path});
    } else if (isUnrelatedFile(file, refusal)) {
        countAcrossFiles(found, {&problems::filesSkipped, file.path});
    } else {
        found.push_back(std::move(refusal));
    }
}

} // namespace

std::string_view toString(LogRole role) {
    constexpr std::array names{"read", "duplicate", "other_database", "other_incarnation", "abandoned", "never_used"};
    return names.at(toNumber(role));
}

Catalogue Catalogue::open(const std::vector<std::string>& paths, const HistoryChoice& choice, HeaderRecovery recovery) {
    std::vector<LogFile> logs;
    Problems found;
    LogOpener opener(found, recovery);
    for (const FoundFile& file : findFiles(paths, found)) {
        for (LogOpener::Opened& opened : opener.open(file)) {
            if (opened.log) {
                logs.push_back(std::move(*opened.log));
            } else {
                explain(opened.file, std::move(opened.log.error()), found);
            }
        }
    }
    const auto holdsRedo = [](const LogFile& log) { return log.state != LogState::NeverUsed; };
    if (std::ranges::none_of(logs, holdsRedo) && !affectsResult(found)) {
        found.push_back({&problems::noLogs, join(paths, ", ")});
    }
    return {std::move(logs), std::move(found), choice};
}

Catalogue Catalogue::open(const std::vector<std::shared_ptr<const ByteSource>>& sources, const HistoryChoice& choice,
                          HeaderRecovery recovery) {
    std::vector<LogFile> logs;
    Problems found;
    for (const auto& source : sources) {
        if (auto log = recovery == HeaderRecovery::On ? openAndRecoverLog(source, found) : openLog(source, found)) {
            logs.push_back(std::move(*log));
        } else {
            found.push_back(std::move(log.error()));
        }
    }
    return {std::move(logs), std::move(found), choice};
}

Catalogue Catalogue::ofPlaceholders(std::vector<LogFile> logs, Problems problems) {
    // An export is often a selection, so a sequence that it lacks is no gap.
    Catalogue catalogue({}, std::move(problems), {});
    catalogue.m_logs = std::move(logs);
    for (const LogFile& log : catalogue.m_logs) {
        if (catalogue.m_threads.empty() || catalogue.m_threads.back().thread != log.header.thread) {
            catalogue.m_threads.push_back({log.header.thread});
        }
        catalogue.m_threads.back().entries.push_back({log.id});
        catalogue.m_roles.push_back(LogRole::Read);
    }
    if (!catalogue.m_logs.empty()) {
        catalogue.m_databases = {{0, "unknown", catalogue.m_logs.size()}};
    }
    return catalogue;
}

Catalogue::Catalogue(std::vector<LogFile> logs, Problems problems, const HistoryChoice& choice)
    : m_logs(std::move(logs)), m_problems(std::move(problems)) {
    placeAmongSiblings(m_logs, m_problems);
    std::ranges::sort(m_logs, {}, sortKey);
    for (LogFile& log : m_logs) {
        log.id = LogId{static_cast<std::uint32_t>(m_roles.size())};
        m_roles.push_back(log.state == LogState::NeverUsed ? LogRole::NeverUsed : LogRole::Read);
    }
    const auto lineage =
        chooseDatabase(choice.databaseId) ? chooseIncarnations(choice.resetlogsId) : std::vector<Incarnation>{};
    if (lineage.empty()) {
        std::ranges::replace(m_roles, LogRole::Read, LogRole::OtherDatabase);
        if (!m_databases.empty()) {
            m_problems.push_back({&problems::noSuchDatabase});
        }
        return;
    }
    arrangeThreads(lineage);
    m_continuousUntil = checkContinuity(m_logs, m_threads, m_problems);

    // A copy that is not read cannot spoil the result.
    std::erase_if(m_problems, [&](const Problem& problem) {
        const auto isCopy = [&](const LogFile& log) {
            return log.name() == problem.file && role(log.id) == LogRole::Duplicate;
        };
        using namespace problems;
        constexpr std::array ofOneCopy{&truncated,         &endUnknown,     &blocksMoved, &fileHeaderRebuilt,
                                       &headerFromSibling, &headerChecksum, &textModeCopy};
        return std::ranges::find(ofOneCopy, problem.kind) != ofOneCopy.end() && std::ranges::any_of(m_logs, isCopy);
    });
}

bool Catalogue::chooseDatabase(std::optional<std::uint32_t> databaseId) {
    for (const LogFile& log : m_logs) {
        if (role(log.id) != LogRole::Read) {
            continue;
        }
        if (m_databases.empty() || m_databases.back().id != log.header.databaseId) {
            m_databases.push_back({log.header.databaseId, databaseNameOf(log)});
        }
        ++m_databases.back().logs;
    }
    std::ranges::stable_sort(m_databases, std::greater{}, [&](const DatabaseSummary& database) {
        return std::tuple(database.id == databaseId, database.id != 0, database.logs);
    });
    if (m_databases.empty() || m_databases.front().id != databaseId.value_or(m_databases.front().id)) {
        return false;
    }
    const DatabaseSummary& chosen = m_databases.front();
    for (const LogFile& log : m_logs) {
        if (role(log.id) != LogRole::Read || log.header.databaseId == chosen.id) {
            continue;
        }
        m_roles[toNumber(log.id)] = LogRole::OtherDatabase;
        if (!databaseId) { // Whoever chose a database knows of the others.
            countAcrossFiles(m_problems, {&problems::otherDatabase,
                                          log.name(),
                                          {databaseNameOf(log), std::to_string(log.header.databaseId), chosen.name,
                                           std::to_string(chosen.id)}});
        }
    }
    return true;
}

std::vector<Incarnation> Catalogue::chooseIncarnations(std::optional<std::uint32_t> resetlogsId) const {
    const auto findHeader = [&](auto&& matches) {
        const LogHeader* newest = nullptr;
        for (const LogFile& log : m_logs) {
            // The id is the time of the RESETLOGS. Its SCN does not tell the newest: recovery can go back further.
            if (role(log.id) == LogRole::Read && matches(log.header.incarnation) &&
                (newest == nullptr || log.header.incarnation.resetlogsId > newest->incarnation.resetlogsId)) {
                newest = &log.header;
            }
        }
        return newest;
    };
    std::vector<Incarnation> lineage;
    const LogHeader* header = findHeader(
        [&](const Incarnation& other) { return other.resetlogsId == resetlogsId.value_or(other.resetlogsId); });
    while (header != nullptr && std::ranges::find(lineage, header->incarnation) == lineage.end()) {
        lineage.push_back(header->incarnation);
        header = findHeader([&](const Incarnation& other) { return other == header->previousIncarnation; });
    }
    return lineage;
}

void Catalogue::arrangeThreads(const std::vector<Incarnation>& lineage) {
    const LogFile* previous = nullptr;
    for (const LogFile& log : m_logs) {
        if (role(log.id) != LogRole::Read) {
            continue;
        }
        const LogHeader& header = log.header;
        const std::string resetlogsId = std::to_string(header.incarnation.resetlogsId);
        const auto generation = std::ranges::find(lineage, header.incarnation);
        if (generation == lineage.end()) {
            setAside(log, LogRole::OtherIncarnation, problems::otherIncarnation,
                     {resetlogsId, std::to_string(lineage.front().resetlogsId)});
            continue;
        }
        if (previous != nullptr && identity(*previous) == identity(log)) {
            const bool same = previous->header.firstScn == header.firstScn &&
                              (previous->header.nextScn == header.nextScn || log.state == LogState::Open);
            setAside(log, LogRole::Duplicate, same ? problems::duplicate : problems::conflictingDuplicate,
                     {std::to_string(header.thread), std::to_string(header.sequence), previous->name()});
            continue;
        }
        previous = &log;

        const Scn abandonedFrom = generation == lineage.begin() ? infiniteScn : (generation - 1)->resetlogsScn;
        if (header.nextScn > abandonedFrom) {
            setAside(log, header.firstScn >= abandonedFrom ? LogRole::Abandoned : LogRole::Read,
                     problems::abandonedRedo, {toString(abandonedFrom), resetlogsId});
            if (role(log.id) == LogRole::Abandoned) {
                continue;
            }
        }
        if (log.layout.version < OracleVersion::V11R2) {
            countAcrossFiles(m_problems, {&problems::experimentalVersion, log.name(), {toString(log.layout.version)}});
        }
        auto thread = std::ranges::lower_bound(m_threads, header.thread, {}, &ThreadLogs::thread);
        if (thread == m_threads.end() || thread->thread != header.thread) {
            thread = m_threads.insert(thread, {header.thread});
        }
        thread->entries.push_back({.log = log.id, .abandonedFrom = abandonedFrom});
    }
}

void Catalogue::setAside(const LogFile& log, LogRole role, const ProblemKind& kind, Messages arguments) {
    m_roles[toNumber(log.id)] = role;
    countAcrossFiles(m_problems, {&kind, log.name(), std::move(arguments)});
}

} // namespace redoscope
