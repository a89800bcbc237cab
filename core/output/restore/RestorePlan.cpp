#include "core/output/restore/RestorePlan.h"

#include "core/base/Text.h"
#include "core/output/restore/RestoreProblems.h"
#include "core/output/rows/RowsProblems.h"
#include "core/output/script/CreateTable.h"
#include "core/output/script/SqlNames.h"

namespace redoscope {
namespace {

ScriptOptions optionsOfRestore(const RestoreOptions& wanted, const Index& index) {
    const ScriptOptions& given = wanted.script;
    ScriptOptions options;
    options.dialect = given.dialect;
    options.flavor = given.flavor.value_or(isFromDameng(index) ? SqlFlavor::Dameng : SqlFlavor::Oracle);
    options.asciiOnly = given.asciiOnly;
    options.commit = given.commit || given.commitEvery > 0;
    options.commitEvery = given.commitEvery;
    options.target = given.target;
    options.split.bytes = given.split.bytes;
    options.onProgress = given.onProgress;
    options.includeDdl = wanted.create;
    return options;
}

/// The ROWID is kept as text, which every database has a type for. No column has a constraint.
std::vector<ColumnDefinition> columnsForDroppedValues(const std::vector<ColumnDefinition>& ofRows) {
    constexpr std::uint32_t rowIdLength = 18;
    ColumnDefinition rowId{.name = "ROW_ID", .type = {.dataType = DataType::Varchar2, .length = rowIdLength}};
    rowId.countsCharacters = false;
    while (std::ranges::find(ofRows, rowId.name, &ColumnDefinition::name) != ofRows.end()) {
        rowId.name += '_';
    }
    std::vector<ColumnDefinition> columns{rowId};
    columns.insert(columns.end(), ofRows.begin(), ofRows.end());
    ColumnNumber number = 0;
    for (ColumnDefinition& column : columns) {
        column.number = column.position = ++number;
        column.notNull = column.hasDefault = false;
        column.internal = column.defaultNotStored = column.identity = column.identityAlways = false;
    }
    return columns;
}

bool isAddedAgain(const RowsFacts& facts, const TableLineage::Versions& versions, const Planning& planning) {
    const std::string& column = facts.columns.back().name;
    const auto lacksIt = [&](const auto& version) {
        return version.first > facts.scn && columnWithExactName(*version.second, column) == nullptr;
    };
    const auto addsIt = [&](const TableEvent& event) {
        return event.effect.kind == DdlEffect::Kind::ColumnAdded && event.effect.column == column &&
               event.effect.table == facts.table.name && planning.index.changes().scn(event.ddl) > facts.scn;
    };
    return (std::ranges::any_of(versions, lacksIt) && !lacksIt(versions.back())) ||
           std::ranges::any_of(planning.timeline.tables().events(), addsIt);
}

} // namespace

RestorePlan::RestorePlan(const PastRows& restored, const RestoreOptions& wanted, const std::stop_token& stop)
    : rows(restored), options(optionsOfRestore(wanted, restored.index())), creates(wanted.create) {
    const RowsFacts& facts = rows.facts();
    report.verdict = rows.verdict();
    report.oracleWays = oracleWays(rows);
    if (isRefused()) {
        return;
    }
    chooseTarget(wanted.into);
    if (!facts.isDefined || report.verdict.has(problems::columnsMayHaveMoved)) {
        report.verdict.add(problems::restoreUndefined, {facts.table.display()});
    } else if (isOfDroppedColumn() && isOwnTable) {
        report.verdict.add(problems::restoreNeedsSideTable);
    } else {
        chooseColumns();
        judgeNames();
    }
    if (!isRefused()) {
        judgeTarget(stop);
    }
    report.cancelled = stop.stop_requested();
}

void RestorePlan::chooseTarget(const std::optional<QualifiedName>& into) {
    const RowsFacts& facts = rows.facts();
    const ContainerId container = facts.object.container;
    rows.withPlanning([&](Planning& planning) {
        const TableLineage::Versions& versions = planning.lineage.versionsOf(facts.object);
        source =
            versions.empty() ? facts.table : TableName{versions.back().second->owner, versions.back().second->name};
        isColumnNameTaken = isOfDroppedColumn() && isAddedAgain(facts, versions, planning);
        report.target = facts.table;
        isOwnTable = true;
        if (into) {
            // A table that lives on under another name has given up its old one.
            const bool livesOn = findExistingTable(source, container, planning).exists;
            report.target = {into->owner.empty() ? source.owner : into->owner, into->name};
            isOwnTable =
                mayBeSameTable(report.target, source) || (!livesOn && mayBeSameTable(report.target, facts.table));
        }
        existing = findExistingTable(report.target, container, planning);
    });
}

void RestorePlan::chooseColumns() {
    columns = isOfDroppedColumn() ? columnsForDroppedValues(rows.columns()) : rows.columns();
    if (!creates && existing.definition != nullptr) {
        table = *existing.definition;
    } else if (creates && isOfDroppedColumn()) {
        table = {.owner = report.target.owner, .name = report.target.name, .columns = columns};
    } else if (creates || isOwnTable) {
        table = rows.facts().definition;
    }
    addKey(table.primaryKey, true);
    for (const ColumnNumbers& numbers : table.uniqueKeys) {
        addKey(numbers, false);
    }
}

void RestorePlan::addKey(const ColumnNumbers& numbers, bool isPrimary) {
    Key key{.numbers = numbers, .isPrimary = isPrimary};
    for (const ColumnNumber number : numbers) {
        const ColumnDefinition* column = table.column(number);
        const auto found =
            column != nullptr ? std::ranges::find(columns, column->name, &ColumnDefinition::name) : columns.end();
        if (found == columns.end()) {
            return; // The target fills that column by itself.
        }
        key.places.push_back(static_cast<std::size_t>(found - columns.begin()));
    }
    if (!numbers.empty()) {
        keys.push_back(std::move(key));
    }
}

void RestorePlan::judgeNames() {
    const auto judge = [this](const std::string& name) {
        try {
            checkedName(name);
        } catch (const Refusal&) {
            report.verdict.add(problems::restoreUnsafeName, {printable(name)});
        }
    };
    judge(report.target.owner);
    judge(report.target.name);
    std::ranges::for_each(columns, judge, &ColumnDefinition::name);
}

void RestorePlan::judgeTarget(const std::stop_token& stop) {
    Verdict& verdict = report.verdict;
    const std::string name = report.target.display();
    if (isOwnTable) {
        for (Problem& objection : rows.objectionsToOwnTable(creates, stop)) {
            verdict.add(std::move(objection));
        }
    }
    if (isRefused()) {
        return;
    }
    if (creates && existing.exists) {
        verdict.add(problems::restoreTargetExists, {name});
    } else if (creates) {
        Messages unknowns = writeCreateStatement();
        // The side table for a dropped column is of our own making, and so it lacks nothing.
        report.unknowns = isOfDroppedColumn() ? Messages{} : std::move(unknowns);
    } else if (table.columns.empty()) {
        verdict.add(problems::restoreTargetUnknown, {name});
    } else {
        for (const Message& misfit : misfitsOf(table, columns)) {
            verdict.add(problems::restoreTargetUnfit, {name, misfit});
        }
    }
}

Messages RestorePlan::writeCreateStatement() {
    auto created = createTable(table, report.target, *options.flavor);
    if (!created) {
        report.verdict.add(problems::restoreCannotCreate, {report.target.display(), created.error()});
        return {};
    }
    createStatement = std::move(created->statement);
    return std::move(created->unknowns);
}

} // namespace redoscope
