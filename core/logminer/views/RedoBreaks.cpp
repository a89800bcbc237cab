#include "core/logminer/views/RedoBreaks.h"

#include "core/base/Text.h"
#include "core/redo/log/LogProblems.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace redoscope::logminer {
namespace {

bool skipsRedo(const Problem& problem) {
    using namespace problems;
    constexpr std::array kinds{&badChecksum,    &zeroedBlock,      &badBlockHeader,  &staleBlock,     &overwrittenBlock,
                               &blocksVanished, &blocksUnreadable, &badRecordLength, &recordBoundary, &recordCut,
                               &badVectors,     &scnOutOfRange,    &blocksMissing};
    return problem.block && std::ranges::find(kinds, problem.kind) != kinds.end();
}

void addDamage(const Problem& problem, const LogFile& log, std::vector<RedoBreak>& breaks) {
    const std::uint32_t first = *problem.block;
    const std::uint32_t count = parseInteger<std::uint32_t>(problem.arguments.front().text()).value_or(1);
    std::string description = fmt::format("corrupt blocks {} to {} skipped", first, first + std::max(count, 1U) - 1);
    if (problem.occurrences > 1) {
        description += fmt::format(", and {} later stretches", problem.occurrences - 1);
    }
    breaks.push_back({log.header.firstScn, log.header.firstTime, log.id, first, std::move(description)});
}

/// Moves each damage from the start of its log up to the last change or transaction end before it.
void placeDamage(const Index& index, std::vector<RedoBreak>& breaks) {
    std::map<std::pair<LogId, std::uint32_t>, RedoBreak*> damages;
    for (RedoBreak& lost : breaks) {
        damages[{lost.log, *lost.block}] = &lost;
    }
    const auto note = [&](RecordPosition position, Scn scn, RedoTime time) {
        const auto next = damages.upper_bound({position.log, position.block});
        if (next != damages.end() && next->first.first == position.log && scn >= next->second->scn) {
            next->second->scn = scn;
            next->second->time = time;
        }
    };
    for (std::uint32_t id = 0; id < index.changes().size(); ++id) {
        const ChangeEntry change = index.changes()[ChangeId{id}];
        note(change.position, change.scn, change.time);
    }
    for (std::uint32_t place = 0; place < index.transactions().settledCount(); ++place) {
        const TransactionEntry transaction = index.transactions()[index.transactions().settled(place)];
        note(transaction.lastRecord, transaction.lastScn, transaction.lastTime);
    }
    const RedoBreak* earlier = nullptr;
    for (const auto& [place, lost] : damages) {
        if (earlier != nullptr && earlier->log == lost->log && earlier->scn > lost->scn) {
            lost->scn = earlier->scn;
            lost->time = earlier->time;
        }
        earlier = lost;
    }
}

} // namespace

std::string describeGap(const LogHeader& before, const LogHeader& after) {
    const std::uint32_t first = before.incarnation == after.incarnation ? before.sequence + 1 : 1;
    if (after.sequence <= first) {
        return fmt::format("Missing redo for thread number {}, before sequence number {}", after.thread,
                           after.sequence);
    }
    return fmt::format("Missing log file(s) for thread number {}, sequence number(s) {} to {}", after.thread, first,
                       after.sequence - 1);
}

std::vector<RedoBreak> findBreaks(const Index& index) {
    const Catalogue& catalogue = index.catalogue();
    std::vector<RedoBreak> breaks;
    for (const Problem& problem : index.problems()) {
        const auto log = skipsRedo(problem) ? std::ranges::find(catalogue.logs(), problem.file, &LogFile::name)
                                            : catalogue.logs().end();
        if (log != catalogue.logs().end()) {
            addDamage(problem, *log, breaks);
        }
    }
    for (const LogFile& log : catalogue.logs()) {
        if (log.truncated && catalogue.role(log.id) == LogRole::Read) {
            breaks.push_back({log.header.firstScn, log.header.firstTime, log.id, log.endBlock,
                              fmt::format("the file is cut short before block {}", log.endBlock)});
        }
    }
    if (!breaks.empty()) {
        placeDamage(index, breaks);
    }
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (std::size_t i = 1; i < thread.entries.size(); ++i) {
            const LogHeader& before = catalogue.log(thread.entries[i - 1].log).header;
            const LogHeader& after = catalogue.log(thread.entries[i].log).header;
            if (thread.entries[i].afterGap) {
                breaks.push_back({std::min(before.nextScn, Scn{toNumber(after.firstScn) - 1}),
                                  before.nextTime.value_or(after.firstTime), thread.entries[i].log, std::nullopt,
                                  describeGap(before, after)});
            }
        }
    }
    std::ranges::stable_sort(breaks, {}, [](const RedoBreak& lost) { return std::pair(lost.scn, lost.block); });
    return breaks;
}

} // namespace redoscope::logminer
