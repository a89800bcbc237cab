#include "core/dictionary/catalog/CatalogViews.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/OracleNames.h"
#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/catalog/CatalogColumns.h"
#include "core/dictionary/catalog/ViewColumns.h"

#include <algorithm>

namespace redoscope {
namespace {

using Key = CatalogViews::Key;
using KeyKind = CatalogViews::KeyKind;
using Object = CatalogViews::Object;
using Part = CatalogViews::Part;

/// In the order of the key, with 0 for a column that is not stored.
ColumnNumbers storedColumns(const Key& key, CatalogViews::Table& rows) {
    ColumnNumbers numbers;
    for (const auto& [position, name] : key.columnAtPosition) {
        const CatalogRows::Column* column = rows.column(name);
        numbers.push_back(column != nullptr ? column->stored : 0);
    }
    return numbers;
}

/// Even without its columns, the name of a table that Oracle maintains shows that scripts need none of its changes. The
/// first few have built-in layouts, which say more.
bool isWorthNaming(const TableDefinition& table, ObjectId id) {
    constexpr ObjectId lastBuiltInTable{32};
    return id > lastBuiltInTable && (table.oracleMaintained || isOracleTableName(table.owner, table.name));
}

class ViewJoiner {
public:
    ViewJoiner(CatalogViews& views, DictionarySource& source, Problems& problems)
        : m_views(views), m_source(source), m_problems(problems) {}

    std::vector<QualifiedName> join() {
        findParentKeys();
        for (const auto* parts : {&m_views.indexes, &m_views.overflows}) {
            for (const auto& [name, part] : *parts) {
                if (part.holdsRows) {
                    m_views.tables[part.table].indexOrganized = true;
                }
            }
        }
        for (const Object& object : m_views.objects) {
            if (object.kind == ObjectKind::Table && object.partition.empty()) {
                addTable(object);
            }
        }
        for (const auto& [name, table] : m_views.tables) {
            if (!table.listed && !table.leftOut && !table.columns.empty()) {
                addOrCount(m_problems, {&problems::objectNotListed, m_source.file, {name.display()}});
            }
        }
        m_source.tables.reserve(m_views.objects.size());
        m_source.segments.reserve(m_views.objects.size());
        m_source.objects.reserve(m_views.objects.size());
        for (const Object& object : m_views.objects) {
            addObject(object);
        }
        for (const DataObjectId segment : m_sharedSegments) {
            m_source.segments.erase(segment);
        }
        return std::move(m_withoutColumns);
    }

private:
    struct ParentKey {
        const QualifiedName* table = nullptr;
        const Key* key = nullptr;
    };

    void findParentKeys() {
        for (const auto& [name, table] : m_views.tables) {
            for (const Key& key : table.keys) {
                if (key.kind == KeyKind::Primary || key.kind == KeyKind::Unique) {
                    m_parentKeys[{name.owner, key.name}] = {&name, &key};
                }
            }
        }
    }

    const Part* partOf(const Object& object) const {
        switch (object.kind) {
        case ObjectKind::Table:
            return m_views.overflows.find(object.name);
        case ObjectKind::Index:
            return m_views.indexes.find(object.name);
        case ObjectKind::Lob:
            return m_views.lobs.find(object.name);
        case ObjectKind::Cluster:
        case ObjectKind::Sequence:
            break;
        }
        return nullptr;
    }

    void addTable(const Object& object) {
        CatalogViews::Table& rows = m_views.tables[object.name];
        if (std::exchange(rows.listed, true) || rows.leftOut || partOf(object) != nullptr) {
            return;
        }
        TableDefinition table{.owner = object.name.owner,
                              .name = object.name.name,
                              .columns = defineViewColumns(rows, m_source.origin),
                              .clusterKeyColumns = rows.clusterKeyColumns,
                              .indexOrganized = rows.indexOrganized,
                              .triggers = std::move(rows.triggers),
                              .oracleMaintained = rows.oracleMaintained,
                              .alteredAt = rows.alteredAt};
        if (table.columns.empty() && !isWorthNaming(table, object.id)) {
            m_withoutColumns.push_back(object.name);
            return;
        }
        if (haveClash(table.columns)) {
            addOrCount(m_problems, {&problems::columnsClash, m_source.file, {object.name.display()}});
            return;
        }
        if (table.alteredAt == unreadableAlterationTime()) {
            addOrCount(m_problems, {.kind = &problems::ddlTimeUnreadable,
                                    .file = m_source.file,
                                    .arguments = {object.name.display()},
                                    .line = rows.alteredAtLine});
        }
        addKeys(rows, table);
        // Its room serves the next table, which halves the memory that a large dictionary needs.
        rows.columns = std::vector<CatalogRows::Column>();
        rows.id = object.id;
        rows.definition = std::make_shared<const TableDefinition>(std::move(table));
    }

