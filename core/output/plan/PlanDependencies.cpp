#include "core/output/plan/PlanDependencies.h"

#include "core/base/os/Parallel.h"

#include <algorithm>

namespace redoscope {

namespace {

std::vector<TableKey> relativesOf(const TableKey& table, const Planning& planning) {
    std::vector<TableKey> relatives{table};
    for (const ForeignKeyLink& link : planning.constraints.of(table).parents) {
        relatives.push_back(link.parent);
    }
    for (const ForeignKeyLink& link : planning.constraints.of(table).children) {
        relatives.push_back(link.child);
    }
    return relatives;
}

/// An earlier change neither comes after one of the plan's, nor is of the same unit.
std::span<const ChangeId> changesSincePlan(const LoggedTable& table, const Planning& planning) {
    const auto scnOf = [&](ChangeId id) { return planning.index.changes().scn(id); };
    const auto isSince = [&](ChangeId id) { return scnOf(id) >= planning.plan.span->firstScn; };
    return {std::ranges::find_if(table.changes, isSince), table.changes.end()};
}

std::vector<const LoggedTable*> tablesToRead(Planning& planning, const ChangeTest& isOther) {
    const auto& logged = planning.timeline.tables().all();
    const auto has = [&](const TableKey& key, const ChangeTest& test) {
        const auto table = logged.find(key);
        return key.table != nullptr && table != logged.end() &&
               std::ranges::any_of(changesSincePlan(table->second, planning), test);
    };
    std::set<TableKey> written;
    std::set<TableKey> near;
    for (const TableKey& key : planning.plan.tables) {
        if (has(key, [&](ChangeId id) { return planning.plan.writes(id); })) {
            written.insert(key);
            std::ranges::copy(relativesOf(key, planning), std::inserter(near, near.end()));
        }
    }
    // What has to be left out in one table can hold back changes in the next.
    std::vector<TableKey> found;
    std::ranges::copy_if(near, std::back_inserter(found), [&](const TableKey& key) { return has(key, isOther); });
    std::ranges::for_each(found, [&](const TableKey& key) { written.erase(key); });
    std::vector<const LoggedTable*> tables;
    for (std::size_t place = 0; place < found.size(); ++place) {
        tables.push_back(&logged.at(found[place]));
        for (const TableKey& relative : relativesOf(found[place], planning)) {
            if (written.erase(relative) > 0) {
                found.push_back(relative);
            }
        }
    }
    return tables;
}

BulkVector<ChangeId> changesOf(const std::vector<const LoggedTable*>& tables, const Planning& planning,
                               const ChangeTest& test) {
    BulkVector<ChangeId> changes;
    for (const LoggedTable* table : tables) {
        std::ranges::copy_if(changesSincePlan(*table, planning), std::back_inserter(changes), test);
    }
    std::ranges::sort(changes);
    return changes;
}

/// Adds what other changes of its row tell of the columns that the change does not log.
void fillIn(NamedChange& change, const RowValues& values) {
    for (const auto& [number, known] : values.columns()) {
        if (std::ranges::find(change.columns, number, &NamedColumn::number) == change.columns.end()) {
            change.columns.push_back({.number = number, .name = known.name, .supplemental = known.cell});
        }
    }
}

/// Appends the accesses of the changes that pass the test. The rows of their tables have been tracked. Of a change that
/// the plan writes, only that part counts.
void gather(std::span<const ChangeId> changes, ColumnChoice::Part part, Planning& planning,
            const std::function<bool(const Access&)>& isWanted, BulkVector<Access>& accesses) {
    struct Share {
        BulkVector<Access> accesses;
        std::vector<Access> footprint;
        std::vector<ChangeId> partial;
    };
    const auto add = [&](NamedChange& change, const TableKey& table, Share& share) {
        const bool isWritten = planning.plan.writes(change.raw.id);
        if (isWritten && !planning.plan.columns.cut(change, part)) {
            return;
        }
        share.footprint.clear();
        addFootprint(change, table, planning.constraints.of(table), planning.timeline.rowOf(table, change.raw.id),
                     share.footprint);
        for (Access& access : share.footprint) {
            access.isOfRest = isWritten && part == ColumnChoice::Part::Rest;
        }
        std::ranges::copy_if(share.footprint, std::back_inserter(share.accesses), isWanted);
    };
    std::vector<Share> shares(workerCount());
    planning.timeline.pool().forEach(changes.size(), [&](unsigned worker, TableLineage& lineage, std::size_t place) {
        NamedChange change = lineage.readModern(changes[place]);
        if (const TableKey table = lineage.tableOf(changes[place]);
            logsPartOfKey(change, planning.constraints.of(table))) {
            shares[worker].partial.push_back(changes[place]);
        } else {
            add(change, table, shares[worker]);
        }
        lineage.reader().recycle(std::move(change));
    });
    for (Share& share : shares) {
        for (auto id = share.partial.begin(); id != share.partial.end() && planning.progress.keepGoing(); ++id) {
            NamedChange change = planning.lineage.readModern(*id);
            fillIn(change, planning.timeline.valuesBefore(*id));
            add(change, planning.lineage.tableOf(*id), share);
        }
        accesses.insert(accesses.end(), share.accesses.begin(), share.accesses.end());
        share.accesses = {};
    }
}

BulkVector<Access> accessesOf(const PlanDependencies& changes, Planning& planning, bool forSpreading) {
    std::ranges::for_each(changes.tables, [&](const LoggedTable* table) { planning.timeline.rowsOf(*table); });
    BulkVector<Access> accesses;
    gather(changes.written, ColumnChoice::Part::Chosen, planning, [](const Access&) { return true; }, accesses);
    BulkVector<std::uint64_t> subjects(accesses.size());
    std::ranges::transform(accesses, subjects.begin(), &Access::subject);
    std::ranges::sort(subjects);
    const auto meetsPlan = [&](const Access& access) {
        return forSpreading || std::ranges::binary_search(subjects, access.subject);
    };
    gather(changes.others, ColumnChoice::Part::Rest, planning, meetsPlan, accesses);
    return accesses;
}

} // namespace

PlanDependencies::PlanDependencies(Planning& planning, const ChangeTest& isOther, bool forSpreading)
    : tables(tablesToRead(planning, isOther)),
      written(changesOf(tables, planning, [&](ChangeId id) { return planning.plan.writes(id); })),
      others(changesOf(tables, planning, isOther)),
      dependencies(accessesOf(*this, planning, forSpreading), planning.units) {}

} // namespace redoscope
