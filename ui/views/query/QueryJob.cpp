#include "ui/views/query/QueryJob.h"

#include "ui/shared/base/JobSlot.h"

#include <QElapsedTimer>

#include <utility>

namespace redoscope::ui {
namespace {

using logminer::QueryOutcome;
using logminer::ResultRow;

void requireWhole(const QueryOutcome& outcome) {
    if (!outcome) {
        throw MessageError(outcome.error().message());
    }
    if (!outcome->empty()) {
        throw MessageError(outcome->front().toMessage());
    }
}

} // namespace

logminer::QueryRun QueryJob::runOn(const Job& job) const {
    return [this, &job](const logminer::ResultReader& reader) {
        return logminer::runQuery(sql, request, *snapshot.index, *snapshot.dictionary, reader, job.stopToken());
    };
}

void QueryJob::show(const Job& job, const Receiver& receiver) const {
    constexpr int millisecondsBetween = 100;
    std::vector<ResultRow> waiting;
    std::size_t rows = 0;
    std::size_t bytes = 0;
    bool hasMoreRows = false;
    QElapsedTimer sinceSent;
    sinceSent.start();
    const auto send = [&] {
        job.post([deliver = receiver.rows, batch = std::make_shared<std::vector<ResultRow>>(
                                               std::exchange(waiting, {}))] { deliver(std::move(*batch)); });
        sinceSent.restart();
    };
    const auto begin = [&](const std::vector<logminer::ViewColumn>& columns) {
        job.post([deliver = receiver.columns, columns] { deliver(columns); });
    };
    const auto keep = [&](ResultRow&& row) {
        hasMoreRows = rows == mostRows || bytes > mostBytes;
        if (!hasMoreRows) {
            ++rows;
            for (const Datum& value : row.values) {
                bytes += sizeof(Datum) + value.text.size();
            }
            waiting.push_back(std::move(row));
        }
        return !hasMoreRows;
    };
    const auto sendIfDue = [&] {
        if (!waiting.empty() && sinceSent.hasExpired(millisecondsBetween)) {
            send();
        }
    };
    const QueryOutcome outcome = runOn(job)({begin, keep, sendIfDue});
    send();
    job.post([deliver = receiver.ended, outcome, hasMoreRows] { deliver(outcome, hasMoreRows); });
}

void QueryJob::print(const Job& job, RowPrinter& rows) const {
    requireWhole(logminer::printRows(runOn(job), rows));
}

void QueryJob::write(const Job& job, logminer::ExportKind kind, Output& output) const {
    requireWhole(logminer::exportRows(runOn(job), kind, output));
}

} // namespace redoscope::ui