    void addKeys(CatalogViews::Table& rows, TableDefinition& table) const {
        for (const Key& key : rows.keys) {
            ColumnNumbers columns = storedColumns(key, rows);
            if (key.kind == KeyKind::Foreign) {
                table.foreignKeys.push_back(foreignKey(key, std::move(columns)));
                continue;
            }
            std::ranges::sort(columns);
            // Without its virtual column, the rest of a key would not identify a row.
            if (key.validated && columns.front() != 0) {
                (key.kind == KeyKind::Primary ? table.primaryKey : table.uniqueKeys.emplace_back()) = columns;
            }
        }
        // Each constraint has come a second time, as the index that enforces it.
        std::erase(table.uniqueKeys, table.primaryKey);
        std::ranges::sort(table.uniqueKeys);
        table.uniqueKeys.erase(std::ranges::unique(table.uniqueKeys).begin(), table.uniqueKeys.end());
    }

    ForeignKey foreignKey(const Key& key, ColumnNumbers columns) const {
        ForeignKey result{.name = key.name, .columns = std::move(columns), .deleteRule = key.deleteRule};
        if (const ParentKey* parent = m_parentKeys.find(key.parentKey)) {
            result.parentOwner = parent->table->owner;
            result.parentTable = parent->table->name;
            for (const auto& [position, name] : parent->key->columnAtPosition) {
                result.parentColumns.push_back(name);
            }
        }
        return result;
    }

    void addObject(const Object& object) {
        const Part* part = partOf(object);
        const bool ofTableItself = object.kind == ObjectKind::Table && part == nullptr;
        const CatalogViews::Table* table = nullptr;
        if (ofTableItself || part != nullptr) {
            table = m_views.tables.find(ofTableItself ? object.name : part->table);
            table = table != nullptr && table->definition != nullptr ? table : nullptr;
        }
        const bool holdsRows = table != nullptr && (ofTableItself || part->holdsRows);
        if (holdsRows) {
            m_source.tables[object.id] = table->definition;
        }
        if (object.segment != DataObjectId{} && (holdsRows || object.kind == ObjectKind::Cluster)) {
            const bool alone = m_source.segments.emplace(object.segment, object.id).second;
            if (!alone || !holdsRows || table->definition->clusterKeyColumns > 0) {
                m_sharedSegments.push_back(object.segment);
            }
        }
        if (!ofTableItself || (table != nullptr && !object.partition.empty())) {
            m_source.objects[object.id] = {.kind = object.kind,
                                           .owner = object.name.owner,
                                           .name = object.name.name,
                                           .partition = object.partition,
                                           .table = table != nullptr ? std::optional(table->id) : std::nullopt,
                                           .lobColumn = part != nullptr ? part->lobColumn : ColumnNumber{0}};
        }
    }

    CatalogViews& m_views;
    DictionarySource& m_source;
    Problems& m_problems;
    ByName<ParentKey> m_parentKeys;
    std::vector<DataObjectId> m_sharedSegments;
    std::vector<QualifiedName> m_withoutColumns;
};

} // namespace

CatalogRows::Column* CatalogViews::Table::column(std::string_view name) {
    const auto found = std::ranges::find(columns, name, &CatalogRows::Column::name);
    return found != columns.end() ? &*found : nullptr;
}

std::optional<ObjectKind> objectKindNamed(std::string_view objectType) {
    const std::string type = toUpper(objectType);
    for (const auto& [whole, kind] : {std::pair<std::string_view, ObjectKind>{"TABLE", ObjectKind::Table},
                                      {"INDEX", ObjectKind::Index},
                                      {"LOB", ObjectKind::Lob},
                                      {"CLUSTER", ObjectKind::Cluster},
                                      {"SEQUENCE", ObjectKind::Sequence}}) {
        if (type.starts_with(whole)) {
            const std::string_view rest = std::string_view(type).substr(whole.size());
            return rest.empty() || rest == " PARTITION" || rest == " SUBPARTITION" ? std::optional(kind) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<QualifiedName> defineTables(CatalogViews views, DictionarySource& source, Problems& problems) {
    return ViewJoiner(views, source, problems).join();
}

} // namespace redoscope
