#include "core/analysis/filter/TypedNames.h"
#include "core/base/SqlLexer.h"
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

/// Whether DDL that is known only by its text has taken a name from the table, or from a column of the rows.
bool losesNameInText(const KnownTable& live, const RowsFacts& facts, const Planning& planning) {
    using Kind = DdlEffect::Kind;
    return live.hasOneDefinition() && std::ranges::any_of(live.events, [&](const TableEvent& event) {
               const DdlEffect& effect = event.effect;
               const bool isOfColumn = (effect.kind == Kind::ColumnRenamed || effect.kind == Kind::ColumnDropped) &&
                                       std::ranges::count(facts.columns, effect.column, &ColumnDefinition::name) > 0;
               return (isOfColumn || (effect.kind == Kind::Renamed && effect.table == facts.table.name)) &&
                      effectiveScn(event.ddl, planning) > facts.scn;
           });
}

bool takesRows(const KnownTable& live, const RowsState& rows, Planning& planning) {
    const RowsFacts& facts = rows.facts;
    const RowShape now(live, infiniteScn, planning);
    // A name can have gone to another column of the same table.
    const std::vector<std::uint16_t>* places = &live == rows.table ? rows.shape->placesIn(live.key.table) : nullptr;
    for (std::size_t place = 0; place < facts.columns.size(); ++place) {
        const auto same = std::ranges::find(now.columns(), facts.columns[place].name, &ColumnDefinition::name);
        if (same == now.columns().end() || same->type.dataType != facts.columns[place].type.dataType ||
            (places != nullptr && (same->number >= places->size() || (*places)[same->number] != place))) {
            return false;
        }
    }
    return now.definition().name == facts.table.name && !losesNameInText(live, facts, planning);
}

/// No dictionary tells whether the rows satisfy a constraint that is newer than they are.
void judgeLaterConstraints(const KnownTable& live, const RowsFacts& facts, Planning& planning) {
    for (const auto& [ddl, effect] : live.events) {
        if ((effect.kind != DdlEffect::Kind::Other && effect.kind != DdlEffect::Kind::ColumnAdded) ||
            effectiveScn(ddl, planning) <= facts.scn) {
            continue;
        }
        const std::string statement = readNamed(planning.lineage.reader(), ddl).statement;
        SqlLexer lexer(statement);
        for (SqlToken token = lexer.take();
             token.kind != SqlToken::Kind::End && !token.isAnyOf({"SUPPLEMENTAL", "DROP", "DISABLE", "GRANT"});
             token = lexer.take()) {
            if (token.isAnyOf({"UNIQUE", "PRIMARY", "CHECK", "REFERENCES"}) ||
                (live.hasOneDefinition() && token.isAnyOf({"MODIFY", "NOT"}))) {
                return planning.plan.verdict.add(problems::ownTableAltered,
                                                 {facts.table.display(), briefDdl(ddl, planning)});
            }
        }
    }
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
    const bool isGone = live == nullptr && !isCreatedAgain(rows, planning);
    // Of a table that only the text of its CREATE tells of, nothing is known.
    if (rows.dropped || definition.oracleMaintained || isOracleTableName(definition.owner, definition.name) ||
        (live == nullptr && !isGone && !creates)) {
        verdict.add(problems::needsSideTable, {name});
    } else if (isGone) {
        if (!creates) {
            verdict.add(problems::ownTableDropped, {name});
        }
    } else if (live != nullptr && !takesRows(*live, rows, planning) && (!creates || live == rows.table)) {
        verdict.add(problems::ownTableReshaped, {name});
    } else if (creates || live == nullptr) {
        verdict.add(problems::ownTableExists, {name});
    } else if (rows.request.kind == RowsRequest::Kind::Deleted) {
        judgeUndoOfDeletes(rows, planning);
    } else {
        judgeEmptiness(rows, *live, planning);
    }
    if (live != nullptr && !verdict.isRefused()) {
        judgeLaterConstraints(*live, rows.facts, planning);
    }
    return verdict.reasons;
}

} // namespace redoscope
