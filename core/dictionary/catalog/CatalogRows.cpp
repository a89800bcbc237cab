#include "core/dictionary/catalog/CatalogRows.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/catalog/CatalogColumns.h"

#include <algorithm>
#include <set>

namespace redoscope {
namespace {

using TableProperty = CatalogRows::TableProperty;

/// What the map has under the key, or an empty value.
template <typename Map>
const typename Map::mapped_type& lookUp(const Map& map, const typename Map::key_type& key) {
    static const typename Map::mapped_type none{};
    const auto found = map.find(key);
    return found != map.end() ? found->second : none;
}

class TableJoiner {
public:
    TableJoiner(const CatalogRows& rows, DictionarySource& source) : m_rows(rows), m_source(source) {}

    /// Returns what the user has to be told about a table that has a name, or else null.
    const ProblemKind* addTable(const CatalogRows::Table& row) {
        const CatalogRows::Object& object = lookUp(m_rows.objects, row.id);
        if (object.name.empty() || row.properties.has(TableProperty::Overflow)) {
            return nullptr;
        }
        TableDefinition table{.owner = lookUp(m_rows.users, object.owner),
                              .name = object.name,
                              .columns = defineColumns(lookUp(m_rows.columnsOfTable, row.id)),
                              .clusterKeyColumns = row.clusterKeyColumns,
                              .indexOrganized = row.properties.has(TableProperty::IndexOrganized),
                              .oracleMaintained = marksOracleMaintained(object.flags),
                              .alteredAt = object.alteredAt};
        if (table.columns.empty()) {
            return &problems::tableWithoutColumns;
        }
        if (haveClash(table.columns)) {
            return &problems::columnsClash;
        }
        addKeys(row.id, table);
        m_source.tables[row.id] = std::make_shared<const TableDefinition>(std::move(table));
        // A cluster's segment is shared even if the file has only one of its tables.
        if (row.clusterKeyColumns == 0 && !row.properties.has(TableProperty::Clustered)) {
            addSegment(row.segment, row.id);
        }
        return object.alteredAt == unreadableAlterationTime() ? &problems::ddlTimeUnreadable : nullptr;
    }

    void addIfIndexOrganizedStorage(const CatalogRows::Object& object) {
        const auto table = tableInGeneratedName(object.name);
        if (const auto definition = table ? lookUp(m_source.tables, *table) : nullptr;
            definition && definition->indexOrganized) {
            addPart({object.id, object.segment, *table});
        }
    }

    void addPart(const CatalogRows::Partition& part) {
        if (auto definition = lookUp(m_source.tables, part.parent)) {
            m_source.tables[part.id] = std::move(definition);
            addSegment(part.segment, part.id);
        }
    }

private:
    void addSegment(DataObjectId segment, ObjectId object) {
        if (segment == DataObjectId{} || m_sharedSegments.contains(segment)) {
            return;
        }
        if (const auto entry = m_source.segments.emplace(segment, object).first; entry->second != object) {
            m_source.segments.erase(entry);
            m_sharedSegments.insert(segment);
        }
    }

    /// Empty if a column of the key is not stored: the others alone would not identify a row.
    ColumnNumbers keyColumns(ObjectId table, std::uint32_t constraint) const {
        const auto& columns = lookUp(m_rows.columnsOfTable, table);
        ColumnNumbers key;
        for (const std::uint16_t internalNumber : lookUp(m_rows.columnsOfConstraint, constraint)) {
            const auto column = std::ranges::find(columns, internalNumber, &CatalogRows::Column::internalNumber);
            if (column == columns.end() || column->stored == 0) {
                return {};
            }
            key.push_back(column->stored);
        }
        std::ranges::sort(key);
        return key;
    }

    void addKeys(ObjectId id, TableDefinition& table) const {
        for (const CatalogRows::Constraint& constraint : lookUp(m_rows.constraintsOfTable, id)) {
            if (constraint.type == CatalogRows::ConstraintType::PrimaryKey) {
                table.primaryKey = keyColumns(id, constraint.id);
            } else if (constraint.type == CatalogRows::ConstraintType::Unique) {
                table.uniqueKeys.push_back(keyColumns(id, constraint.id));
            }
        }
        std::erase(table.uniqueKeys, ColumnNumbers{});
        std::ranges::sort(table.uniqueKeys);
    }

    const CatalogRows& m_rows;
    DictionarySource& m_source;
    std::set<DataObjectId> m_sharedSegments;
};

} // namespace

bool marksOracleMaintained(Flags<CatalogRows::ObjectFlag> flags) {
    return flags.hasAny({CatalogRows::ObjectFlag::Secondary, CatalogRows::ObjectFlag::OracleMaintained});
}

std::optional<ObjectId> tableInGeneratedName(std::string_view name) {
    for (const std::string_view prefix : {"SYS_IOT_TOP_", "SYS_IOT_OVER_"}) {
        if (name.starts_with(prefix)) {
            const auto id = parseInteger<std::uint32_t>(name.substr(prefix.size()));
            return id ? std::optional(ObjectId{*id}) : std::nullopt;
        }
    }
    return std::nullopt;
}

void defineTables(const CatalogRows& rows, DictionarySource& source, Problems& problems) {
    source.users = rows.users;
    TableJoiner joiner(rows, source);
    for (const CatalogRows::Table& table : rows.tables) {
        if (const ProblemKind* fault = joiner.addTable(table)) {
            addOrCount(problems, {fault, source.file, {rows.objects.at(table.id).name}});
        }
    }
    for (const auto& [id, object] : rows.objects) {
        if (object.isSequence) {
            source.objects[id] = {ObjectKind::Sequence, lookUp(rows.users, object.owner), object.name};
        } else {
            joiner.addIfIndexOrganizedStorage(object);
        }
    }
    // In this order, each finds its parent defined.
    for (const CatalogRows::Partition& partition : rows.partitions) {
        joiner.addPart(partition);
    }
    for (const CatalogRows::Partition& subpartition : rows.subpartitions) {
        joiner.addPart(subpartition);
    }
}

} // namespace redoscope
