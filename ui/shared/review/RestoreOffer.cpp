#include "ui/shared/review/RestoreOffer.h"

#include "core/analysis/history/LoggedTables.h"
#include "core/output/rows/RowRecovery.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

/// Prefers a column whose values are in the logs. For any other, the dialog still says why they are not.
std::string columnDroppedBy(const Accident& accident, const RecoverableTable& table) {
    std::string named;
    for (const DdlEffect& effect : effectsOfDdl(accident.statement)) {
        if (effect.kind != DdlEffect::Kind::ColumnDropped || effect.column.empty()) {
            continue;
        }
        named = effect.column;
        if (std::ranges::count(table.droppedColumns, named) > 0) {
            break;
        }
    }
    // DROP UNUSED COLUMNS names none.
    return named.empty() && !table.droppedColumns.empty() ? table.droppedColumns.back() : named;
}

std::optional<RestoreOffer> offerForDdl(ChangeId ddl, const RowRecovery& recovery, const std::stop_token& stop) {
    const auto table = recovery.tableOf(ddl, stop);
    if (!table) {
        return std::nullopt;
    }
    const auto accident = std::ranges::find(table->accidents, ddl, &Accident::change);
    if (accident == table->accidents.end()) {
        return std::nullopt;
    }
    RowsRequest request{.table = table->name.display(), .object = table->object, .before = ddl};
    if (accident->kind == Accident::Kind::DropColumn) {
        request.kind = RowsRequest::Kind::DroppedColumn;
        request.droppedColumn = columnDroppedBy(*accident, *table);
        return request.droppedColumn.empty() ? std::nullopt : std::optional(RestoreOffer{request});
    }
    return RestoreOffer{request};
}

} // namespace

QString RestoreOffer::textFor(RowsRequest::Kind kind) {
    if (kind == RowsRequest::Kind::Deleted) {
        return tr("Restore to a Side Table…");
    }
    return kind == RowsRequest::Kind::AsOf ? tr("Restore This Table…") : tr("Restore the Dropped Column…");
}

std::optional<RestoreOffer> RestoreOffer::of(const Selection& picks, const Snapshot& snapshot,
                                             const std::stop_token& stop) {
    std::optional<RestoreOffer> offer;
    forEachPicked(picks, *snapshot.index, [&](ChangeId id) {
        if (snapshot.index->changes().operation(id) == Operation::Ddl) {
            offer = offerForDdl(id, *snapshot.recovery, stop);
        } else if (deletesUsersRow(id, snapshot)) {
            offer = RestoreOffer{{.kind = RowsRequest::Kind::Deleted, .selection = picks}};
        }
        return !offer && !stop.stop_requested();
    });
    return offer;
}

void forEachPicked(const Selection& picks, const Index& index, const std::function<bool(ChangeId)>& visit) {
    const TransactionTable& transactions = index.transactions();
    for (const TransactionId id : picks.pickedTransactions) {
        const TransactionEntry entry = transactions[id];
        for (std::uint32_t place = 0; place < entry.members.count; ++place) {
            if (!visit(transactions.member(entry, place))) {
                return;
            }
        }
    }
    for (const ChangeId id : picks.pickedChanges) {
        if (!std::ranges::binary_search(picks.pickedTransactions, index.changes().transaction(id)) && !visit(id)) {
            return;
        }
    }
}

bool deletesUsersRow(ChangeId change, const Snapshot& snapshot) {
    const Index& index = *snapshot.index;
    return index.changes().operation(change) == Operation::Delete && isOfRow(index.changes(), change) &&
           hasEffect(change, index) && !isSystemChange(index.changes()[change], index, *snapshot.dictionary);
}

} // namespace redoscope::ui
