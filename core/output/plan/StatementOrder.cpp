#include "core/output/plan/StatementOrder.h"

#include "core/analysis/history/ValueHash.h"
#include "core/base/os/Parallel.h"
#include "core/output/plan/ComponentSearch.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>
#include <numeric>

namespace redoscope {

namespace {

/// Whether the order of the logs can break a foreign key: a parent is deleted before a change to a child, or a child is
/// inserted before a parent is.
bool mayBreakForeignKey(std::span<const ChangeId> changes, const Planning& planning, TableLineage& lineage) {
    std::set<TableKey> deletedFrom;
    std::set<TableKey> referredTo;
    for (const ChangeId id : changes) {
        const Operation operation = planning.index.changes().operation(id);
        const TableKey table = lineage.tableOf(id);
        const TableConstraints& constraints = planning.constraints.of(table);
        if (operation == Operation::Insert && referredTo.contains(table)) {
            return true;
        }
        for (const ForeignKeyLink& link : constraints.parents) {
            if (operation == Operation::Insert) {
                referredTo.insert(link.parent);
            } else if (deletedFrom.contains(link.parent)) {
                return true;
            }
        }
        if (operation == Operation::Delete && !constraints.children.empty()) {
            deletedFrom.insert(table);
        }
    }
    return false;
}

/// Whether an UPDATE changes a key. Most do not, and the stored bytes show that without decoding any value.
bool changesKey(ChangeId id, const Planning& planning, TableLineage& lineage) {
    const TableKey table = lineage.tableOf(id);
    const std::vector<ColumnNumbers>& keys = planning.constraints.of(table).keys;
    if (!planning.index.has(Capability::StoredValues) || lineage.versionsOf(id).front().second != table.table) {
        const NamedChange change = lineage.readModern(id);
        return std::ranges::any_of(keys, [&](const ColumnNumbers& key) { return writesAnyOf(change, key); });
    }
    NamedChange change{lineage.reader().read(id)};
    const auto isChanged = [&](ColumnNumber number) {
        const ColumnData* before = findColumn(change.raw.before, number);
        const ColumnData* after = findColumn(change.raw.after, number);
        return after != nullptr && (before == nullptr || before->bytes != after->bytes);
    };
    const bool found =
        std::ranges::any_of(keys, [&](const ColumnNumbers& key) { return std::ranges::any_of(key, isChanged); });
    lineage.reader().recycle(std::move(change));
    return found;
}

/// Whether an UPDATE changes a key beside another change that can want that key, or refer to it.
bool mayShiftKeys(std::span<const ChangeId> changes, const Planning& planning, TableLineage& lineage) {
    std::map<TableKey, std::size_t> counts;
    for (const ChangeId id : changes) {
        ++counts[lineage.tableOf(id)];
    }
    return std::ranges::any_of(changes, [&](ChangeId id) {
        if (planning.index.changes().operation(id) != Operation::Update) {
            return false;
        }
        const TableKey table = lineage.tableOf(id);
        const TableConstraints& constraints = planning.constraints.of(table);
        const auto isHere = [&](const ForeignKeyLink& link) { return counts.contains(link.child); };
        return !constraints.keys.empty() &&
               (counts.at(table) > 1 || std::ranges::any_of(constraints.children, isHere)) &&
               changesKey(id, planning, lineage);
    });
}

struct UnitOrder {
    TransactionId unit = TransactionId::None;
    /// Empty if the order of the logs does.
    BulkVector<ChangeId> changes;
    std::vector<std::vector<ChangeId>> cycles;
    /// A change that no order is sure to get through, and one whose order cannot be known.
    ChangeId knot = ChangeId::None;
    ChangeId ambiguous = ChangeId::None;
};

/// Orders the changes of one unit. A place is an index into those.
class UnitOrderer {
public:
    UnitOrderer(TransactionId unit, BulkVector<ChangeId> changes, const Planning& planning, TableLineage& lineage)
        : m_changes(std::move(changes)), m_planning(planning), m_lineage(lineage), m_rows(m_changes.size()),
          m_order{unit} {}

    UnitOrder order(const ColumnChoice& columns) {
        dependenciesWithin(m_changes, m_planning, m_lineage, columns)
            .forEachPair([this](const Access& earlier, const Access& later) { addPair(earlier, later); });
        if (std::ranges::any_of(m_prerequisites, [](const Prerequisite& pair) { return pair.needs > pair.of; })) {
            std::ranges::sort(m_prerequisites);
            loosenKnots();
            forEachComponent(ComponentSearch(m_changes.size(), m_prerequisites),
                             [this](std::span<const std::uint32_t> places) {
                                 m_order.changes.push_back(m_changes[places.front()]);
                                 if (places.size() > 1) {
                                     std::ranges::transform(places, std::back_inserter(m_order.cycles.emplace_back()),
                                                            [this](std::uint32_t place) { return m_changes[place]; });
                                 }
                             });
        }
        return std::move(m_order);
    }

private:
    bool isUpdate(ChangeId id) const { return m_planning.index.changes().operation(id) == Operation::Update; }

