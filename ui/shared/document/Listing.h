#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/ListingScan.h"

namespace redoscope::ui {

class Document;
class ViewState;

/// Which changes and transactions pass the shared filter. Rows are found on a worker and arrive in batches.
class Listing : public QObject {
    Q_OBJECT

public:
    Listing(const Document& document, const ViewState& state);

    /// What the rows refer to.
    const Snapshot& snapshot() const { return m_snapshot; }
    const RowSet& changes() const { return m_changes; }
    /// The listed ones, as places among the settled transactions, and so in commit order.
    const RowSet& transactions() const { return m_transactions; }
    std::optional<std::uint32_t> rowOf(TransactionId transaction) const;
    /// Null unless the scan has worked it out: see NetEffects.
    std::shared_ptr<const RowSet> netEffectOf(TransactionId transaction) const;

    const ListingCounts& counts() const { return m_counts; }
    /// Why the filter does not fit the tables in the logs. Nothing is listed then.
    const std::optional<FilterError>& filterFault() const { return m_filterFault; }
    /// No more rows will come.
    bool isComplete() const { return m_complete; }

Q_SIGNALS:
    void aboutToRestart();
    /// There are no rows now.
    void restarted();
    /// There may be more rows, other counts, or no more to come.
    void advanced();

private:
    /// Its place among the settled transactions, whether it is listed or not.
    std::optional<std::uint32_t> placeOf(TransactionId transaction) const;
    void restart();
    void scanOn();
    void take(const ListingBatch& batch, bool indexWasFinal);

    const Document& m_document;
    const ViewState& m_state;
    Snapshot m_snapshot;
    RowSet m_changes;
    RowSet m_transactions;
    NetEffects m_netEffects;
    ListingCounts m_counts;
    std::optional<FilterError> m_filterFault;
    std::shared_ptr<ListingScan> m_scan;
    bool m_scanning = false;
    bool m_complete = true;
    JobSlot m_job;
};

} // namespace redoscope::ui
