#include "ui/shared/document/ListingScan.h"

#include "core/base/os/Parallel.h"

namespace redoscope::ui {
namespace {

using Clock = std::chrono::steady_clock;

// A step ends at whichever comes first, so that rows appear soon and the GUI thread takes them in small helpings.
constexpr std::chrono::milliseconds stepDuration{60};
constexpr std::uint32_t changesPerStep = 1U << 19;
constexpr std::uint32_t transactionsPerStep = 1U << 17;

/// The net effect of a smaller transaction is worked out when it is expanded.
constexpr std::uint32_t manyMembers = 1U << 16;

} // namespace

bool hasTakenBack(const TransactionEntry& transaction) {
    return transaction.rollbacks.count > 0 || transaction.undone > 0;
}

RowSet standingMembers(const TransactionEntry& transaction, const TransactionTable& table, const ChangeTable& changes) {
    RowSet standing;
    for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
        if (!changes.flags(table.member(transaction, place)).hasAny({ChangeFlag::Rollback, ChangeFlag::Undone})) {
            standing.append(place);
        }
    }
    return standing;
}

ListingScan::ListingScan(Snapshot snapshot, Selection selection, Filter typed)
    : m_snapshot(std::move(snapshot)), m_selection(std::move(selection)), m_unchecked(std::move(typed)),
      m_reader(*m_snapshot.index, *m_snapshot.dictionary), m_stride(Selector::bestCount * workerCount()) {}

ListingBatch ListingScan::step(const std::stop_token& stop) {
    const std::uint32_t settled = m_snapshot.index->transactions().settledCount();
    const std::uint32_t changes = m_snapshot.index->changes().size();

    ListingBatch batch;
    batch.filterFault = m_unchecked.check(*m_snapshot.index, *m_snapshot.dictionary);
    if (batch.filterFault) {
        batch.counts.percentDone = 100;
        batch.caughtUp = true;
        return batch;
    }
    m_unchecked = {};
    takeChanges(batch, changes, stop);
    takeTransactions(batch, settled, stop);

    m_counts.percentDone = changes == 0 ? 100 : static_cast<int>(std::uint64_t{m_nextChange} * 100 / changes);
    batch.counts = m_counts;
    batch.caughtUp = m_nextChange == changes && m_counts.transactions == settled;
    return batch;
}

void ListingScan::takeChanges(ListingBatch& batch, std::uint32_t limit, const std::stop_token& stop) {
    const auto deadline = Clock::now() + stepDuration;
    if (!m_selector) {
        m_selector.emplace(*m_snapshot.index, *m_snapshot.dictionary, m_selection);
    }
    for (auto start = Clock::now();
         m_nextChange < limit && start < deadline && batch.changes.size() < changesPerStep && !stop.stop_requested();) {
        const std::uint32_t count = std::min(limit - m_nextChange, m_stride);
        const SelectorCounts found = m_selector->select(m_nextChange, m_nextChange + count, batch.changes, stop);
        m_nextChange += count;
        m_counts.changes += found.listed;
        m_counts.hiddenSystem += found.hiddenSystem;

        // A filter on keys is a thousand times faster than one that has to read the logs.
        const auto began = std::exchange(start, Clock::now());
        if (start - began > stepDuration) {
            m_stride = std::max(m_stride / 2, Selector::bestCount * workerCount());
        } else if (start - began < stepDuration / 4 && count == m_stride) {
            m_stride = std::min(m_stride * 2, changesPerStep);
        }
    }
    for (const ChangeId change : batch.changes) {
        m_shown.append(toNumber(change));
    }
}

void ListingScan::takeTransactions(ListingBatch& batch, std::uint32_t limit, const std::stop_token& stop) {
    const TransactionTable& transactions = m_snapshot.index->transactions();
    limit = m_counts.transactions + std::min(limit - m_counts.transactions, transactionsPerStep);
    for (std::uint32_t& place = m_counts.transactions; place < limit && !stop.stop_requested(); ++place) {
        const TransactionId id = transactions.settled(place);
        const TransactionEntry entry = transactions[id];
        const std::uint32_t members = entry.members.count;
        if (members > 0 && toNumber(transactions.member(entry, members - 1)) >= m_nextChange) {
            return;
        }
        if (!isShown(id, entry)) {
            continue;
        }
        batch.transactions.push_back(place);
        for (const TransactionPreset preset : transactionPresets) {
            m_counts.byPreset[toNumber(preset)] += matches(preset, entry, transactions) ? 1U : 0U;
        }
        if (m_selection.committedOnly && members >= manyMembers && hasTakenBack(entry)) {
            batch.netEffects.emplace(
                id, std::make_shared<const RowSet>(standingMembers(entry, transactions, m_snapshot.index->changes())));
        }
    }
}

bool ListingScan::isShown(TransactionId id, const TransactionEntry& entry) {
    // Such a selection asks nothing of changes, so it also takes transactions that have none.
    if (m_selection.filter.isEmpty() && m_selection.includeSystemChanges && !m_selection.hasPicks() &&
        isSelected(id, m_selection, m_reader)) {
        return true;
    }
    // The verdicts on its changes are reused, since a filter on values reads the logs.
    const TransactionTable& transactions = m_snapshot.index->transactions();
    for (std::uint32_t member = 0; member < entry.members.count; ++member) {
        if (m_shown.contains(toNumber(transactions.member(entry, member)))) {
            return true;
        }
    }
    return false;
}

} // namespace redoscope::ui