    std::uint32_t placeOf(const Access& access) {
        const auto place =
            static_cast<std::uint32_t>(std::ranges::lower_bound(m_changes, access.change) - m_changes.begin());
        m_rows[place] = access.row;
        return place;
    }

    void addPair(const Access& earlier, const Access& later) {
        m_prerequisites.push_back(
            {placeOf(later), placeOf(earlier), earlier.isReference() || later.isReference() || later.isPartial});
        // From 1 to 2 and from 2 to 3 is one row that changes twice, or two rows that shift.
        if (earlier.role == Access::Role::Takes && later.role == Access::Role::Releases && !later.isPartial &&
            earlier.row == later.row && isUpdate(earlier.change) && isUpdate(later.change) &&
            !m_planning.index.has(Capability::EveryChange) && !readNamed(m_lineage.reader(), later.change).raw.rowId) {
            m_order.ambiguous = std::min(m_order.ambiguous, earlier.change);
        }
    }

    /// In their order, each with its places ascending.
    void forEachComponent(const ComponentSearch& search,
                          const std::function<void(std::span<const std::uint32_t>)>& visit) const {
        const auto componentOf = [&](std::uint32_t place) { return search.componentOf(place); };
        BulkVector<std::uint32_t> places(m_changes.size());
        std::iota(places.begin(), places.end(), 0U);
        std::ranges::stable_sort(places, {}, componentOf);
        for (auto first = places.begin(); first != places.end();) {
            const auto end = std::find_if(
                first, places.end(), [&](std::uint32_t place) { return componentOf(place) != componentOf(*first); });
            visit({std::exchange(first, end), end});
        }
    }

    /// One statement can update different rows of one table.
    bool fitsOneStatement(std::span<const std::uint32_t> places) {
        const TableKey table = m_lineage.tableOf(m_changes[places.front()]);
        std::set<std::uint32_t> rows;
        return places.size() <= mostRowsOfCycle && std::ranges::all_of(places, [&](std::uint32_t place) {
                   return isUpdate(m_changes[place]) && m_lineage.tableOf(m_changes[place]) == table &&
                          rows.insert(m_rows[place]).second;
               });
    }

    /// In a circle that no statement can hold, the prerequisites that can yield do, so that it keeps the order of the
    /// logs.
    void loosenKnots() {
        const ComponentSearch search(m_changes.size(), m_prerequisites);
        std::set<std::uint32_t> knots;
        forEachComponent(search, [&](std::span<const std::uint32_t> places) {
            if (places.size() > 1 && !fitsOneStatement(places)) {
                knots.insert(search.componentOf(places.front()));
            }
        });
        std::erase_if(m_prerequisites, [&](const Prerequisite& pair) {
            const std::uint32_t component = search.componentOf(pair.of);
            const bool yields =
                pair.canYield && component == search.componentOf(pair.needs) && knots.contains(component);
            m_order.knot = yields ? std::min(m_order.knot, m_changes[pair.of]) : m_order.knot;
            return yields;
        });
    }

    BulkVector<ChangeId> m_changes;
    const Planning& m_planning;
    TableLineage& m_lineage;
    /// Access::row for each place that has a prerequisite, or is one.
    BulkVector<std::uint32_t> m_rows;
    BulkVector<Prerequisite> m_prerequisites;
    UnitOrder m_order;
};

/// What tells apart the rows of one table within one unit.
class RowNaming {
public:
    void observe(const NamedChange& change, const TableConstraints& constraints) {
        const bool changesKey = change.raw.entry.operation == Operation::Update && !constraints.keys.empty() &&
                                writesAnyOf(change, constraints.keys.front());
        m_hasRowIds = m_hasRowIds && change.raw.rowId;
        m_keepsKeys = m_keepsKeys && !changesKey && keyOf(change, constraints);
        m_changesKeys = m_changesKeys && changesKey;
    }

    bool hasRowIds() const { return m_hasRowIds; }

    /// Where nothing tells them apart, all changes count as of one row, and so keep their order.
    std::uint64_t rowOf(const NamedChange& change, const TableConstraints& constraints) const {
        if (m_hasRowIds) {
            return ValueHash().add(toString(*change.raw.rowId)).value();
        }
        if (m_keepsKeys) {
            return keyOf(change, constraints).value_or(0);
        }
        ValueHash rest;
        for (auto column = change.columns.begin(); column != change.columns.end() && m_changesKeys; ++column) {
            if (!column->written) {
                rest.add(column->number).add(column->oldValue().value.text);
            }
        }
        return rest.value();
    }

private:
    static std::optional<std::uint64_t> keyOf(const NamedChange& change, const TableConstraints& constraints) {
        const Moment moment = change.raw.entry.operation == Operation::Insert ? Moment::After : Moment::Before;
        return constraints.keys.empty() ? std::nullopt
                                        : hashOfColumns({}, change, constraints.keys.front(), moment, NullsCount::No);
    }

