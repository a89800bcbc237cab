#include "core/output/script/TargetRows.h"

#include <algorithm>

namespace redoscope {

void adaptForScript(NamedChange& change, TableLineage& lineage, const Planning& planning, ColumnChoice::Part part) {
    ignoreUnchangedColumns(change);
    if (planning.options.isUndo()) {
        lineage.modernise(change);
    }
    planning.plan.columns.cut(change, part);
}

TargetRow TargetRows::before(const NamedChange& change) {
    const bool undo = m_planning.options.isUndo();
    const RowLife life = m_planning.timeline.lifeOf(change.raw.id);
    const RowLife run = life.unbroken();
    // The step from which the script comes: the last for an undo, the first for a redo.
    const RowStep* start = undo ? &life.steps.back() : &life.steps.front();
    while (start != &life.steps[life.place] && !m_planning.stands(start->change)) {
        start += undo ? -1 : 1;
    }
    const bool inserts =
        m_planning.options.statementFor(m_planning.index.changes().operation(start->change)) == Operation::Insert;

    TargetRow row;
    if (inserts && m_planning.plan.writes(start->change)) {
        row.place = TargetRow::Place::Inserted;
        if (start->losses != life.steps[life.place].losses) {
            return row; // The row that the script has inserted may be another one.
        }
    } else if (undo && (inserts || life.losesRowId)) {
        row.place = inserts ? TargetRow::Place::Gone : TargetRow::Place::Displaced;
    }
    row.values = undo ? valuesForUndo(run) : valuesForRedo(run, row.place == TargetRow::Place::Inserted);
    if (!undo) {
        row.values.learn(change);
    }
    return row;
}

NamedChange TargetRows::readWritten(ChangeId id) {
    NamedChange change = readNamed(m_planning.lineage.reader(), id);
    adaptForScript(change, m_planning.lineage, m_planning);
    return change;
}

RowValues TargetRows::valuesForUndo(const RowLife& run) {
    std::optional<Cursor> cursor = takeCursor(run);
    if (!cursor || cursor->steps <= run.place) {
        cursor = Cursor{run.steps.size()};
        for (auto step = run.steps.begin(); step != run.steps.end() && m_planning.progress.keepGoing(); ++step) {
            if (m_planning.stands(step->change)) {
                cursor->values.redo(m_planning.lineage.readModern(step->change));
            }
        }
    }
    for (; cursor->steps > run.place + 1; --cursor->steps) {
        if (const ChangeId id = run.steps[cursor->steps - 1].change; m_planning.plan.writes(id)) {
            cursor->values.undo(readWritten(id));
        }
    }
    keepCursor(run, *cursor);
    return std::move(cursor->values);
}

RowValues TargetRows::valuesForRedo(const RowLife& run, bool isInserted) {
    Cursor cursor = takeCursor(run).value_or(Cursor{});
    if (cursor.steps > run.place) {
        cursor = {};
    }
    for (; cursor.steps < run.place && m_planning.progress.keepGoing(); ++cursor.steps) {
        const ChangeId id = run.steps[cursor.steps].change;
        if (!m_planning.stands(id)) {
            continue;
        }
        const NamedChange change =
            m_planning.plan.cut.contains(id) ? readWritten(id) : readNamed(m_planning.lineage.reader(), id);
        cursor.values.learn(change);
        // A row that is there already is taken to have had the changes that are not selected.
        if (m_planning.plan.writes(id) || (!isInserted && !m_planning.plan.changes.contains(id))) {
            cursor.values.write(change);
        }
    }
    keepCursor(run, cursor);
    return std::move(cursor.values);
}

std::optional<TargetRows::Cursor> TargetRows::takeCursor(const RowLife& run) {
    auto kept = m_cursors.extract(run.steps.front().change);
    return kept ? std::optional(std::move(kept.mapped())) : std::nullopt;
}

void TargetRows::keepCursor(const RowLife& run, const Cursor& cursor) {
    // A shorter life is read again faster than it is worth keeping.
    constexpr std::size_t stepsWorthKeeping = 5;
    constexpr std::size_t mostCursors = 20'000;
    if (run.steps.size() >= stepsWorthKeeping) {
        if (m_cursors.size() >= mostCursors) {
            m_cursors.clear();
        }
        m_cursors[run.steps.front().change] = cursor;
    }
}

std::optional<MessageId> TargetRows::whyRowIdFails(const Change& change) {
    const ChangeTable& changes = m_planning.index.changes();
    const LoggedTable& table = m_planning.timeline.tableOf(change.id);
    const bool undo = m_planning.options.isUndo();
    // An undo runs at the end of the logs, and a redo from the start of its work.
    const Scn first = undo ? change.entry.scn : m_planning.plan.span->firstScn;
    const auto isOnTheWay = [&](ChangeId id) {
        return undo ? id > change.id : id <= change.id && changes.scn(id) > first;
    };
    const auto moves = [&](const TableEvent& event) { return isOnTheWay(event.ddl) && event.effect.endsRowIds(); };
    if (std::ranges::any_of(table.events, moves) ||
        std::ranges::any_of(m_planning.timeline.rowsOf(table).newSegments, isOnTheWay) ||
        (undo && m_planning.timeline.isInOldSegment(change))) {
        return msg("the logs give no key of the row, and its table has moved to another segment");
    }
    const std::optional<Scn> gap = m_planning.timeline.losses().firstGapAfter(first);
    if (gap && (undo || *gap <= change.entry.scn) && !m_planning.options.includeIncomplete) {
        return msg("the logs give no key of the row, and its ROWID can have gone to another row in a gap or damage");
    }
    return std::nullopt;
}

} // namespace redoscope
