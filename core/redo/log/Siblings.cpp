#include "core/redo/log/Siblings.h"

#include "core/redo/log/Block.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace redoscope {
namespace {

auto historyOf(const LogFile& log) {
    return std::tuple(log.header.databaseId, log.header.incarnation.resetlogsId, log.header.thread);
}

bool isPlaced(const LogFile& log) {
    return log.state != LogState::NeverUsed &&
           (log.headerOrigin == HeaderOrigin::Read || log.headerOrigin == HeaderOrigin::Siblings);
}

/// Another RAC thread can have a log of the same sequence and SCNs, so only the bytes tell.
bool isCopyOf(const LogFile& other, const LogFile& log) {
    constexpr std::uint32_t mostTries = 64;
    ByteBuffer ours(log.layout.blockSize);
    ByteBuffer theirs(ours.size());
    const auto read = [&](const LogFile& from, std::uint32_t number, ByteBuffer& block) {
        return from.source->read(std::uint64_t{number} * block.size(), block) == block.size() &&
               findBlockFault(block, log.layout, number, log.header.sequence) == nullptr;
    };
    const std::uint32_t end = std::min(log.endBlock, other.endBlock);
    for (std::uint32_t back = 1; back <= mostTries && back + firstRedoBlock <= end; ++back) {
        if (read(log, end - back, ours) && read(other, end - back, theirs)) {
            return ours == theirs;
        }
    }
    return false;
}

/// How a log would lie in one thread.
struct Fit {
    const LogFile* copy = nullptr;
    const LogFile* before = nullptr;
    const LogFile* after = nullptr;
    bool isContradicted = false;

    const LogFile* witness() const {
        const LogFile* neighbour = before != nullptr ? before : after;
        return copy != nullptr ? copy : neighbour;
    }

    void weigh(const LogFile& other, const LogFile& log) {
        const LogHeader& ours = log.header;
        const LogHeader& theirs = other.header;
        if (other.layout.byteOrder != log.layout.byteOrder) {
            isContradicted = true;
        } else if (theirs.sequence == ours.sequence) {
            copy = isCopyOf(other, log) ? &other : copy;
            isContradicted = isContradicted || copy == nullptr;
        } else if (theirs.sequence < ours.sequence) {
            const Scn end = other.state == LogState::Open ? theirs.firstScn : theirs.nextScn;
            isContradicted = isContradicted || end > ours.firstScn;
            before = theirs.sequence + 1 == ours.sequence ? &other : before;
        } else {
            isContradicted = isContradicted || theirs.firstScn < ours.nextScn;
            after = theirs.sequence - 1 == ours.sequence ? &other : after;
        }
    }
};

std::optional<Fit> findOnlyFit(const LogFile& log, const std::vector<LogFile>& logs) {
    std::map<decltype(historyOf(log)), Fit> fits;
    for (const LogFile& other : logs) {
        if (&other != &log && isPlaced(other)) {
            fits[historyOf(other)].weigh(other, log);
        }
    }
    const bool hasCopy = std::ranges::any_of(fits, [](const auto& fit) { return fit.second.copy != nullptr; });
    std::erase_if(fits, [&](const auto& entry) {
        const Fit& fit = entry.second;
        return hasCopy ? fit.copy == nullptr : fit.isContradicted || fit.witness() == nullptr;
    });
    return fits.size() == 1 ? std::optional(fits.begin()->second) : std::nullopt;
}

void takeIdentity(LogFile& log, const LogFile& witness) {
    log.header.databaseId = witness.header.databaseId;
    log.header.databaseName = witness.header.databaseName;
    log.header.activationId = witness.header.activationId;
    log.header.incarnation = witness.header.incarnation;
    log.header.previousIncarnation = witness.header.previousIncarnation;
    log.header.thread = witness.header.thread;
    // COMPATIBLE can be raised between two logs.
    if (!witness.layout.legacy && witness.layout.hasContainers() == log.layout.hasContainers()) {
        log.layout.version = witness.layout.version;
    }
    log.headerOrigin = HeaderOrigin::Siblings;
}

void close(LogFile& log, Scn next, std::optional<RedoTime> time, bool endIsCertain) {
    const bool wasCertain = log.state != LogState::Open && !log.truncated;
    log.state = log.state == LogState::Open ? LogState::Switched : log.state;
    log.truncated = !wasCertain && !endIsCertain;
    log.header.nextScn = next;
    log.header.nextTime = time;
}

/// The SCNs of a log reach further than those of its records.
void takeBounds(LogFile& log, const Fit& fit) {
    if (fit.copy != nullptr && fit.copy->headerOrigin == HeaderOrigin::Read) {
        const LogFile& copy = *fit.copy;
        log.header.firstScn = copy.header.firstScn;
        log.header.firstTime = copy.header.firstTime;
        if (copy.state != LogState::Open) {
            close(log, copy.header.nextScn, copy.header.nextTime, !copy.truncated && copy.endBlock == log.endBlock);
            return;
        }
    } else if (fit.before != nullptr && fit.before->state != LogState::Open &&
               fit.before->headerOrigin == HeaderOrigin::Read) {
        log.header.firstScn = fit.before->header.nextScn;
        log.header.firstTime = fit.before->header.nextTime.value_or(log.header.firstTime);
    }
    if (fit.after != nullptr) {
        const LogHeader& next = fit.after->header;
        close(log, next.firstScn, next.firstTime, next.firstScn == log.header.nextScn);
    }
}

} // namespace

void placeAmongSiblings(std::vector<LogFile>& logs, Problems& problems) {
    std::vector<LogFile*> rebuilt;
    for (LogFile& log : logs) {
        if (log.headerOrigin != HeaderOrigin::Read) {
            rebuilt.push_back(&log);
        }
    }
    // One that has its place can give its neighbour one, in either direction.
    std::ranges::stable_sort(rebuilt, {}, [](const LogFile* log) { return log->header.sequence; });
    const auto place = [&](LogFile* log) {
        if (const auto fit = isPlaced(*log) ? std::nullopt : findOnlyFit(*log, logs)) {
            takeIdentity(*log, *fit->witness());
            problems.push_back({&problems::headerFromSibling,
                                log->name(),
                                {std::to_string(log->header.sequence), fit->witness()->name()},
                                1});
        }
    };
    std::ranges::for_each(rebuilt, place);
    std::for_each(rebuilt.rbegin(), rebuilt.rend(), place);

    for (LogFile* log : rebuilt) {
        if (const auto fit = isPlaced(*log) ? findOnlyFit(*log, logs) : std::nullopt) {
            takeBounds(*log, *fit);
        } else if (log->headerOrigin == HeaderOrigin::Redo) {
            problems.push_back({&problems::headerFromRedo,
                                log->name(),
                                {std::to_string(log->header.sequence), log->layout.hasContainers() ? "12+" : "10/11"},
                                1});
        }
        if (log->truncated) {
            problems.push_back({&problems::endUnknown, log->name(), {}, log->endBlock});
        }
    }
    for (LogFile* log : rebuilt) {
        if (log->state == LogState::Open) {
            log->header.nextScn = infiniteScn;
            log->header.nextTime.reset();
        }
    }
}

} // namespace redoscope