    /// Whether all changes so far have a ROWID, log their key and leave it, or change it.
    bool m_hasRowIds = true;
    bool m_keepsKeys = true;
    bool m_changesKeys = true;
};

BulkVector<Access> accessesWithin(std::span<const ChangeId> changes, const Planning& planning, TableLineage& lineage,
                                  const ColumnChoice& columns, std::map<TableKey, RowNaming>& namings) {
    BulkVector<Access> accesses;
    std::vector<Access> footprint;
    for (const ChangeId id : changes) {
        const TableKey table = lineage.tableOf(id);
        if (table.table == nullptr || !isOfRow(planning.index.changes(), id) || planning.progress.isCancelled()) {
            continue;
        }
        NamedChange change = lineage.readModern(id);
        const TableConstraints& constraints = planning.constraints.of(table);
        RowNaming& naming = namings[table];
        naming.observe(change, constraints);
        footprint.clear();
        if (const std::uint64_t row = naming.rowOf(change, constraints); columns.cut(change)) {
            addFootprint(change, table, constraints, row, footprint);
        }
        // The changes of one row keep their order, whichever columns they set, since one can find it by what another
        // sets.
        if (!footprint.empty()) {
            footprint.front().role = Access::Role::Sets;
        }
        // That two partial keys may meet says nothing of their order.
        std::ranges::copy_if(footprint, std::back_inserter(accesses), [](const Access& access) {
            return !access.isPartial || access.role != Access::Role::Sets;
        });
        lineage.reader().recycle(std::move(change));
    }
    return accesses;
}

UnitOrder orderOf(TransactionId unit, BulkVector<ChangeId> changes, const Planning& planning, TableLineage& lineage) {
    // The rows have to be told apart even if their keys are not among the chosen columns.
    const bool mayHideKeys = planning.plan.columns.isLimited() && !planning.index.has(Capability::EveryChange);
    const ChangeId ambiguous =
        mayHideKeys ? UnitOrderer(unit, changes, planning, lineage).order({}).ambiguous : ChangeId::None;
    UnitOrder order = UnitOrderer(unit, std::move(changes), planning, lineage).order(planning.plan.columns);
    order.ambiguous = std::min(order.ambiguous, ambiguous);
    return order;
}

void addReason(Planning& planning, const ProblemKind& kind, ChangeId id) {
    if (id != ChangeId::None) {
        planning.plan.verdict.add(
            kind, {toString(planning.index.changes().scn(id)), displayName(planning.lineage.tableOf(id))});
    }
}

} // namespace

Dependencies dependenciesWithin(std::span<const ChangeId> changes, const Planning& planning, TableLineage& lineage,
                                const ColumnChoice& columns) {
    std::map<TableKey, RowNaming> namings;
    BulkVector<Access> accesses = accessesWithin(changes, planning, lineage, columns, namings);
    // What can stand in for ROWIDs is known only when all changes have been seen.
    if (std::ranges::any_of(namings, [](const auto& table) { return !table.second.hasRowIds(); })) {
        accesses = accessesWithin(changes, planning, lineage, columns, namings);
    }
    return {std::move(accesses), planning.units};
}

void orderStatements(Planning& planning) {
    ScriptPlan& plan = planning.plan;
    std::vector<std::vector<UnitOrder>> found(workerCount());
    planning.timeline.pool().forEach(plan.units.size(), [&](unsigned worker, TableLineage& lineage, std::size_t place) {
        BulkVector<ChangeId> changes = planning.plannedChangesOf(plan.units[place]);
        if (changes.size() > 1 &&
            (mayBreakForeignKey(changes, planning, lineage) || mayShiftKeys(changes, planning, lineage))) {
            UnitOrder order = orderOf(plan.units[place], std::move(changes), planning, lineage);
            if (!order.changes.empty() || order.ambiguous != ChangeId::None) {
                found[worker].push_back(std::move(order));
            }
        }
    });
    ChangeId knot = ChangeId::None;
    ChangeId ambiguous = ChangeId::None;
    for (std::vector<UnitOrder>& orders : found) {
        for (UnitOrder& order : orders) {
            knot = std::min(knot, order.knot);
            ambiguous = std::min(ambiguous, order.ambiguous);
            if (!order.changes.empty()) {
                plan.reordered[order.unit] = std::move(order.changes);
            }
            for (std::vector<ChangeId>& cycle : order.cycles) {
                const ChangeId first = cycle.front();
                plan.cycles[first] = std::move(cycle);
            }
        }
    }
    addReason(planning, problems::constraintKnot, knot);
    addReason(planning, problems::keyOrderUnknown, ambiguous);
}

} // namespace redoscope
