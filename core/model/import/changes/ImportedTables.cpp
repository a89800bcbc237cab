#include "core/model/import/changes/ImportedTables.h"

#include "core/base/Text.h"
#include "core/dictionary/TableListing.h"
#include "core/model/import/statements/LiteralValues.h"
#include "core/model/index/ChangeSource.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

void appendColumn(TableDefinition& table, ColumnDefinition column) {
    column.number = static_cast<ColumnNumber>(table.columns.empty() ? 1 : table.columns.back().number + 1);
    column.position = column.number;
    table.columns.push_back(std::move(column));
}

TableDefinition merged(const TableDefinition& implied, TableDefinition known) {
    known.owner = implied.owner;
    for (const ColumnDefinition& column : implied.columns) {
        if (column.name != otherColumnsName &&
            std::ranges::count(known.columns, column.name, &ColumnDefinition::name) == 0) {
            appendColumn(known, column);
        }
    }
    return known;
}

} // namespace

ImportedTableId ImportedTables::find(ContainerId container, const std::string& owner, const std::string& name) {
    const auto [entry, isNew] =
        m_ids.try_emplace({container, name, owner}, static_cast<ImportedTableId>(m_tables.size()));
    if (isNew) {
        m_tables.push_back({container, {owner, name}});
    }
    return entry->second;
}

ImportedTableId ImportedTables::findByName(ContainerId container, const std::string& name) {
    const auto first = m_ids.lower_bound({container, name, ""});
    const auto end = m_ids.lower_bound({container, name + '\0', ""});
    return std::distance(first, end) == 1 ? first->second : find(container, "", name);
}

ObjectId ImportedTables::objectOf(ImportedTableId id, ObjectId stated) {
    Table& table = m_tables[toNumber(id)];
    if (stated != ObjectId{}) {
        // A table that is renamed keeps its id, but is another table here.
        const auto [entry, isNew] = m_objects.try_emplace({table.container, stated}, id);
        if (isNew) {
            table.objects.push_back(stated);
        }
        if (entry->second == id) {
            return stated;
        }
    }
    if (table.objects.empty()) {
        table.objects.push_back(ObjectId{firstPlaceholderObject + toNumber(id)});
    }
    return table.objects.front();
}

void ImportedTables::observe(ImportedTableId id, const Terms& terms, bool quotedNumbers) {
    auto& columns = m_tables[toNumber(id)].definition.columns;
    for (const Term& term : terms) {
        auto column = std::ranges::find(columns, term.column, &ColumnDefinition::name);
        if (column == columns.end()) {
            column = columns.insert(column, {.name = term.column});
        }
        column->type = widened(column->type, typeOf(term.value, quotedNumbers));
    }
}

void ImportedTables::observeWholeRow(ImportedTableId id, const Terms& terms) {
    Table& table = m_tables[toNumber(id)];
    if (terms.size() > table.wholeWidth) {
        table.wholeWidth = terms.size();
        std::ranges::stable_sort(table.definition.columns, {}, [&](const ColumnDefinition& column) {
            return std::ranges::find(terms, column.name, &Term::column) - terms.begin();
        });
    }
}

void ImportedTables::finish() {
    for (Table& table : m_tables) {
        for (ColumnDefinition& column : std::exchange(table.definition.columns, {})) {
            appendColumn(table.definition, std::move(column));
        }
        if (table.wholeWidth == 0) {
            appendColumn(table.definition, {.name = std::string(otherColumnsName)});
        }
    }
}

std::optional<std::string> ImportedTables::ownerOf(const ListedTable& listed) const {
    if (!listed.table->owner.empty()) {
        return listed.table->owner;
    }
    const auto isItsObject = [&](ObjectId object) {
        return object == listed.object || std::ranges::count(listed.otherObjects, object) > 0;
    };
    // A table's first segment has the id of the table.
    const auto isItsSegment = [&](DataObjectId segment) {
        const auto known = listed.source->segments.find(segment);
        return isItsObject(known != listed.source->segments.end() ? known->second : ObjectId{toNumber(segment)});
    };
    std::set<std::string> owners;
    std::set<std::string> matching;
    for (const Table& table : m_tables) {
        if (table.definition.name != listed.table->name || table.definition.owner.empty() ||
            matchOf(listed.source->origin, table.container, m_containers) < ContainerMatch::Possible) {
            continue;
        }
        owners.insert(table.definition.owner);
        if (std::ranges::any_of(table.objects, isItsObject) || std::ranges::any_of(table.segments, isItsSegment)) {
            matching.insert(table.definition.owner);
        }
    }
    if (owners.empty()) {
        return "";
    }
    const auto& candidates = owners.size() == 1 ? owners : matching;
    return candidates.size() == 1 ? std::optional(*candidates.begin()) : std::nullopt;
}

void ImportedTables::addUnnamedTo(Dictionary& dictionary) const {
    const Dictionary loaded = dictionary;
    for (const auto& [container, objects] : m_unnamed) {
        for (const auto& source : loaded.sources()) {
            if (source->origin.container.value_or(container) == container ||
                matchOf(source->origin, container, m_containers) != ContainerMatch::Named) {
                continue;
            }
            DictionarySource copy{source->file, source->kind, source->origin, source->precedence};
            copy.origin.container = container;
            for (const ObjectId object : objects) {
                if (const auto table = source->tables.find(object); table != source->tables.end()) {
                    copy.tables.insert(*table);
                }
                if (const auto versions = source->versions.find(object); versions != source->versions.end()) {
                    copy.versions.insert(*versions);
                }
            }
            dictionary.add(std::move(copy));
        }
    }
}

void ImportedTables::addTo(Dictionary& dictionary) const {
    std::multimap<std::string_view, ListedTable> known;
    for (const ListedTable& listed : listTables(dictionary)) {
        known.emplace(listed.table->name, listed);
    }
    std::map<ContainerId, DictionarySource> sources;
    for (const auto& [id, container] : m_containers) {
        DictionaryOrigin& origin = sources[id].origin;
        origin.containerName = container.name;
        origin.containerUid = parseInteger<std::uint32_t>(container.uid);
        for (const auto& source : dictionary.sources()) {
            if (matchOf(source->origin, id, m_containers) == ContainerMatch::Named) {
                origin.databaseName = origin.databaseName.empty() ? source->origin.databaseName : origin.databaseName;
                origin.containerName =
                    origin.containerName.empty() ? source->origin.containerName : origin.containerName;
            }
        }
    }
    for (const Table& table : m_tables) {
        const TableDefinition* best = nullptr;
        ContainerMatch bestMatch = ContainerMatch::Possible;
        for (auto [entry, end] = known.equal_range(table.definition.name); entry != end; ++entry) {
            const ListedTable& listed = entry->second;
            const ContainerMatch match = matchOf(listed.source->origin, table.container, m_containers);
            if (match >= bestMatch && ownerOf(listed) == table.definition.owner) {
                best = listed.table;
                bestMatch = match;
            }
        }
        const auto definition = std::make_shared<const TableDefinition>(
            best != nullptr ? merged(table.definition, *best) : table.definition);
        for (const ObjectId object : table.objects) {
            sources[table.container].tables.emplace(object, definition);
        }
    }
    addUnnamedTo(dictionary);
    for (auto& [container, source] : sources) {
        source.kind = msg("statements of the export");
        source.origin.container = container;
        source.precedence = Precedence::Followed;
        dictionary.add(std::move(source));
    }
}

} // namespace redoscope
