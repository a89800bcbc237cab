#include "ui/shared/document/Listing.h"

#include "core/base/Search.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/ViewState.h"

namespace redoscope::ui {

Listing::Listing(const Document& document, const ViewState& state)
    : m_document(document), m_state(state), m_snapshot(document.snapshot()) {
    connect(&state, &ViewState::criteriaChanged, this, &Listing::restart);
    connect(&document, &Document::logsReplaced, this, &Listing::restart);
    connect(&document, &Document::dictionaryReplaced, this, &Listing::restart);
    // Rows that were shown early were judged before their transactions had ended.
    connect(&document, &Document::indexingEnded, this, &Listing::restart);
    connect(&document, &Document::activityChanged, this, &Listing::scanOn);
}

std::optional<std::uint32_t> Listing::placeOf(TransactionId transaction) const {
    if (m_snapshot.index == nullptr) {
        return std::nullopt;
    }
    const TransactionTable& table = m_snapshot.index->transactions();
    if (toNumber(transaction) >= table.size() || !table.isSettled(transaction)) {
        return std::nullopt;
    }
    // Members are stored in the order of settling, so only transactions without any share their start with another.
    const std::uint32_t count = table.settledCount();
    const std::uint32_t start = table[transaction].members.first;
    const auto isEarlier = [&](std::uint32_t place) { return table[table.settled(place)].members.first < start; };
    for (std::uint32_t place = partitionPoint(count, isEarlier); place < count; ++place) {
        if (table.settled(place) == transaction) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<std::uint32_t> Listing::rowOf(TransactionId transaction) const {
    const auto place = placeOf(transaction);
    return place ? m_transactions.rowOf(*place) : std::nullopt;
}

std::shared_ptr<const RowSet> Listing::netEffectOf(TransactionId transaction) const {
    const auto known = m_netEffects.find(transaction);
    return known != m_netEffects.end() ? known->second : nullptr;
}

void Listing::restart() {
    m_job.cancel();
    Q_EMIT aboutToRestart();
    m_snapshot = m_document.snapshot();
    m_changes = {};
    m_transactions = {};
    m_netEffects = {};
    m_counts = {};
    m_filterFault.reset();
    m_scanning = false;
    m_complete = !m_document.hasLogs();
    m_scan = m_complete ? nullptr : makeFreedAside<ListingScan>(m_snapshot, m_state.shown(), m_state.filter());
    Q_EMIT restarted();
    scanOn();
    Q_EMIT advanced();
}

void Listing::scanOn() {
    if (m_scanning || m_complete) {
        return;
    }
    m_scanning = true;
    m_job.start([this, scan = m_scan, indexIsFinal = !m_document.isIndexing()](const Job& job) {
        job.post([this, batch = scan->step(job.stopToken()), indexIsFinal] { take(batch, indexIsFinal); });
    });
}

void Listing::take(const ListingBatch& batch, bool indexWasFinal) {
    m_scanning = false;
    m_complete = batch.caughtUp && indexWasFinal;
    if (!batch.caughtUp) {
        scanOn();
    }
    for (const ChangeId change : batch.changes) {
        m_changes.append(toNumber(change));
    }
    for (const std::uint32_t place : batch.transactions) {
        m_transactions.append(place);
    }
    m_netEffects.insert(batch.netEffects.begin(), batch.netEffects.end());
    m_counts = batch.counts;
    m_filterFault = batch.filterFault;
    Q_EMIT advanced();
}

} // namespace redoscope::ui
