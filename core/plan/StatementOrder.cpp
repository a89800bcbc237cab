#include "core/plan/StatementOrder.h"

#include "core/base/Parallel.h"
#include "core/history/ValueHash.h"

#include <algorithm>
#include <numeric>

namespace redoscope {

namespace {

/// One change of a unit has to come after another. Both are given by their place in the unit.
struct Prerequisite {
    std::uint32_t of = 0;
    std::uint32_t needs = 0;
    /// A foreign key can be deferred, so that the order of the logs may do where no order satisfies it row by row.
    bool isForeignKey = false;

    auto operator<=>(const Prerequisite&) const = default;
};

/// Tarjan's strongly connected components, without recursion. They come out with their prerequisites first, and
/// otherwise in the order of their places.
class ComponentSearch {
public:
    /// The prerequisites are sorted.
    ComponentSearch(std::size_t size, const BulkVector<Prerequisite>& prerequisites)
        : m_prerequisites(prerequisites), m_lowest(size), m_component(size, none) {
        for (std::uint32_t start = 0; start < size; ++start) {
            if (m_lowest[start] == 0) {
                search(start);
            }
        }
    }

    /// Components are counted in their order.
    std::uint32_t componentOf(std::uint32_t place) const { return m_component[place]; }

private:
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    struct Visit {
        std::uint32_t place = 0;
        std::uint32_t number = 0;
        std::span<const Prerequisite> rest;
    };

    void enter(std::uint32_t place) {
        m_lowest[place] = ++m_visits;
        m_open.push_back(place);
        m_path.push_back({place, m_visits, std::ranges::equal_range(m_prerequisites, place, {}, &Prerequisite::of)});
    }

    void search(std::uint32_t start) {
        enter(start);
        while (!m_path.empty()) {
            Visit& visit = m_path.back();
            if (visit.rest.empty()) {
                leave(visit);
                m_path.pop_back();
            } else if (const std::uint32_t next = visit.rest.front().needs; m_lowest[next] == 0) {
                enter(next);
            } else {
                if (m_component[next] == none) {
                    m_lowest[visit.place] = std::min(m_lowest[visit.place], m_lowest[next]);
                }
                visit.rest = visit.rest.subspan(1);
            }
        }
    }

    void leave(const Visit& visit) {
        if (m_lowest[visit.place] != visit.number) {
            return;
        }
        while (m_component[visit.place] == none) {
            m_component[m_open.back()] = m_components;
            m_open.pop_back();
        }
        ++m_components;
    }

    const BulkVector<Prerequisite>& m_prerequisites;
    /// The lowest number of a visit that the place is known to reach; 0 before its own visit.
    BulkVector<std::uint32_t> m_lowest;
    BulkVector<std::uint32_t> m_component;
    BulkVector<std::uint32_t> m_open;
    BulkVector<Visit> m_path;
    std::uint32_t m_visits = 0;
    std::uint32_t m_components = 0;
};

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
    if (!planning.index.catalogue().hasBytes() || lineage.versionsOf(id).front().second != table.table) {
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
    BulkVector<ChangeId> changes;
    std::vector<std::vector<ChangeId>> cycles;
};

/// Nothing if the order of the logs does.
std::optional<UnitOrder> orderOf(TransactionId unit, const Planning& planning, TableLineage& lineage) {
    const BulkVector<ChangeId> changes = planning.plannedChangesOf(unit);
    if (changes.size() < 2 ||
        !(mayBreakForeignKey(changes, planning, lineage) || mayShiftKeys(changes, planning, lineage))) {
        return std::nullopt;
    }
    const auto placeOf = [&](ChangeId id) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(changes, id) - changes.begin());
    };
    BulkVector<Prerequisite> prerequisites;
    dependenciesWithin(changes, planning, lineage).forEachPair([&](const Access& earlier, const Access& later) {
        prerequisites.push_back(
            {placeOf(later.change), placeOf(earlier.change), earlier.isReference() || later.isReference()});
    });
    if (std::ranges::all_of(prerequisites, [](const Prerequisite& pair) { return pair.needs < pair.of; })) {
        return std::nullopt;
    }
    std::ranges::sort(prerequisites);
    {
        const ComponentSearch knots(changes.size(), prerequisites);
        std::erase_if(prerequisites, [&](const Prerequisite& pair) {
            return pair.isForeignKey && knots.componentOf(pair.of) == knots.componentOf(pair.needs);
        });
    }
    const ComponentSearch search(changes.size(), prerequisites);
    const auto componentOf = [&](std::uint32_t place) { return search.componentOf(place); };
    BulkVector<std::uint32_t> places(changes.size());
    std::iota(places.begin(), places.end(), 0U);
    std::ranges::stable_sort(places, {}, componentOf);

    UnitOrder order{unit};
    for (auto first = places.begin(); first != places.end();) {
        const auto end = std::find_if(first, places.end(),
                                      [&](std::uint32_t place) { return componentOf(place) != componentOf(*first); });
        order.changes.push_back(changes[*first]);
        if (end - first > 1) {
            std::transform(first, end, std::back_inserter(order.cycles.emplace_back()),
                           [&](std::uint32_t place) { return changes[place]; });
        }
        first = end;
    }
    return order;
}

} // namespace

Dependencies dependenciesWithin(std::span<const ChangeId> changes, const Planning& planning, TableLineage& lineage) {
    BulkVector<Access> accesses;
    std::vector<Access> footprint;
    for (const ChangeId id : changes) {
        const TableKey table = lineage.tableOf(id);
        if (table.table == nullptr || !isOfRow(planning.index.changes(), id) || planning.progress.isCancelled()) {
            continue;
        }
        NamedChange change = lineage.readModern(id);
        const std::optional<RowId> rowId = change.raw.rowId;
        footprint.clear();
        // The changes of a table that have no ROWID count as of one row, and so keep their order.
        addFootprint(change, table, planning.constraints.of(table),
                     rowId ? ValueHash().add(toString(*rowId)).value() : 0, footprint);
        // The changes of one row keep their order, whichever columns they set, since one can find it by what another
        // sets.
        if (!footprint.empty()) {
            footprint.front().role = Access::Role::Sets;
        }
        accesses.insert(accesses.end(), footprint.begin(), footprint.end());
        lineage.reader().recycle(std::move(change));
    }
    return {std::move(accesses), planning.units};
}

void orderStatements(Planning& planning) {
    ScriptPlan& plan = planning.plan;
    std::vector<std::vector<UnitOrder>> found(workerCount());
    planning.timeline.pool().forEach(plan.units.size(), [&](unsigned worker, TableLineage& lineage, std::size_t place) {
        if (auto order = orderOf(plan.units[place], planning, lineage)) {
            found[worker].push_back(std::move(*order));
        }
    });
    for (std::vector<UnitOrder>& orders : found) {
        for (UnitOrder& order : orders) {
            plan.reordered[order.unit] = std::move(order.changes);
            for (std::vector<ChangeId>& cycle : order.cycles) {
                const ChangeId first = cycle.front();
                plan.cycles[first] = std::move(cycle);
            }
        }
    }
}

} // namespace redoscope
