#include "core/output/rows/RowShape.h"

#include "core/base/Text.h"
#include "core/base/os/Parallel.h"
#include "core/model/import/changes/ImportedTables.h"
#include "core/output/plan/GivenNames.h"

#include <algorithm>

namespace redoscope {

RowShape::RowShape(const KnownTable& table, Scn scn, Planning& planning) : m_scn(scn) {
    const std::size_t version = table.versions.empty() ? 0 : table.versionAt(scn);
    if (table.versions.empty()) {
        defineByRedo(table, planning);
    } else {
        m_definition = *table.versions[version].second;
        m_lacksColumns = std::erase_if(m_definition.columns, [](const ColumnDefinition& column) {
                             return column.name == otherColumnsName;
                         }) > 0;
        // After DDL that could not be followed, the dictionary has only a name, and this version is of another time.
        const TableDefinition* then = planning.dictionary.table(table.object.container, table.object.object, scn);
        m_lacksColumns = m_lacksColumns || (then != nullptr && then->columns.empty());
    }
    if (!table.versions.empty() && table.hasOneDefinition()) {
        followDdlText(table, scn, planning);
    }
    std::ranges::copy_if(m_definition.columns, std::back_inserter(m_columns),
                         [](const ColumnDefinition& column) { return !column.internal; });
    std::ranges::stable_sort(
        m_columns, {}, [](const ColumnDefinition& column) { return std::pair(column.position == 0, column.position); });
    link(table, version);
    findAddedColumns(table, scn, planning);
}

void RowShape::defineByRedo(const KnownTable& table, Planning& planning) {
    std::vector<ColumnNumber> widest(workerCount());
    planning.timeline.pool().forEach(
        table.changes().size(), [&](unsigned worker, TableLineage& lineage, std::size_t place) {
            for (const NamedColumn& column : readNamed(lineage.reader(), table.changes()[place]).columns) {
                widest[worker] = std::max(widest[worker], column.number);
            }
        });
    const TableName name = table.nameAt({});
    m_definition = {name.owner, name.name};
    for (int count = 1; count <= std::ranges::max(widest); ++count) {
        const auto number = static_cast<ColumnNumber>(count);
        m_definition.columns.push_back({.number = number, .name = placeholderName(number), .position = number});
    }
    m_lacksColumns = true;
}

void RowShape::followDdlText(const KnownTable& table, Scn scn, Planning& planning) {
    using Kind = DdlEffect::Kind;
    // The first DDL on a column after the point tells whether it was there, and otherwise the last before it.
    std::map<std::string, bool> wasThere;
    std::set<std::string> decided;
    const auto note = [&](ChangeId ddl, const std::string& column, bool adds) {
        if (effectiveScn(ddl, planning) <= scn) {
            wasThere[column] = adds;
        } else if (decided.insert(column).second) {
            wasThere[column] = !adds;
        }
    };
    for (const auto& [ddl, effect] : table.events) {
        if (effect.kind == Kind::ColumnAdded || effect.kind == Kind::ColumnDropped) {
            note(ddl, effect.column, effect.kind == Kind::ColumnAdded);
            m_turnovers.emplace(effect.column, effectiveScn(ddl, planning));
        } else if (effect.kind == Kind::ColumnRenamed && table.isOfExport) {
            note(ddl, effect.column, false);
            note(ddl, newNameIn(readNamed(planning.lineage.reader(), ddl).statement), true);
        } else if (effect.kind == Kind::ColumnRenamed && effectiveScn(ddl, planning) > scn) {
            decided.insert(effect.column); // A later ADD of that name is of another column.
        }
    }
    for (const auto& [name, isThere] : wasThere) {
        const auto column = std::ranges::find(m_definition.columns, name, &ColumnDefinition::name);
        if (column == m_definition.columns.end()) {
            m_lacksColumns = m_lacksColumns || isThere;
        } else if (!isThere) {
            const auto hasIt = [&](const ColumnNumbers& key) { return std::ranges::count(key, column->number) > 0; };
            std::erase_if(m_definition.uniqueKeys, hasIt);
            if (hasIt(m_definition.primaryKey)) {
                m_definition.primaryKey.clear();
            }
            column->internal = true;
        }
    }
}

void RowShape::link(const KnownTable& table, std::size_t version) {
    const auto set = [](std::vector<std::uint16_t>& places, ColumnNumber number, std::uint16_t place) {
        places.resize(std::max<std::size_t>(places.size(), number + 1U), absent);
        places[number] = place;
    };
    const auto get = [](const std::vector<std::uint16_t>& places, ColumnNumber number) {
        return number < places.size() ? places[number] : absent;
    };
    std::vector<std::vector<std::uint16_t>> places(std::max<std::size_t>(table.versions.size(), 1));
    for (std::size_t place = 0; place < m_columns.size(); ++place) {
        set(places[version], m_columns[place].number, static_cast<std::uint16_t>(place));
    }
    const auto forEachSuccessor = [&](std::size_t older, const auto& visit) {
        const TableDefinition& from = *table.versions[older].second;
        for (const ColumnDefinition& column : from.columns) {
            if (const ColumnDefinition* next = successorOf(column, from, *table.versions[older + 1].second)) {
                visit(column.number, next->number);
            }
        }
    };
    for (std::size_t older = version; older-- > 0;) {
        forEachSuccessor(
            older, [&](ColumnNumber was, ColumnNumber is) { set(places[older], was, get(places[older + 1], is)); });
    }
    for (std::size_t older = version; older + 1 < table.versions.size(); ++older) {
        forEachSuccessor(
            older, [&](ColumnNumber was, ColumnNumber is) { set(places[older + 1], is, get(places[older], was)); });
    }
    m_places.reserve(places.size());
    for (std::size_t other = 0; other < places.size(); ++other) {
        m_places.emplace_back(table.versions.empty() ? nullptr : table.versions[other].second,
                              std::move(places[other]));
    }
}

void RowShape::findAddedColumns(const KnownTable& table, Scn scn, Planning& planning) {
    m_addedAsNullAt.resize(m_columns.size());
    for (std::size_t place = 0; place < m_columns.size() && !table.versions.empty(); ++place) {
        const ColumnDefinition& column = m_columns[place];
        Scn added{};
        for (std::size_t version = 0; version < table.versionAt(scn); ++version) {
            if (std::ranges::count(m_places[version].second, place) == 0) {
                added = table.versions[version + 1].first;
            }
        }
        bool hasDefault = column.defaultNotStored || column.identity || column.hasDefault.value_or(false);
        for (const auto& [ddl, effect] : table.events) {
            const Scn effective = effectiveScn(ddl, planning);
            if (effect.kind == DdlEffect::Kind::ColumnAdded && effective <= scn &&
                (effective == added || effect.column == column.name)) {
                const std::string text = toUpper(readNamed(planning.lineage.reader(), ddl).statement);
                hasDefault = hasDefault || text.find("DEFAULT") != std::string::npos ||
                             text.find("IDENTITY") != std::string::npos;
                added = table.hasOneDefinition() ? effective : added;
            }
        }
        m_addedAsNullAt[place] = hasDefault ? Scn{} : added;
    }
}

void RowShape::narrowTo(const ColumnNumbers& numbers) {
    std::vector<ColumnDefinition> columns;
    std::vector<Scn> added;
    std::vector<std::uint16_t> newPlaces(m_columns.size(), absent);
    for (const ColumnNumber number : numbers) {
        const auto place = static_cast<std::size_t>(std::ranges::find(m_columns, number, &ColumnDefinition::number) -
                                                    m_columns.begin());
        if (place < m_columns.size()) {
            newPlaces[place] = static_cast<std::uint16_t>(columns.size());
            columns.push_back(m_columns[place]);
            added.push_back(m_addedAsNullAt[place]);
        }
    }
    for (auto& [definition, places] : m_places) {
        std::ranges::transform(places, places.begin(),
                               [&](std::uint16_t place) { return place != absent ? newPlaces[place] : absent; });
    }
    m_columns = std::move(columns);
    m_addedAsNullAt = std::move(added);
    m_lacksColumns = false;
}

bool RowShape::isSameColumnAt(const std::string& name, Scn scn) const {
    const auto [first, end] = m_turnovers.equal_range(name);
    return std::none_of(first, end,
                        [&](const auto& turnover) { return (turnover.second <= scn) != (turnover.second <= m_scn); });
}

const std::vector<std::uint16_t>* RowShape::placesIn(const TableDefinition* definition) const {
    const auto found = std::ranges::find_if(m_places, [&](const auto& entry) { return entry.first == definition; });
    return found != m_places.end() ? &found->second : nullptr;
}

} // namespace redoscope
