#pragma once

#include "core/analysis/history/DroppedColumn.h"
#include "core/output/rows/RowGatherer.h"

#include <mutex>

namespace redoscope {

/// What the questions to one RowRecovery share. Only the holder of the mutex may use the rest.
struct RecoveryState {
    RecoveryState(const Index& logs, const Dictionary& names) : index(logs), dictionary(names) {}

    /// Empties the plan for another question. False if it was stopped before all was ready.
    bool begin(const std::stop_token& stop);
    /// The table has to have row changes. Null if it was stopped.
    const TableSurvey* surveyOf(const KnownTable& table);

    const Index& index;
    const Dictionary& dictionary;
    std::mutex mutex;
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

/// Fills in all but `recovery` and `request`, which have to be set. The caller holds the mutex, and has called begin().
void selectRows(RowsState& rows);

/// Keeps the rows that pass RowsRequest::shownValues.
void keepShownValues(const std::shared_ptr<RowsState>& rows);

} // namespace redoscope
