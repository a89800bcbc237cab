#include "core/output/rows/NameDoubts.h"

#include "core/analysis/filter/TypedNames.h"
#include "core/output/plan/GivenNames.h"
#include "core/output/rows/RowsProblems.h"

#include <algorithm>

namespace redoscope {

void judgeNamesBetween(ChangeId first, ChangeId last, const KnownTable& table,
                       const std::vector<ColumnDefinition>& columns, Planning& planning) {
    for (const auto& [ddl, effect] : table.events) {
        const bool isReused = effect.kind == DdlEffect::Kind::ColumnDropped &&
                              std::ranges::count(columns, effect.column, &ColumnDefinition::name) > 0;
        const bool movesColumn = table.isOfExport && (effect.kind == DdlEffect::Kind::ColumnRenamed || isReused);
        if (ddl > first && ddl < last && (table.endsAt(effect) || movesColumn)) {
            return planning.plan.verdict.add(problems::namesChangeBetween,
                                             {toString(planning.index.changes().scn(ddl)), briefDdl(ddl, planning)});
        }
    }
}

void judgeOtherNames(const KnownTable& table, KnownTables& tables, Planning& planning) {
    if (!table.isOfExport) {
        return;
    }
    const TableName own = table.nameAt({});
    std::set<std::string> others;
    for (const auto& [ddl, effect] : planning.timeline.tables().events()) {
        if (effect.kind != DdlEffect::Kind::Renamed || (!effect.owner.empty() && effect.owner != own.owner)) {
            continue;
        }
        const std::string given = newNameIn(readNamed(planning.lineage.reader(), ddl).statement);
        if (effect.table == own.name || given == own.name) {
            others.insert(given == own.name ? effect.table : given);
        }
    }
    for (const std::string& name : others) {
        if (std::ranges::any_of(tables.named(asTyped(name)),
                                [](const KnownTable* other) { return other->logged != nullptr; })) {
            planning.plan.verdict.add(problems::renamedInExport, {own.display(), name});
        }
    }
}

bool isCutOffFromDefinition(const KnownTable& table, Scn scn, const Planning& planning) {
    const Index& index = planning.index;
    if (table.isOfExport || table.versions.empty() || !index.has(Capability::LogHeaders)) {
        return false;
    }
    Scn start = infiniteScn;
    for (const ThreadLogs& thread : index.catalogue().threads()) {
        start = std::min(start, index.catalogue().log(thread.entries.front().log).header.firstScn);
    }
    std::optional<Scn> newest;
    for (const auto& source : planning.dictionary.sources()) {
        if (source->origin.container.value_or(table.object.container) == table.object.container &&
            (source->tables.contains(table.object.object) || source->precedence == Precedence::User)) {
            newest = std::max(newest.value_or(Scn{}), source->origin.scn.value_or(infiniteScn));
        }
    }
    const RedoLosses& losses = planning.timeline.losses();
    // A CREATE or a DROP logs the whole definition.
    const bool isInLogs = std::ranges::any_of(table.events, [&](const TableEvent& event) {
        const Scn logged = index.changes().scn(event.ddl);
        return (event.effect.kind == DdlEffect::Kind::Created || event.effect.kind == DdlEffect::Kind::Dropped) &&
               !losses.isBetween(std::min(logged, scn), std::max(logged, scn));
    });
    return !isInLogs && (!losses.isEmpty() || newest.value_or(infiniteScn) < start);
}

bool showsLastColumn(const KnownTable& table, Scn scn, Planning& planning) {
    const auto lastOf = [](const RowImage& image) { return image.empty() ? ColumnNumber{} : image.back().number; };
    bool hasChanges = false;
    for (auto id = table.changes().begin(); id != table.changes().end() && planning.progress.keepGoing(); ++id) {
        const Scn own = planning.index.changes().scn(*id);
        if (planning.timeline.losses().isBetween(std::min(own, scn), std::max(own, scn))) {
            continue;
        }
        hasChanges = true;
        const Change change = planning.lineage.reader().read(*id);
        if (std::max(
                {change.storedColumns, lastOf(change.before), lastOf(change.after), lastOf(change.supplemental)}) >=
            table.versions[table.versionAt(own)].second->columns.back().number) {
            return true;
        }
    }
    return !hasChanges;
}

void mentionEarlierDrops(const KnownTable& table, const std::string& column, ChangeId drop, Planning& planning) {
    std::optional<Scn> dropped;
    for (const auto& [ddl, effect] : table.events) {
        if (effect.column != column || ddl >= drop) {
            continue;
        }
        if (effect.kind == DdlEffect::Kind::ColumnAdded && dropped) {
            planning.plan.verdict.add(problems::droppedBefore, {column, toString(*dropped)});
        }
        dropped = effect.kind == DdlEffect::Kind::ColumnDropped ? std::optional(planning.index.changes().scn(ddl))
                                                                : std::nullopt;
    }
}

} // namespace redoscope
