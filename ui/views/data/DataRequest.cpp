#include "ui/views/data/DataRequest.h"

#include "core/analysis/filter/Clock.h"
#include "core/output/rows/RowsProblems.h"
#include "ui/shared/document/FocusedTransaction.h"

#include <algorithm>

namespace redoscope::ui {

RowsRequest rowsRequestOf(const DataPlace& place) {
    RowsRequest request{.object = place.table, .droppedColumn = place.droppedColumn};
    if (place.subject != DataPlace::Subject::Rows) {
        request.kind = place.subject == DataPlace::Subject::Deleted ? RowsRequest::Kind::Deleted
                                                                    : RowsRequest::Kind::DroppedColumn;
    } else if (const auto* scn = std::get_if<Scn>(&place.point)) {
        request.asOf = *scn;
    } else if (const auto* time = std::get_if<RedoTime>(&place.point)) {
        request.asOf = *time;
    }
    if (const auto* change = std::get_if<ChangeId>(&place.point);
        change != nullptr && place.subject != DataPlace::Subject::Deleted) {
        request.before = *change;
    }
    return request;
}

DataPlace dataPlaceOf(const RowsRequest& request) {
    DataPlace place{.table = request.object};
    if (request.kind == RowsRequest::Kind::Deleted) {
        place.subject = DataPlace::Subject::Deleted;
    } else if (request.kind == RowsRequest::Kind::DroppedColumn) {
        place.subject = DataPlace::Subject::DroppedColumn;
        place.droppedColumn = request.droppedColumn;
    }
    if (request.kind == RowsRequest::Kind::AsOf && request.asOf) {
        std::visit([&](auto point) { place.point = point; }, *request.asOf);
    } else if (request.kind != RowsRequest::Kind::Deleted && request.before != ChangeId::None) {
        place.point = request.before;
    }
    return place;
}

std::optional<ShownPoint> shownPointOf(const PastRows& rows) {
    if (rows.facts().scn != Scn{}) {
        return ShownPoint{rows.facts().scn, rows.facts().time};
    }
    const auto& asked = rows.request().asOf;
    const Scn* scn = asked ? std::get_if<Scn>(&*asked) : nullptr;
    if (scn == nullptr || rows.verdict().has(problems::pointOutsideLogs)) {
        return std::nullopt;
    }
    return ShownPoint{*scn, timeAtScn(rows.index(), *scn)};
}

ObjectKey firstTableFor(const Focus& focus, const std::vector<RecoverableTable>& tables, const Snapshot& snapshot,
                        const std::stop_token& stop) {
    constexpr std::uint32_t mostMembersTried = 50;
    const Index& index = *snapshot.index;
    std::vector<ChangeId> selected;
    if (const ChangeId change = changeOf(focus, index); change != ChangeId::None) {
        selected.push_back(change);
    }
    // The first changes of a DDL's transaction are to Oracle's own tables, and its statement is at the end.
    const TransactionEntry transaction = index.transactions()[transactionOf(focus, index)];
    for (std::uint32_t step = 0; step < std::min(transaction.members.count, mostMembersTried); ++step) {
        const bool isDdl = transaction.flags.has(TransactionFlag::Ddl);
        selected.push_back(
            index.transactions().member(transaction, isDdl ? transaction.members.count - 1 - step : step));
    }
    for (const ChangeId change : selected) {
        const auto table = snapshot.recovery->tableOf(change, stop);
        if (table && std::ranges::count(tables, table->object, &RecoverableTable::object) > 0) {
            return table->object;
        }
    }
    const auto lastLoss = [](const RecoverableTable& table) {
        return table.accidents.empty() ? Scn{} : table.accidents.back().scn;
    };
    return tables.empty() ? ObjectKey() : std::ranges::max_element(tables, {}, lastLoss)->object;
}

} // namespace redoscope::ui
