#pragma once

#include "core/output/plan/TargetTable.h"
#include "core/output/restore/Restore.h"

namespace redoscope {

/// Where some rows go, and in which columns. A script and the files for SQL*Loader are made from the same plan.
struct RestorePlan {
    /// A primary or unique key of the target.
    struct Key {
        ColumnNumbers numbers;
        /// The same columns, as places in `columns`.
        std::vector<std::size_t> places;
        bool isPrimary = false;
    };

    /// Gives the verdict as far as that needs no row to be read. After a refusal, only `report` is sure to be set.
    RestorePlan(const PastRows& restored, const RestoreOptions& wanted, const std::stop_token& stop);

    const PastRows& rows;
    /// With a flavor, and with nothing that a restore does not heed.
    ScriptOptions options;
    bool creates = false;
    RestoreReport report;

    /// The newest name of the table that the rows are from.
    TableName source;
    bool isOwnTable = false;
    ExistingTable existing;
    /// For a dropped column: the table has another one of that name now.
    bool isColumnNameTaken = false;
    /// The table to create, or else the target as far as it is known. It has no columns if it is not known at all.
    TableDefinition table;
    /// Those that get values. For a dropped column they are the ROWID and then those of the rows.
    std::vector<ColumnDefinition> columns;
    std::vector<Key> keys;
    /// With `creates`, the statement without its semicolon, once the rows are judged.
    std::string createStatement;

    bool isOfDroppedColumn() const { return rows.request().kind == RowsRequest::Kind::DroppedColumn; }
    bool isRefused() const { return report.verdict.isRefused(); }
    /// Makes `createStatement` from `table`, or refuses. Returns what the dictionary cannot tell.
    Messages writeCreateStatement();

private:
    void chooseTarget(const std::optional<QualifiedName>& into);
    void chooseColumns();
    void judgeNames();
    void judgeTarget(const std::stop_token& stop);
    void addKey(const ColumnNumbers& numbers, bool isPrimary);
};

} // namespace redoscope
