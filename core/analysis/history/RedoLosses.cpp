#include "core/analysis/history/RedoLosses.h"

#include <algorithm>
#include <map>

namespace redoscope {

RedoLosses::RedoLosses(const Index& index) {
    const Catalogue& catalogue = index.catalogue();
    if (!index.has(Capability::LogHeaders)) {
        // An export tells where its first gap begins, but not where the last ends.
        if (const Scn scn = index.progress().continuousUntil; scn != infiniteScn) {
            m_gaps.push_back({scn});
        }
        return;
    }
    for (const ThreadLogs& thread : catalogue.threads()) {
        addThread(catalogue, thread);
    }
    addDamage(index);
    std::ranges::sort(m_gaps, {}, &Gap::first);
}

void RedoLosses::addThread(const Catalogue& catalogue, const ThreadLogs& thread) {
    const LogHeader* previous = nullptr;
    for (const ThreadLogs::Entry& entry : thread.entries) {
        const LogHeader& header = catalogue.log(entry.log).header;
        if (entry.afterGap && previous != nullptr) {
            // The header of an open log does not tell how far its redo goes.
            const Scn end = previous->nextScn != infiniteScn ? previous->nextScn : previous->firstScn;
            m_gaps.push_back({std::min(end, header.firstScn), header.firstScn,
                              previous->nextTime.value_or(previous->firstTime), header.firstTime});
        }
        previous = &header;
    }
    if (catalogue.threads().size() > 1 && previous != nullptr) {
        m_unevenBefore = std::max(m_unevenBefore, catalogue.log(thread.entries.front().log).header.firstScn);
        m_unevenFrom = std::min(m_unevenFrom, previous->nextScn);
    }
}

void RedoLosses::addDamage(const Index& index) {
    std::map<std::string_view, const LogFile*> logs;
    for (const LogFile& log : index.catalogue().logs()) {
        if (index.catalogue().role(log.id) == LogRole::Read) {
            logs.emplace(log.name(), &log);
        }
    }
    // A problem with a block but no record is damage. Where in the log's SCNs it lies is not known.
    for (const Problem& problem : index.problems()) {
        const auto log = logs.find(problem.file);
        if (log != logs.end() && problem.kind->severity != Severity::Notice &&
            ((problem.block && !problem.record) || log->second->truncated)) {
            const LogHeader& header = log->second->header;
            m_gaps.push_back(
                {header.firstScn, header.nextScn, header.firstTime, header.nextTime.value_or(Gap{}.lastTime)});
        }
    }
}

bool RedoLosses::isBetween(Scn earlier, Scn later) const {
    return earlier < m_unevenBefore || later >= m_unevenFrom || firstGapAfter(earlier).value_or(infiniteScn) <= later;
}

std::optional<Scn> RedoLosses::firstGapAfter(Scn scn) const {
    const auto gap = std::ranges::find_if(m_gaps, [scn](const Gap& candidate) { return candidate.next > scn; });
    return gap != m_gaps.end() ? std::optional(gap->first) : std::nullopt;
}

bool RedoLosses::hasGapAt(RedoTime time, Scn after) const {
    return std::ranges::any_of(
        m_gaps, [&](const Gap& gap) { return gap.next > after && gap.firstTime <= time && time <= gap.lastTime; });
}

} // namespace redoscope
