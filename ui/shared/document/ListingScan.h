#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/analysis/filter/Selector.h"
#include "core/analysis/statistics/TransactionPreset.h"
#include "core/model/changes/ChangeReader.h"
#include "ui/shared/document/RowSet.h"
#include "ui/shared/document/Snapshot.h"

#include <chrono>
#include <map>
#include <stop_token>

namespace redoscope::ui {

struct ListingCounts {
    /// What would be listed with no filter, system changes included.
    std::uint32_t changes = 0;
    std::uint32_t transactions = 0;
    /// Changes that pass the filter, and are hidden only because they are system changes.
    std::uint32_t hiddenSystem = 0;
    /// How many of the listed transactions are of each TransactionPreset.
    std::array<std::uint32_t, transactionPresets.size()> byPreset{};
    /// How much of what is indexed has been filtered.
    int percentDone = 0;
};

/// Whether it has changes that were undone, or compensations.
bool hasTakenBack(const TransactionEntry& transaction);
/// The places of the members that are neither undone nor compensations.
RowSet standingMembers(const TransactionEntry& transaction, const TransactionTable& table, const ChangeTable& changes);

/// What standingMembers() gives for those transactions for which it would take too long on the GUI thread.
using NetEffects = std::map<TransactionId, std::shared_ptr<const RowSet>>;

/// The rows that one step of a scan adds.
struct ListingBatch {
    std::vector<ChangeId> changes;
    /// As places among the settled transactions.
    std::vector<std::uint32_t> transactions;
    /// Only if the net effect is asked for.
    NetEffects netEffects;
    /// These count the whole scan so far, not only this step.
    ListingCounts counts;
    /// The scan has seen all that the index held.
    bool caughtUp = false;
    /// Set if the filter does not fit the tables; there are no rows then.
    std::optional<FilterError> filterFault;
};

/// Applies a selection to an index that may still be growing, in short steps. One thread at a time may use it.
class ListingScan {
public:
    /// `typed` is the user's part of the selection's filter. Nothing is listed unless it fits the tables.
    ListingScan(Snapshot snapshot, Selection selection, Filter typed = {});

    /// After a stop, the scan is useless.
    ListingBatch step(const std::stop_token& stop);

private:
    void takeChanges(ListingBatch& batch, std::uint32_t limit, const std::stop_token& stop);
    void takeTransactions(ListingBatch& batch, std::uint32_t limit, const std::stop_token& stop);
    bool isShown(TransactionId id, const TransactionEntry& entry);

    Snapshot m_snapshot;
    Selection m_selection;
    /// The user's filter, until it has been found to fit the tables.
    Filter m_unchecked;
    ChangeReader m_reader;
    /// Made by the first step, and so not on the GUI thread.
    std::optional<ParallelSelector> m_selector;
    /// How many changes are selected between two readings of the clock.
    std::uint32_t m_stride;
    RowSet m_shown;
    std::uint32_t m_nextChange = 0;
    ListingCounts m_counts;
};

} // namespace redoscope::ui
