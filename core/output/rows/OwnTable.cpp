#include "core/analysis/filter/TypedNames.h"
#include "core/dictionary/OracleNames.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/rows/RowsProblems.h"
#include "core/output/rows/RowsState.h"

#include <algorithm>

namespace redoscope {

namespace {

/// The table that has the rows' name at the end of the logs, or else theirs if it was renamed. Null if there is none.
const KnownTable* liveTableOf(const RowsState& rows) {
    const TableName& name = rows.facts.table;
    if (rows.table->drop() == nullptr) {
        return rows.table;
    }
    for (const KnownTable* other : rows.recovery->tables->named(asTyped(name.name), true)) {
        const TableName newest = other->nameAt(infiniteScn);
        if (other->object.container == rows.facts.object.container && other->drop() == nullptr &&
            (other->versions.empty() || (newest.name == name.name && newest.owner == name.owner))) {
            return other;
        }
    }
    return nullptr;
}

/// Without its dictionary rows, only the text of a CREATE shows that the name is taken again.
bool isCreatedAgain(const RowsState& rows, const Planning& planning) {
    const TableEvent* drop = rows.table->drop();
    bool exists = false;
    for (const auto& [ddl, effect] : planning.timeline.tables().events()) {
        if (drop != nullptr && ddl > drop->ddl && effect.table == rows.facts.table.name &&
            (effect.owner.empty() || effect.owner == rows.facts.table.owner) &&
            planning.index.changes().container(ddl) == rows.facts.object.container) {
            exists = effect.kind == DdlEffect::Kind::Created || (exists && effect.kind != DdlEffect::Kind::Dropped);
        }
    }
    return exists;
}

bool takesRows(const KnownTable& live, const RowsFacts& facts, Planning& planning) {
    const RowShape now(live, infiniteScn, planning);
    const bool isRenamedInText =
        live.hasOneDefinition() && std::ranges::any_of(live.events, [&](const TableEvent& event) {
            return event.effect.kind == DdlEffect::Kind::Renamed && event.effect.table == facts.table.name &&
                   effectiveScn(event.ddl, planning) > facts.scn;
        });
    return !isRenamedInText && now.definition().name == facts.table.name &&
           std::ranges::all_of(facts.columns, [&](const ColumnDefinition& column) {
               const auto same = std::ranges::find(now.columns(), column.name, &ColumnDefinition::name);
               return same != now.columns().end() && same->type.dataType == column.type.dataType;
           });
}

void judgeEmptiness(const RowsState& rows, const KnownTable& live, Planning& planning) {
    Verdict& verdict = planning.plan.verdict;
    const std::string name = rows.facts.table.display();
    const Epoch last(live, infiniteScn, planning);
    if (&live == rows.table && last.emptyAt.value_or(Scn{}) <= rows.facts.scn) {
        verdict.add(problems::ownTableHasRows, {name});
        return;
    }
    const auto inserts = std::ranges::count_if(live.changes(), [&](ChangeId id) {
        const Operation operation = planning.index.changes().operation(id);
        return last.contains(id) && hasEffect(id, planning.index) &&
               (operation == Operation::Insert || operation == Operation::Unsupported);
    });
    if (inserts > 0) {
        verdict.add(problems::ownTableRefilled, {inserts, name});
    } else if (!last.emptyAt) {
        verdict.add(problems::ownTableHasRows, {name});
    } else {
        const Scn checked = std::min(planning.logsEnd.scn,
                                     planning.timeline.losses().firstGapAfter(*last.emptyAt).value_or(infiniteScn));
        verdict.add(problems::ownTableEmpty, {name, toString(checked)});
    }
}

/// To insert deleted rows again is to undo their DELETEs, with the same conflicts.
void judgeUndoOfDeletes(const RowsState& rows, Planning& planning) {
    ScriptPlan& plan = planning.plan;
    rows.recovery->options.direction = ScriptDirection::Undo;
    for (const RowPlace& place : rows.places) {
        plan.changes.insert(rows.terms.steps[place.split].change);
    }
    planning.survey();
    const auto gap = planning.timeline.losses().firstGapAfter(plan.span ? plan.span->firstScn : infiniteScn);
    plan.verdict.checkedUntil = std::min(planning.logsEnd.scn, gap.value_or(infiniteScn));
    judgeConflicts(planning);
    if (plan.verdict.isRefused()) {
        plan.verdict = {};
        plan.verdict.add(problems::ownTableConflicts, {rows.facts.table.display()});
    }
}

} // namespace

Problems PastRows::objectionsToOwnTable(bool creates, const std::stop_token& stop) const {
    const RowsState& rows = *m_state;
    const RecoveryState::Turn turn = rows.recovery->takeTurn(stop);
    if (rows.table == nullptr || !turn) {
        return {};
    }
    Planning& planning = *rows.recovery->planning;
    Verdict& verdict = planning.plan.verdict;
    const TableDefinition& definition = rows.facts.definition;
    const std::string name = rows.facts.table.display();
    const KnownTable* live = liveTableOf(rows);
    if (rows.dropped || definition.oracleMaintained || isOracleTableName(definition.owner, definition.name)) {
        verdict.add(problems::needsSideTable, {name});
    } else if (live == nullptr && !isCreatedAgain(rows, planning)) {
        if (!creates) {
            verdict.add(problems::ownTableDropped, {name});
        }
    } else if (live != nullptr && !takesRows(*live, rows.facts, planning) && (!creates || live == rows.table)) {
        verdict.add(problems::ownTableReshaped, {name});
    } else if (creates) {
        verdict.add(problems::ownTableExists, {name});
    } else if (live == nullptr) {
        verdict.add(problems::needsSideTable, {name});
    } else if (rows.request.kind == RowsRequest::Kind::Deleted) {
        judgeUndoOfDeletes(rows, planning);
    } else {
        judgeEmptiness(rows, *live, planning);
    }
    return verdict.reasons;
}

} // namespace redoscope
