#include "ui/document/Listing.h"

#include "ui/document/Document.h"
#include "ui/document/ViewState.h"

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

std::optional<std::uint32_t> Listing::rowOf(TransactionId transaction) const {
    const std::uint32_t number = toNumber(transaction);
    if (number >= m_transactionRows.size() || m_transactionRows[number] == 0) {
        return std::nullopt;
    }
    return m_transactionRows[number] - 1;
}

void Listing::restart() {
    m_job.cancel();
    Q_EMIT aboutToRestart();
    m_snapshot = m_document.snapshot();
    m_changes = {};
    m_transactions = {};
    m_transactionRows = {};
    m_counts = {};
    m_scanning = false;
    m_complete = !m_document.hasLogs();
    m_scan = m_complete ? nullptr : std::make_shared<ListingScan>(m_snapshot, m_state.shown());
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
    for (const std::uint32_t change : batch.changes) {
        m_changes.append(change);
    }
    for (const std::uint32_t place : batch.transactions) {
        m_transactions.append(place);
        const std::size_t number = toNumber(m_snapshot.index->transactions().settled(place));
        m_transactionRows.resize(std::max(m_transactionRows.size(), number + 1));
        m_transactionRows[number] = m_transactions.size();
    }
    m_counts = batch.counts;
    Q_EMIT advanced();
}

} // namespace redoscope::ui
