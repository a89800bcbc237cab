#include "ui/views/answers/VersionUndo.h"

#include "core/analysis/history/RowHistory.h"
#include "core/analysis/history/TableLineage.h"
#include "core/output/rows/RowRecovery.h"
#include "ui/shared/base/DisplayText.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

/// Empty if the version was committed.
QString whyNeverCommitted(ChangeId change, bool isFirstSight, const Index& index) {
    const ChangeEntry entry = index.changes()[change];
    if (entry.isRollback()) {
        return isFirstSight ? VersionUndo::tr("This version was rolled back, so it was never committed.")
                            : VersionUndo::tr("This version is a step of a rollback. Choose one that was committed.");
    }
    if (isFirstSight) {
        return {};
    }
    if (!hasEffect(change, index)) {
        return VersionUndo::tr("This version was rolled back, so it was never committed.");
    }
    return index.transactions().outcome(entry.transaction) == Outcome::Committed
               ? QString()
               : VersionUndo::tr("This version has no commit in the logs.");
}

/// An undo takes back only the changes that it knows, and would leave the row with the values of the others.
bool isFollowedByLoss(ChangeId change, const Snapshot& snapshot, const std::stop_token& stop) {
    const TracedRows history = traceRowOf({*snapshot.index, *snapshot.dictionary, {}, stop}, change);
    return std::ranges::any_of(
        history.versions, [&](const RowVersion& version) { return version.change > change && version.followsLoss; });
}

QString causeOfLoss(Accident::Kind kind) {
    if (kind == Accident::Kind::Drop) {
        return VersionUndo::tr("The table was dropped at %1, after this version.");
    }
    return kind == Accident::Kind::Truncate
               ? VersionUndo::tr("The table was truncated at %1, after this version.")
               : VersionUndo::tr("DDL at %1, after this version, may have removed the row.");
}

/// Empty unless DDL after the version took what no undo brings back. `last` is the row's last change.
QString whyLostToDdl(ChangeId change, ChangeId last, const Snapshot& snapshot, const std::stop_token& stop) {
    const ChangeTable& changes = snapshot.index->changes();
    const auto table = snapshot.recovery->tableOf(change, stop);
    if (!table) {
        return {};
    }
    const auto follows = [&](const Accident& accident, ChangeId id) {
        return accident.change != ChangeId::None ? accident.change > id : accident.scn >= changes.scn(id);
    };
    QString why;
    for (const Accident& accident : table->accidents) {
        if (accident.kind == Accident::Kind::DropColumn) {
            if (why.isEmpty() && follows(accident, change)) {
                why = VersionUndo::tr("A column was dropped or set unused at %1, after this version, and no undo "
                                      "brings its value back. Use Restore the Dropped Column on that DDL, or see the "
                                      "row in the Data tab.")
                          .arg(timeText(accident.time));
            }
        } else if (follows(accident, last) &&
                   (accident.kind == Accident::Kind::Drop || changes.operation(last) != Operation::Delete)) {
            // A row that was deleted before a TRUNCATE lost nothing by it.
            return VersionUndo::tr("%1 No undo brings the row back. Use Restore This Table on that DDL, or see the row "
                                   "in the Data tab.")
                .arg(causeOfLoss(accident.kind).arg(timeText(accident.time)));
        }
    }
    return why;
}

} // namespace

VersionUndo VersionUndo::of(ChangeId change, bool isFirstSight, const Snapshot& snapshot, const std::stop_token& stop) {
    const Index& index = *snapshot.index;
    if (QString why = whyNeverCommitted(change, isFirstSight, index); !why.isEmpty()) {
        return {.text = std::move(why)};
    }
    if (isFollowedByLoss(change, snapshot, stop)) {
        return {.text = tr("Redo that may have changed the row is missing after this version, so an undo could give "
                           "other values.")};
    }
    const ChangeEntry entry = index.changes()[change];
    // The version of a DELETE shows the row as that found it.
    const bool isBefore = isFirstSight || entry.operation == Operation::Delete;
    std::vector<ChangeId> changes = snapshot.recovery->changesAfter(change, stop);
    if (isBefore && hasEffect(change, index)) {
        changes.insert(changes.begin(), change);
    }
    if (QString why = whyLostToDdl(change, changes.empty() ? change : changes.back(), snapshot, stop); !why.isEmpty()) {
        return {.text = std::move(why)};
    }
    if (changes.empty()) {
        return {.text = tr("The logs hold no later change to this row, so there is nothing to undo.")};
    }
    return {std::move(changes),
            (isBefore ? tr("Restore the row as it was before %1") : tr("Restore the row's version of %1"))
                .arg(timeText(entry.time))};
}

} // namespace redoscope::ui
