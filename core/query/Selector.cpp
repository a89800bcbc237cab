#include "core/query/Selector.h"

#include "core/base/Parallel.h"
#include "core/changes/ChangeReader.h"
#include "core/query/FilterSieve.h"

#include <algorithm>
#include <numeric>

namespace redoscope {

struct Selector::State {
    State(const Selection& wanted, ChangeReader& changeReader)
        : selection(wanted), reader(changeReader), tables(reader.index(), reader.dictionary()),
          sieve(selection.filter, reader, tables) {}

    bool isOwn(ChangeId id) {
        const Index& index = reader.index();
        if (index.changes().operation(id) == Operation::Ddl) {
            return isOraclesOwn(index.changes()[id], index, reader.dictionary());
        }
        const std::optional<bool> byTable = tables.of(id).oraclesOwn;
        return byTable ? *byTable
                       : index.transactions().flags(index.changes().transaction(id)).has(TransactionFlag::Recursive);
    }

    const Selection& selection;
    ChangeReader& reader;
    TableCache tables;
    FilterSieve sieve;
};

Selector::Selector(const Selection& selection, ChangeReader& reader)
    : m_state(std::make_unique<State>(selection, reader)) {}

Selector::~Selector() = default;

SelectorCounts Selector::narrow(std::vector<ChangeId>& changes) {
    const Selection& selection = m_state->selection;
    const Index& index = m_state->reader.index();
    const auto keepIf = [&](auto passes) {
        return static_cast<std::uint32_t>(std::erase_if(changes, [&](ChangeId id) { return !passes(id); }));
    };

    SelectorCounts counts;
    keepIf([&](ChangeId id) { return selection.lists(id, index.changes()); });
    counts.listed = static_cast<std::uint32_t>(changes.size());
    if (selection.range != RedoRange{} || selection.hasPicks() || selection.committedOnly) {
        keepIf([&](ChangeId id) { return selection.covers(id, index); });
    }
    m_state->sieve.narrow(changes);
    if (!selection.includeOraclesOwn) {
        counts.hiddenOwn = keepIf([&](ChangeId id) { return !m_state->isOwn(id); });
    }
    return counts;
}

struct ParallelSelector::Worker {
    Worker(const Index& index, const Dictionary& dictionary, const Selection& selection)
        : reader(index, dictionary), selector(selection, reader) {}

    ChangeReader reader;
    Selector selector;
    std::vector<ChangeId> changes;
};

ParallelSelector::ParallelSelector(const Index& index, const Dictionary& dictionary, Selection selection)
    : m_selection(std::move(selection)) {
    for (unsigned worker = 0; worker < workerCount(); ++worker) {
        m_workers.push_back(std::make_unique<Worker>(index, dictionary, m_selection));
    }
}

ParallelSelector::~ParallelSelector() = default;

SelectorCounts ParallelSelector::select(std::uint32_t first, std::uint32_t end, std::vector<ChangeId>& selected,
                                        const std::stop_token& stop) {
    struct Share {
        SelectorCounts counts;
        std::vector<ChangeId> changes;
    };
    std::vector<Share> shares((std::size_t{end} - first + Selector::bestCount - 1) / Selector::bestCount);
    const auto selectShare = [&](unsigned number, std::size_t share) {
        Worker& worker = *m_workers[number];
        auto row = static_cast<std::uint32_t>(first + share * Selector::bestCount);
        worker.changes.resize(std::min(end - row, Selector::bestCount));
        std::ranges::generate(worker.changes, [&row] { return ChangeId{row++}; });
        shares[share].counts = worker.selector.narrow(worker.changes);
        shares[share].changes = worker.changes;
    };
    runInParallel(shares.size(), selectShare, stop);

    const auto addSize = [](std::size_t sum, const Share& share) { return sum + share.changes.size(); };
    if (selected.empty()) {
        selected.reserve(std::accumulate(shares.begin(), shares.end(), std::size_t{}, addSize));
    }
    SelectorCounts counts;
    for (const Share& share : shares) {
        counts.listed += share.counts.listed;
        counts.hiddenOwn += share.counts.hiddenOwn;
        selected.insert(selected.end(), share.changes.begin(), share.changes.end());
    }
    return counts;
}

} // namespace redoscope
