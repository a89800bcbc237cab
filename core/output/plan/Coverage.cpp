#include "core/base/Text.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>

namespace redoscope {

namespace {

/// The newest SCN and time of any record that the index keeps track of.
LogsEnd newestRecord(const Index& index) {
    LogsEnd end;
    const auto reach = [&end](Scn scn, RedoTime time) { end = {std::max(end.scn, scn), std::max(end.time, time)}; };
    if (const std::uint32_t count = index.changes().size(); count > 0) {
        reach(index.changes().scn(ChangeId{count - 1}), index.changes().time(ChangeId{count - 1}));
    }
    if (const std::uint32_t count = index.clock().size(); count > 0) {
        reach(index.clock()[count - 1].scn, index.clock()[count - 1].time);
    }
    // Those that never end are at the back, and the last commit is just before them.
    for (std::uint32_t place = index.transactions().settledCount(); place-- > 0;) {
        const TransactionEntry entry = index.transactions()[index.transactions().settled(place)];
        reach(entry.lastScn, entry.lastTime);
        if (entry.outcome == Outcome::Committed || entry.outcome == Outcome::RolledBack) {
            break;
        }
    }
    return end;
}

void judgeThread(const Catalogue& catalogue, const ThreadLogs& thread, const RedoRange& needed, Verdict& verdict) {
    const LogHeader& first = catalogue.log(thread.entries.front().log).header;
    const LogHeader& last = catalogue.log(thread.entries.back().log).header;
    if ((needed.firstScn < first.firstScn || needed.firstTime < first.firstTime) && first.sequence > 1) {
        verdict.add(problems::threadBeginsLate, {thread.thread, first.sequence - 1});
    }
    if (last.nextScn != infiniteScn &&
        (needed.lastScn > last.nextScn || needed.lastTime > last.nextTime.value_or(needed.lastTime))) {
        verdict.add(problems::threadEndsEarly, {thread.thread, last.sequence + 1});
    }
}

/// The redo that must be there: that between the bounds, and that of the selected work. An end that nothing asks for
/// lies where no log can miss it.
RedoRange neededRange(const Selection& selection, const std::optional<RedoRange>& span) {
    const RedoRange all;
    const RedoRange bounds = selection.hasPicks() ? all : selection.range;
    return {
        std::min(bounds.firstScn != all.firstScn ? bounds.firstScn : infiniteScn, span ? span->firstScn : infiniteScn),
        std::max(bounds.lastScn != all.lastScn ? bounds.lastScn : Scn{}, span ? span->lastScn : Scn{}),
        bounds.firstTime != all.firstTime ? bounds.firstTime : all.lastTime,
        bounds.lastTime != all.lastTime ? bounds.lastTime : all.firstTime};
}

void judgeThreads(const Catalogue& catalogue, const Dictionary& dictionary, const RedoRange& needed, Verdict& verdict) {
    std::set<std::uint16_t> absent;
    for (const auto& source : dictionary.sources()) {
        absent.insert(source->origin.threads.begin(), source->origin.threads.end());
    }
    // Oracle numbers threads from 1, so a higher one shows the lower ones, unless a dictionary knows better.
    const bool areKnown = !absent.empty();
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (std::uint16_t lower = 1; lower < thread.thread && !areKnown; ++lower) {
            absent.insert(lower);
        }
        judgeThread(catalogue, thread, needed, verdict);
    }
    std::ranges::for_each(catalogue.threads(), [&](const ThreadLogs& thread) { absent.erase(thread.thread); });
    std::vector<std::string> numbers;
    std::ranges::transform(absent, std::back_inserter(numbers),
                           [](std::uint16_t thread) { return std::to_string(thread); });
    if (!numbers.empty()) {
        verdict.add(problems::threadAbsent, {abbreviated(join(numbers, ", "), 100)});
    }
}

void judgeInputs(Planning& planning, Problems faults) {
    planning.plan.inputProblems = planning.index.problems();
    for (Problems* list : {&faults, &planning.plan.inputProblems}) {
        std::ranges::copy(planning.options.dictionaryProblems, std::back_inserter(*list));
        std::erase_if(*list, [](const Problem& problem) { return problem.kind->severity == Severity::Notice; });
    }
    if (!faults.empty()) {
        planning.plan.verdict.add(problems::faultyInput, {faults.size(), faults.front().toMessage()});
    }
}

} // namespace

LogsEnd endOfLogs(const Index& index) {
    const Catalogue& catalogue = index.catalogue();
    const LogsEnd newest = newestRecord(index);
    if (!index.has(Capability::LogHeaders) || catalogue.threads().empty()) {
        return newest;
    }
    LogsEnd end{infiniteScn, RedoRange{}.lastTime, true};
    for (const ThreadLogs& thread : catalogue.threads()) {
        const LogFile& last = catalogue.log(thread.entries.back().log);
        const bool isClosed = last.header.nextScn != infiniteScn;
        end.scn = std::min(end.scn, isClosed ? Scn{toNumber(last.header.nextScn) - 1} : newest.scn);
        end.time = std::min(end.time, last.header.nextTime.value_or(newest.time));
        end.isOnline = end.isOnline && last.state == LogState::Open;
    }
    return end;
}

void judgeCoverage(Planning& planning, const Selection& selection, Problems logProblems) {
    ScriptPlan& plan = planning.plan;
    if (planning.index.has(Capability::LogHeaders)) {
        judgeThreads(planning.index.catalogue(), planning.dictionary, neededRange(selection, plan.span), plan.verdict);
    }
    judgeInputs(planning, std::move(logProblems));
    if (planning.options.isUndo() && plan.span) {
        const auto gap = planning.timeline.losses().firstGapAfter(plan.span->firstScn);
        plan.verdict.checkedUntil = std::min(planning.logsEnd.scn, gap.value_or(infiniteScn));
    }
}

} // namespace redoscope
