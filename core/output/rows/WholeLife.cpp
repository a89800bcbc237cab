#include "core/output/rows/WholeLife.h"

#include "core/output/plan/ScriptProblems.h"
#include "core/output/rows/RowsProblems.h"

#include <algorithm>

namespace redoscope {

namespace {

/// Counts the changes to objects without a name that can be the table's. A block that is loaded by direct path names
/// only its segment, which a TRUNCATE replaces, and a dictionary can lack the table's partitions.
std::ptrdiff_t countUnattributed(const KnownTable& table, const Epoch& epoch, Scn scn, const Planning& planning) {
    const ChangeTable& changes = planning.index.changes();
    const ObjectId own = epoch.emptiedBy != ChangeId::None ? changes.object(epoch.emptiedBy) : ObjectId{};
    // The rows of a heap table that is not partitioned are logged under the id of the table itself.
    const auto isOfWholeTable = [&](ChangeId id) {
        return changes.object(id) == own || (table.key.table != nullptr && table.key.table->indexOrganized);
    };
    const bool mayHaveParts = own != ObjectId{} && std::ranges::none_of(table.changes(), isOfWholeTable);
    const auto mayBeOwn = [&](ChangeId id) {
        const bool isLoaded =
            changes.flags(id).has(ChangeFlag::SegmentOnly) && changes.operation(id) == Operation::Insert;
        return changes.scn(id) >= epoch.emptyAt.value_or(Scn{}) && changes.scn(id) <= scn &&
               (isLoaded || (mayHaveParts && planning.isUsersChange(id)));
    };
    std::ptrdiff_t count = 0;
    for (const auto& [key, other] : planning.timeline.tables().all()) {
        if (key.table == nullptr && key.container == table.object.container && &other != table.logged) {
            count += std::ranges::count_if(other.changes, mayBeOwn);
        }
    }
    return count;
}

bool isBrokenBetween(Scn first, Scn last, const KnownTable& table, const TableSurvey* survey,
                     const Planning& planning) {
    const auto replacesPartition = [&](const TableEvent& event) {
        const Scn scn = effectiveScn(event.ddl, planning);
        return event.effect.kind == DdlEffect::Kind::PartitionReplaced && scn > first && scn <= last;
    };
    const auto liesBetween = [&](const TableSurvey::Break& gap) { return gap.last > first && gap.first <= last; };
    return planning.timeline.losses().isBetween(first, last) || planning.plan.verdict.has(problems::threadAbsent) ||
           std::ranges::any_of(table.events, replacesPartition) ||
           (survey != nullptr && std::ranges::any_of(survey->breaks, liesBetween));
}

} // namespace

bool judgeWholeLife(const KnownTable& table, const TableSurvey* survey, Scn scn, Planning& planning) {
    const ChangeTable& changes = planning.index.changes();
    Verdict& verdict = planning.plan.verdict;
    const std::string name = table.nameAt(scn).display();
    const Epoch epoch(table, scn, planning);
    const auto isBeforePoint = [&](ChangeId id) { return epoch.contains(id) && changes.scn(id) <= scn; };
    const std::ptrdiff_t undecoded = survey != nullptr ? std::ranges::count_if(survey->undecoded, isBeforePoint) : 0;
    const std::ptrdiff_t unattributed = countUnattributed(table, epoch, scn, planning);
    const bool hasEveryChange = planning.index.has(Capability::EveryChange);
    if (undecoded > 0) {
        verdict.add(problems::undecodedChanges, {undecoded, name});
    }
    if (unattributed > 0) {
        verdict.add(problems::unattributedChanges, {unattributed, name});
    }
    if (!hasEveryChange) {
        verdict.add(problems::exportMayLack, {name});
    }
    if (!epoch.emptyAt || !hasEveryChange || undecoded > 0 || unattributed > 0 ||
        isBrokenBetween(*epoch.emptyAt, scn, table, survey, planning)) {
        return false;
    }
    // DDL is matched by name too, and a dictionary can have a later table of that name.
    if (changes.object(epoch.emptiedBy) != ObjectId{} && planning.lineage.tableOf(epoch.emptiedBy) != table.key) {
        return false;
    }
    verdict.add(problems::wholeLife, {name, toString(*epoch.emptyAt)});
    return true;
}

} // namespace redoscope
