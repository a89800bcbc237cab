#include "core/analysis/filter/Selector.h"

#include "core/analysis/filter/FilterSieve.h"
#include "core/base/os/Parallel.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace redoscope {
namespace {

/// Some of Selector::bestCount changes in a row, as bits. A list would cost more in fresh memory than filtering does.
class ChangeMarks {
public:
    /// The changes ascend, and none is before `first`.
    void mark(std::uint32_t first, const std::vector<ChangeId>& changes) {
        m_first = first;
        m_size = changes.size();
        auto next = changes.begin();
        for (std::uint64_t& word : m_words) {
            std::uint64_t bits = 0;
            for (; next != changes.end() && toNumber(*next) - first < wordBits; ++next) {
                bits |= std::uint64_t{1} << (toNumber(*next) - first);
            }
            word = bits;
            first += wordBits;
        }
    }

    std::size_t size() const { return m_size; }

    void appendTo(std::vector<ChangeId>& changes) const {
        changes.resize(changes.size() + m_size);
        auto next = changes.end() - static_cast<std::ptrdiff_t>(m_size);
        std::uint32_t first = m_first;
        for (std::uint64_t bits : m_words) {
            for (; bits != 0; bits &= bits - 1) {
                *next++ = ChangeId{first + static_cast<std::uint32_t>(std::countr_zero(bits))};
            }
            first += wordBits;
        }
    }

private:
    static constexpr std::uint32_t wordBits = 64;

    std::uint32_t m_first = 0;
    std::size_t m_size = 0;
    std::array<std::uint64_t, Selector::bestCount / wordBits> m_words{};
};

} // namespace

struct Selector::State {
    State(const Selection& wanted, ChangeReader& changeReader)
        : selection(wanted), reader(changeReader), tables(reader.index(), reader.dictionary()),
          sieve(selection.filter.root(), reader, tables) {}

    /// Returns how many it dropped.
    [[gnu::flatten]] std::uint32_t dropSystemChanges(std::vector<ChangeId>& changes) {
        const Index& index = reader.index();
        ChangeCursor keys(index.changes());
        return keepIf(changes, [&](ChangeId id) {
            if (keys.operation(id) == Operation::Ddl || keys.flags(id).has(ChangeFlag::InSystemTablespace)) {
                return !isSystemChange(index.changes()[id], index, reader.dictionary());
            }
            const std::optional<bool> byTable = tables.of(id, keys).isSystem;
            return !(byTable ? *byTable
                             : index.transactions().flags(keys.transaction(id)).has(TransactionFlag::Recursive));
        });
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
    SelectorCounts counts;
    ChangeCursor keys(index.changes());
    keepIf(changes, [&](ChangeId id) { return selection.lists(keys.flags(id), keys.operation(id)); });
    counts.listed = static_cast<std::uint32_t>(changes.size());
    if (selection.range != RedoRange{}) {
        keepIf(changes,
               [&, range = selection.range](ChangeId id) { return range.contains(keys.scn(id), keys.time(id)); });
    }
    if (selection.hasPicks() || selection.committedOnly) {
        keepIf(changes, [&](ChangeId id) { return selection.covers(id, index); });
    }
    m_state->sieve.narrow(changes);
    if (!selection.includeSystemChanges) {
        counts.hiddenSystem = m_state->dropSystemChanges(changes);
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
        ChangeMarks changes;
    };
    std::vector<Share> shares((std::size_t{end} - first + Selector::bestCount - 1) / Selector::bestCount);
    const auto selectShare = [&](unsigned number, std::size_t share) {
        Worker& worker = *m_workers[number];
        const auto start = static_cast<std::uint32_t>(first + share * Selector::bestCount);
        worker.changes.resize(std::min(end - start, Selector::bestCount));
        std::ranges::generate(worker.changes, [row = start]() mutable { return ChangeId{row++}; });
        shares[share].counts = worker.selector.narrow(worker.changes);
        shares[share].changes.mark(start, worker.changes);
    };
    runInParallel(shares.size(), selectShare, stop);

    const auto addSize = [](std::size_t sum, const Share& share) { return sum + share.changes.size(); };
    if (selected.empty()) {
        selected.reserve(std::accumulate(shares.begin(), shares.end(), std::size_t{}, addSize));
    }
    SelectorCounts counts;
    for (const Share& share : shares) {
        counts.listed += share.counts.listed;
        counts.hiddenSystem += share.counts.hiddenSystem;
        share.changes.appendTo(selected);
    }
    return counts;
}

} // namespace redoscope
