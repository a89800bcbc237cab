#include "ui/document/ListingScan.h"

#include "core/changes/Names.h"

namespace redoscope::ui {
namespace {

// A step ends at whichever comes first, so that rows appear soon and the GUI thread takes them in small helpings.
constexpr std::chrono::milliseconds stepDuration{80};
constexpr std::uint32_t rowsPerStep = 1U << 18;
constexpr std::uint32_t rowsPerClockReading = 64;

} // namespace

ListingScan::ListingScan(Snapshot snapshot, Selection selection)
    : m_snapshot(std::move(snapshot)), m_selection(std::move(selection)), m_withOraclesOwn(m_selection),
      m_reader(*m_snapshot.index, *m_snapshot.dictionary) {
    m_withOraclesOwn.includeOraclesOwn = true;
}

ListingBatch ListingScan::step(const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + stepDuration;
    const std::uint32_t settled = m_snapshot.index->transactions().settledCount();
    const std::uint32_t changes = m_snapshot.index->changes().size();

    ListingBatch batch;
    for (std::uint32_t done = 1; m_nextChange < changes && done <= rowsPerStep && !stop.stop_requested(); ++done) {
        takeChange(ChangeId{m_nextChange++}, batch);
        if (done % rowsPerClockReading == 0 && std::chrono::steady_clock::now() > deadline) {
            break;
        }
    }
    takeTransactions(batch, m_counts.transactions + std::min(settled - m_counts.transactions, rowsPerStep));

    m_counts.percentDone = changes == 0 ? 100 : static_cast<int>(std::uint64_t{m_nextChange} * 100 / changes);
    batch.counts = m_counts;
    batch.caughtUp = m_nextChange == changes && m_counts.transactions == settled;
    return batch;
}

void ListingScan::takeChange(ChangeId change, ListingBatch& batch) {
    static const Selection everything;
    if (!isSelected(change, everything, m_reader)) {
        return;
    }
    ++m_counts.changes;
    if (!isSelected(change, m_withOraclesOwn, m_reader)) {
        return;
    }
    const Index& index = *m_snapshot.index;
    if (!m_selection.includeOraclesOwn && isOraclesOwn(index.changes()[change], index, *m_snapshot.dictionary)) {
        ++m_counts.hiddenOwn;
        return;
    }
    m_shown.append(toNumber(change));
    batch.changes.push_back(toNumber(change));
}

void ListingScan::takeTransactions(ListingBatch& batch, std::uint32_t limit) {
    const TransactionTable& transactions = m_snapshot.index->transactions();
    for (std::uint32_t& place = m_counts.transactions; place < limit; ++place) {
        const TransactionId id = transactions.settled(place);
        const TransactionEntry entry = transactions[id];
        const std::uint32_t members = entry.members.count;
        if (members > 0 && toNumber(transactions.member(entry, members - 1)) >= m_nextChange) {
            return;
        }
        // The verdicts on its changes are reused, since a filter on values reads the logs.
        bool shown = m_selection.filter.isEmpty() && isSelected(id, m_selection, m_reader);
        for (std::uint32_t member = 0; member < members && !shown; ++member) {
            shown = m_shown.contains(toNumber(transactions.member(entry, member)));
        }
        if (shown) {
            batch.transactions.push_back(place);
            for (const TransactionPreset preset : transactionPresets) {
                m_counts.byPreset[toNumber(preset)] += matches(preset, entry, transactions) ? 1U : 0U;
            }
        }
    }
}

} // namespace redoscope::ui
