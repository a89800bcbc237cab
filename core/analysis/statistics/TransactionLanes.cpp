#include "core/analysis/statistics/TransactionLanes.h"

#include "core/model/index/Index.h"

#include <algorithm>
#include <functional>

namespace redoscope {
namespace {

using Bar = TransactionLanes::Bar;

Scn latestScn(const Index& index) {
    const TransactionTable& transactions = index.transactions();
    const std::uint32_t ticks = index.clock().size();
    Scn latest = ticks > 0 ? index.clock()[ticks - 1].scn : Scn{};
    // Behind the last one to end, there are only those that never do.
    for (std::uint32_t place = transactions.settledCount(); place > 0; --place) {
        const TransactionEntry entry = transactions[transactions.settled(place - 1)];
        latest = std::max(latest, entry.lastScn);
        if (entry.outcome != Outcome::Open) {
            break;
        }
    }
    return latest;
}

void keepLongestBeside(std::vector<Bar>& bars, const Bar& own, std::size_t most) {
    const auto overlap = [&](const Bar& bar) {
        return toNumber(std::min(bar.lastScn, own.lastScn)) - toNumber(std::max(bar.firstScn, own.firstScn));
    };
    if (bars.size() > most) {
        std::ranges::nth_element(bars, bars.begin() + static_cast<std::ptrdiff_t>(most), std::greater{}, overlap);
        bars.resize(most);
    }
}

} // namespace

TransactionLanes TransactionLanes::of(const Index& index, TransactionId transaction, const Options& options,
                                      const std::stop_token& stop) {
    const TransactionTable& transactions = index.transactions();
    const Scn latest = latestScn(index);
    const auto barOf = [&](TransactionId id, const TransactionEntry& entry) {
        const Scn last = entry.outcome == Outcome::Open ? std::max(latest, entry.lastScn) : entry.lastScn;
        return Bar{id, entry.firstScn, std::max(last, entry.firstScn)};
    };
    const Bar own = barOf(transaction, transactions[transaction]);
    TransactionLanes result{.bars = {own}};

    std::vector<Bar> others;
    for (std::uint32_t place = 0, count = transactions.settledCount(); place < count && !stop.stop_requested();
         ++place) {
        const TransactionId id = transactions.settled(place);
        const TransactionEntry entry = transactions[id];
        const Bar bar = barOf(id, entry);
        if (id != transaction && bar.firstScn <= own.lastScn && bar.lastScn >= own.firstScn &&
            (options.includeRecursive || !entry.flags.has(TransactionFlag::Recursive))) {
            ++result.concurrent;
            others.push_back(bar);
            if (others.size() > std::size_t{2} * options.mostBars) {
                keepLongestBeside(others, own, options.mostBars);
            }
        }
    }
    keepLongestBeside(others, own, options.mostBars);
    std::ranges::sort(others, {}, [](const Bar& bar) { return std::pair(bar.firstScn, bar.transaction); });

    std::vector<Scn> busyUntil{infiniteScn};
    for (Bar& bar : others) {
        const auto vacant = std::ranges::find_if(busyUntil, [&](Scn until) { return until < bar.firstScn; });
        bar.lane = static_cast<std::uint32_t>(vacant - busyUntil.begin());
        if (bar.lane < options.mostLanes) {
            busyUntil.resize(std::max<std::size_t>(busyUntil.size(), bar.lane + 1));
            busyUntil[bar.lane] = bar.lastScn;
            result.bars.push_back(bar);
        }
    }
    result.lanes = static_cast<std::uint32_t>(busyUntil.size());
    return result;
}

} // namespace redoscope
