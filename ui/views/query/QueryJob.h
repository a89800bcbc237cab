#pragma once

#include "core/logminer/sql/QueryExport.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

class Job;

/// A query with all that it reads, so that a worker can run it.
struct QueryJob {
    std::string sql;
    logminer::MiningRequest request;
    Snapshot snapshot;

    /// The window keeps no more of a result. An export has it all.
    static constexpr std::size_t mostRows = 100'000;
    static constexpr std::size_t mostBytes = std::size_t{128} << 20;

    /// These are called on the GUI thread.
    struct Receiver {
        std::function<void(std::vector<logminer::ViewColumn>)> columns;
        std::function<void(std::vector<logminer::ResultRow>)> rows;
        std::function<void(const logminer::QueryOutcome&, bool hasMoreRows)> ended;
    };

    void show(const Job& job, const Receiver& receiver) const;
    /// These throw where the rows are not all there, so that no file is left.
    void print(const Job& job, RowPrinter& rows) const;
    void write(const Job& job, logminer::ExportKind kind, Output& output) const;

private:
    logminer::QueryRun runOn(const Job& job) const;
};

} // namespace redoscope::ui
