#include "ui/views/restore/ChosenRows.h"

#include "core/output/rows/RowRecovery.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/review/RestoreOffer.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

struct DeletedFrom {
    ObjectKey table;
    std::string name;
    ChangeId first = ChangeId::None;
    std::uint64_t rows = 0;
};

/// The table that lost the most rows comes first.
std::vector<DeletedFrom> tablesDeletedFrom(const Selection& picks, const Snapshot& snapshot,
                                           const std::stop_token& stop) {
    std::map<ObjectKey, DeletedFrom> byObject;
    forEachPicked(picks, *snapshot.index, [&](ChangeId id) {
        if (deletesUsersRow(id, snapshot)) {
            const ChangeEntry entry = snapshot.index->changes()[id];
            ++byObject.try_emplace({entry.container, entry.object}, DeletedFrom{.first = id}).first->second.rows;
        }
        return !stop.stop_requested();
    });
    // Each partition is an object of its own.
    std::vector<DeletedFrom> tables;
    for (const auto& [object, deleted] : byObject) {
        const auto table = snapshot.recovery->tableOf(deleted.first, stop);
        const ObjectKey key = table ? table->object : object;
        if (const auto known = std::ranges::find(tables, key, &DeletedFrom::table); known != tables.end()) {
            known->rows += deleted.rows;
        } else {
            const TableName name = table ? table->name : tableName(snapshot.index->changes()[deleted.first], nullptr);
            tables.push_back({key, name.display(), deleted.first, deleted.rows});
        }
    }
    std::ranges::stable_sort(tables, std::ranges::greater{}, &DeletedFrom::rows);
    return tables;
}

std::vector<std::string> otherDroppedColumns(const RowsRequest& request, const RowRecovery& recovery,
                                             const std::stop_token& stop) {
    std::vector<RecoverableTable> tables = recovery.tables(stop);
    const auto table = std::ranges::find(tables, *request.object, &RecoverableTable::object);
    if (table == tables.end()) {
        return {};
    }
    std::erase(table->droppedColumns, request.droppedColumn);
    return table->droppedColumns;
}

bool fitsOwnTable(const PastRows& rows, bool creates, const std::stop_token& stop) {
    return std::ranges::none_of(rows.objectionsToOwnTable(creates, stop),
                                [](const Problem& objection) { return objection.kind->severity == Severity::Error; });
}

} // namespace

std::vector<RowsChoice> RowsChoice::allFor(const RowsRequest& request, const Snapshot& snapshot,
                                           const std::stop_token& stop) {
    std::vector<RowsChoice> choices;
    if (request.kind == RowsRequest::Kind::Deleted && !request.object && request.table.empty()) {
        for (const DeletedFrom& deleted : tablesDeletedFrom(request.selection, snapshot, stop)) {
            RowsChoice& choice = choices.emplace_back(RowsChoice{
                tr("%1 (%2 rows)", nullptr, plural(deleted.rows)).arg(oneLine(deleted.name), countText(deleted.rows)),
                request});
            choice.request.table = deleted.name;
            choice.request.object = deleted.table;
        }
    }
    if (choices.empty()) {
        choices.push_back({oneLine(request.droppedColumn), request});
    }
    if (request.kind == RowsRequest::Kind::DroppedColumn && request.object) {
        for (const std::string& column : otherDroppedColumns(request, *snapshot.recovery, stop)) {
            RowsRequest& other = choices.emplace_back(RowsChoice{oneLine(column), request}).request;
            other.droppedColumn = column;
            other.before = ChangeId::None; // The selected DDL need not be the one that dropped it.
        }
    }
    return choices;
}

ChosenRows::ChosenRows(Snapshot source, const RowsRequest& request, const std::stop_token& stop)
    : snapshot(std::move(source)), rows(snapshot.recovery->select(request, stop)) {
    if (stop.stop_requested()) {
        return;
    }
    ways = oracleWays(rows);
    if (rows.verdict().isRefused() || request.kind != RowsRequest::Kind::AsOf) {
        return;
    }
    if (fitsOwnTable(rows, true, stop)) {
        proposed = Destination::NewOwnTable;
    } else if (fitsOwnTable(rows, false, stop)) {
        proposed = Destination::OwnTable;
    }
}

} // namespace redoscope::ui
