#include "core/output/plan/ScriptPlanner.h"

#include "core/base/Text.h"
#include "core/dictionary/OracleNames.h"
#include "core/output/plan/DdlChoice.h"
#include "core/output/plan/OnlyColumns.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/plan/StatementOrder.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

namespace {

void chooseContainer(Planning& planning) {
    std::set<ContainerId> containers;
    for (const TableKey& table : planning.plan.tables) {
        containers.insert(table.container);
    }
    // DDL that is only shown runs nowhere.
    for (auto unit = planning.plan.units.begin(); unit != planning.plan.units.end() && planning.options.includeDdl;
         ++unit) {
        containers.insert(planning.index.changes().container(planning.plannedChangesOf(*unit).front()));
    }
    std::vector<std::string> names;
    for (const ContainerId container : containers) {
        const std::string name = containerName(container, planning.dictionary);
        const std::string number = fmt::format("con_id = {}", toNumber(container));
        names.push_back(name.empty() ? number : fmt::format("{} ({})", name, number));
        planning.plan.container = container;
    }
    if (containers.size() > 1) {
        planning.plan.verdict.add(problems::severalContainers, {join(names, ", ")});
    }
}

} // namespace

Planning::Planning(const Index& logs, const Dictionary& names, const ScriptOptions& choices, ScriptProgress& reporter)
    : index(logs), dictionary(names), options(choices), progress(reporter), units(logs), logsEnd(endOfLogs(logs)),
      lineage(logs, names, choices.keys),
      timeline(lineage, units.changeCount(), [&reporter] { return reporter.advance(0); }),
      constraints(timeline.tables(), lineage) {}

bool isOnlyMarkedAsSystem(const TableDefinition& table) {
    return table.oracleMaintained && !isOracleTableName(table.owner, table.name);
}

bool Planning::isUsersChange(ChangeId id) const {
    const ChangeEntry entry = index.changes()[id];
    if (!isSystemChange(entry, index, dictionary) || mayBeUsersInSystem(entry, index, dictionary)) {
        return true;
    }
    const TableDefinition* table = options.confirmedTables.empty() ? nullptr : tableOf(entry, dictionary);
    return table != nullptr && isOnlyMarkedAsSystem(*table) && !entry.flags.has(ChangeFlag::Internal) &&
           std::ranges::any_of(options.confirmedTables,
                               [&](const std::string& name) { return isNameOf(name, *table); });
}

bool Planning::stands(ChangeId id) const {
    return hasEffect(id, index) &&
           (options.includeOpen || index.transactions().outcome(index.changes().transaction(id)) != Outcome::Open);
}

bool Planning::isWithinBounds(ChangeId id, const RedoRange& bounds) const {
    const TransactionId unit = units.unitOf(id);
    if (!units.isSettled(unit)) {
        return unit == TransactionId::None && bounds.contains(index.changes().scn(id), index.changes().time(id));
    }
    const TransactionEntry entry = units.entryOf(unit);
    return (entry.outcome == Outcome::Committed || options.includeOpen) &&
           bounds.contains(entry.lastScn, entry.lastTime);
}

BulkVector<ChangeId> Planning::plannedChangesOf(TransactionId unit) const {
    BulkVector<ChangeId> changes = units.changesOf(unit);
    std::erase_if(changes, [this](ChangeId id) { return !plan.changes.contains(id); });
    return changes;
}

void Planning::survey() {
    std::vector<bool> planned(index.transactions().size());
    for (std::uint32_t row = 0; row < units.changeCount(); ++row) {
        if (const ChangeId id{row}; plan.changes.contains(id)) {
            planned[toNumber(units.unitOf(id))] = true;
        }
    }
    plan.units.clear();
    plan.span.reset();
    for (const TransactionId unit : units.leaders()) {
        if (planned[toNumber(unit)]) {
            plan.units.push_back(unit);
            const TransactionEntry entry = units.entryOf(unit);
            const RedoRange own{entry.firstScn, entry.lastScn, entry.firstTime, entry.lastTime};
            plan.span = joined(plan.span, own);
        }
    }
    plan.tables.clear();
    for (const auto& [key, table] : timeline.tables().all()) {
        if (std::ranges::any_of(table.changes, [this](ChangeId id) { return plan.changes.contains(id); })) {
            plan.tables.insert(key);
        }
    }
}

void planScript(Planning& planning, const Selection& selection) {
    const auto goesOn = [&] { return !planning.plan.verdict.isRefused() && !planning.progress.isCancelled(); };
    refuseUnfitSelection(planning, selection);
    if (goesOn()) {
        chooseWork(planning, selection);
        chooseContainer(planning);
        chooseColumns(planning);
    }
    if (goesOn() && planning.options.isUndo() && planning.options.conflicts == ConflictPolicy::UndoToo) {
        takeInConflicts(planning);
    }
    if (goesOn()) {
        remapTables(planning);
    }
    if (!goesOn()) {
        return;
    }
    leaveOutDoubtfulWork(planning);
    cutToColumns(planning);
    chooseDdl(planning);
    Problems logProblems = findHarmlessRedo(planning, selection);
    reportSkippedChanges(planning, selection);
    judgeCoverage(planning, selection, std::move(logProblems));
    judgeSelectedDdl(planning);
    reportUnselectedRest(planning);
    if (planning.options.isUndo()) {
        judgeConflicts(planning);
    }
    if (goesOn()) {
        leaveOutDependents(planning);
        orderStatements(planning);
    }
}

} // namespace redoscope
