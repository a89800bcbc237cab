#pragma once

#include "core/analysis/history/DroppedColumn.h"
#include "core/output/rows/RowGatherer.h"

#include <mutex>

namespace redoscope {

/// What the questions to one RowRecovery share. Only the holder of a Turn may use it.
struct RecoveryState {
    RecoveryState(const Index& logs, const Dictionary& names) : index(logs), dictionary(names) {}

    /// The sole use of the state, with an empty plan. A stop ends the wait for it, and then it is false.
    using Turn = std::unique_lock<std::timed_mutex>;
    Turn takeTurn(const std::stop_token& stop);
    /// The table has to have row changes. Null if it was stopped.
    const TableSurvey* surveyOf(const KnownTable& table);

    const Index& index;
    const Dictionary& dictionary;
    std::timed_mutex mutex;
    ScriptOptions options;
    ScriptProgress progress{options, {}};
    std::unique_ptr<Planning> planning;
    std::unique_ptr<KnownTables> tables;
    std::unique_ptr<TransactionEnds> ends;
    std::map<const KnownTable*, TableSurvey> surveys;
};

/// What a PastRows consists of.
struct RowsState {
    /// A row by its ROWID, to find the key of a dropped value.
    struct Address {
        RowId rowId;
        RowPlace place;
    };

    std::shared_ptr<RecoveryState> recovery;
    RowsRequest request;
    RowsFacts facts;
    Verdict verdict;
    /// The problems of the logs and dictionaries that are worse than a notice.
    Problems inputProblems;
    /// These are null after a refusal.
    const KnownTable* table = nullptr;
    std::unique_ptr<RowShape> shape;

    RowGatherer::Terms terms;
    /// One for each row, except for a dropped column.
    BulkVector<RowPlace> places;
    /// The steps of deleted rows that need no timeline, since their DELETE tells all.
    BulkVector<RowStep> deletes;

    std::optional<DroppedColumn> dropped;
    /// Sorted by ROWID.
    BulkVector<Address> addresses;
};

/// Fills in all but `recovery` and `request`, which have to be set. The caller holds a Turn.
void selectRows(RowsState& rows);

/// Keeps the rows that pass RowsRequest::shownValues.
void keepShownValues(const std::shared_ptr<RowsState>& rows);

} // namespace redoscope
