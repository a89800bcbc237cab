#pragma once

#include "core/analysis/TransactionPreset.h"
#include "core/changes/ChangeReader.h"
#include "core/query/Selection.h"
#include "ui/document/RowSet.h"
#include "ui/document/Snapshot.h"

#include <chrono>
#include <stop_token>

namespace redoscope::ui {

struct ListingCounts {
    /// What would be listed with no filter, Oracle's own included.
    std::uint32_t changes = 0;
    std::uint32_t transactions = 0;
    /// Changes that pass the filter, and are hidden only because they are Oracle's own.
    std::uint32_t hiddenOwn = 0;
    /// How many of the listed transactions are of each TransactionPreset.
    std::array<std::uint32_t, transactionPresets.size()> byPreset{};
    /// Of the work of filtering what has been indexed.
    int percentDone = 0;
};

/// The rows that one step of a scan adds.
struct ListingBatch {
    std::vector<std::uint32_t> changes;
    /// As places among the settled transactions.
    std::vector<std::uint32_t> transactions;
    /// Of the whole scan so far.
    ListingCounts counts;
    /// It has seen all that the index held.
    bool caughtUp = false;
};

/// Applies a selection to an index that may still be growing, in short steps. One thread at a time may use it.
class ListingScan {
public:
    ListingScan(Snapshot snapshot, Selection selection);

    ListingBatch step(const std::stop_token& stop);

private:
    void takeChange(ChangeId change, ListingBatch& batch);
    void takeTransactions(ListingBatch& batch, std::uint32_t limit);

    Snapshot m_snapshot;
    Selection m_selection;
    Selection m_withOraclesOwn;
    ChangeReader m_reader;
    RowSet m_shown;
    std::uint32_t m_nextChange = 0;
    ListingCounts m_counts;
};

} // namespace redoscope::ui
