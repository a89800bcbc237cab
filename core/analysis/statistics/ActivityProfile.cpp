#include "core/analysis/statistics/ActivityProfile.h"

#include "core/model/index/Index.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <map>
#include <set>

namespace redoscope {
namespace {

/// The redo of a thread's latest second is known only when the next second, or the end, has been seen.
void addThreadRedo(const Index& index, const ThreadLogs& thread, const ActivityAxis& axis, ActivitySeries& series) {
    const Catalogue& catalogue = index.catalogue();
    const bool complete = index.progress().state == IndexState::Complete;
    // What a RESETLOGS left behind is not read, so it has no ticks, and must not pass for the last second's redo.
    std::set<LogId> partlyAbandoned;
    for (const ThreadLogs::Entry& entry : thread.entries) {
        if (entry.abandonedFrom < catalogue.log(entry.log).header.nextScn) {
            partlyAbandoned.insert(entry.log);
        }
    }
    std::optional<ClockTick> last;
    std::uint32_t counted = firstRedoBlock;
    const auto countUntil = [&](std::uint32_t block) {
        // Records are sorted within an LWN, so a tick can lie before the one before it.
        if (block > counted) {
            series.add(axis.positionOf(last->scn, last->time),
                       std::uint64_t{block - counted} * catalogue.log(last->log).layout.blockSize);
            counted = block;
        }
    };
    const auto finishLog = [&] {
        if (!partlyAbandoned.contains(last->log)) {
            countUntil(findEndOfRedo(catalogue.log(last->log)));
        }
        counted = firstRedoBlock;
    };
    for (std::uint32_t row = 0, ticks = index.clock().size(); row < ticks; ++row) {
        const ClockTick tick = index.clock()[row];
        if (catalogue.log(tick.log).header.thread != thread.thread) {
            continue;
        }
        if (last && last->log == tick.log) {
            countUntil(tick.block);
        } else if (last) {
            finishLog();
        }
        last = tick;
    }
    if (last && complete) {
        finishLog();
    }
}

void addEndings(const TransactionTable& transactions, const ActivityAxis& axis, ActivityProfile& profile,
                const std::stop_token& stop) {
    for (std::uint32_t place = 0, count = transactions.settledCount(); place < count && !stop.stop_requested();
         ++place) {
        const TransactionEntry entry = transactions[transactions.settled(place)];
        if (entry.outcome == Outcome::Committed || entry.outcome == Outcome::RolledBack) {
            (entry.outcome == Outcome::Committed ? profile.commits : profile.rollbacks)
                .add(axis.positionOf(entry.lastScn, entry.lastTime), 1);
        }
        for (std::uint32_t run = 0; run < transactions.partialRollbacks(entry); ++run) {
            const RollbackRun rollback = transactions.rollback(entry, run);
            profile.partialRollbacks.add(axis.positionOf(rollback.scn, rollback.time), 1);
        }
    }
}

void markDdl(const ChangeTable& changes, const ActivityAxis& axis, ActivityProfile& profile,
             const std::stop_token& stop) {
    for (std::uint32_t row = 0, count = changes.size(); row < count && !stop.stop_requested(); ++row) {
        const ChangeId id{row};
        if (changes.operation(id) == Operation::Ddl && !changes.flags(id).has(ChangeFlag::Folded)) {
            profile.marks.push_back({axis.positionOf(changes.scn(id), changes.time(id)), id});
        }
    }
}

/// A problem lies at the last second that began before its block.
void markProblems(const Index& index, const ActivityAxis& axis, ActivityProfile& profile) {
    std::map<std::string_view, const LogFile*> logsByName;
    for (const LogFile& log : index.catalogue().logs()) {
        if (index.catalogue().role(log.id) == LogRole::Read) {
            logsByName.emplace(log.name(), &log);
        }
    }
    std::multimap<LogId, std::size_t> marksByLog;
    for (Problem& problem : index.problems()) {
        const auto named = logsByName.find(problem.file);
        if (named == logsByName.end() || problem.kind->severity == Severity::Notice) {
            continue;
        }
        const LogFile& log = *named->second;
        if (problem.record) {
            problem.block = problem.record->block;
        } else if (problem.is(problems::truncated)) {
            problem.block = std::max(log.endBlock, 1U) - 1;
        }
        if (problem.block) {
            marksByLog.emplace(log.id, profile.marks.size());
            profile.marks.push_back({.position = axis.positionOf(log.header.firstScn, log.header.firstTime),
                                     .problem = static_cast<std::uint32_t>(profile.problems.size()),
                                     .log = log.id});
            profile.problems.push_back(std::move(problem));
        }
    }
    for (std::uint32_t row = 0, ticks = marksByLog.empty() ? 0 : index.clock().size(); row < ticks; ++row) {
        const ClockTick tick = index.clock()[row];
        for (auto [found, end] = marksByLog.equal_range(tick.log); found != end; ++found) {
            ActivityMark& mark = profile.marks[found->second];
            if (tick.block <= profile.problems[mark.problem].block) {
                mark.position = axis.positionOf(tick.scn, tick.time);
            }
        }
    }
}

} // namespace

void ActivitySeries::add(double position, std::uint64_t amount) {
    if (!m_points.empty() && m_points.back().position == position) {
        m_points.back().amount += amount;
    } else {
        m_points.push_back({position, amount});
    }
}

void ActivitySeries::seal() {
    if (!std::ranges::is_sorted(m_points, {}, &Point::position)) {
        std::ranges::sort(m_points, {}, &Point::position);
    }
    std::uint64_t soFar = 0;
    for (Point& point : m_points) {
        soFar += point.amount;
        point.amount = soFar;
    }
}

std::uint64_t ActivitySeries::sumBelow(double position) const {
    const auto after = std::ranges::lower_bound(m_points, position, {}, &Point::position);
    return after == m_points.begin() ? 0 : std::prev(after)->amount;
}

std::uint64_t ActivitySeries::sum(AxisSpan span) const {
    return sumBelow(span.end) - sumBelow(span.begin);
}

ActivityProfile ActivityProfile::of(const Index& index, const ActivityAxis& axis, const std::stop_token& stop) {
    ActivityProfile profile;
    for (const ThreadLogs& thread : index.catalogue().threads()) {
        if (index.has(Capability::Records) && !stop.stop_requested()) {
            addThreadRedo(index, thread, axis, profile.redoBytes);
        }
    }
    addEndings(index.transactions(), axis, profile, stop);
    markDdl(index.changes(), axis, profile, stop);
    markProblems(index, axis, profile);
    for (ActivitySeries* series :
         {&profile.redoBytes, &profile.commits, &profile.rollbacks, &profile.partialRollbacks}) {
        series->seal();
    }
    std::ranges::stable_sort(profile.marks, {}, &ActivityMark::position);
    return profile;
}

} // namespace redoscope
