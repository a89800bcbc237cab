#include "core/dictionary/flat/FlatCatalog.h"

#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/types/CharacterSets.h"
#include "core/types/Unicode.h"

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

/// OBJ$.TYPE#
enum class ObjectType : std::uint16_t {
    Index = 1,
    Table = 2,
    Sequence = sequenceObjectType,
    TablePartition = 19,
    IndexPartition = 20,
    TableSubpartition = 34,
};

} // namespace

void FlatCatalog::addDatabase(FlatRow& row) {
    const auto text = [&](std::string_view column) { return row.has(column) ? row.text(column) : ""; };
    const DictionaryOrigin origin{
        .databaseId = row.has("DB_ID") ? row.optionalNumber<std::uint32_t>("DB_ID") : std::nullopt,
        .scn = row.has("DB_DICT_SCN") ? row.optionalNumber<Scn>("DB_DICT_SCN") : std::nullopt,
        .characterSet = characterSetNamed(text("DB_CHARACTER_SET")).value_or(CharacterSetId::Unknown),
        .databaseName = printable(text("DB_NAME"))};
    if (row.intact()) {
        m_origin = origin;
    }
}

void FlatCatalog::addUser(FlatRow& row) {
    const auto id = row.number<std::uint32_t>("USER#");
    std::string name = row.text("NAME");
    if (row.intact()) {
        m_rows.users[id] = std::move(name);
    }
}

void FlatCatalog::addObject(FlatRow& row) {
    CatalogRows::Object object{row.number<ObjectId>("OBJ#"),
                               row.optionalNumber<DataObjectId>("DATAOBJ#").value_or(DataObjectId{}),
                               row.number<std::uint32_t>("OWNER#"), row.text("NAME")};
    const auto type = row.number<ObjectType>("TYPE#");
    std::string partition = row.text("SUBNAME");
    object.isSequence = type == ObjectType::Sequence;
    if (type == ObjectType::Table) {
        object.flags = Flags<CatalogRows::ObjectFlag>(row.has("FLAGS") ? row.flags("FLAGS") : 0);
        object.alteredAt = row.has("STIME") ? row.alterationTime("STIME") : std::nullopt;
    }
    const bool ofTable = type == ObjectType::TablePartition || type == ObjectType::TableSubpartition;
    // An index can be where an index-organized table is stored.
    if (row.intact() && (ofTable || object.isSequence || type == ObjectType::Table || type == ObjectType::Index ||
                         type == ObjectType::IndexPartition)) {
        if (ofTable) {
            m_partitions.emplace_back(object.id, std::move(partition));
        }
        m_rows.objects[object.id] = std::move(object);
    }
}

void FlatCatalog::addTable(FlatRow& row) {
    const CatalogRows::Table table{row.number<ObjectId>("OBJ#"),
                                   row.optionalNumber<DataObjectId>("DATAOBJ#").value_or(DataObjectId{}),
                                   row.optionalNumber<std::uint16_t>("CLUCOLS").value_or(0),
                                   Flags<CatalogRows::TableProperty>(row.flags("PROPERTY"))};
    const auto columns = row.has("INTCOLS") ? row.optionalNumber<std::uint16_t>("INTCOLS") : std::nullopt;
    if (row.intact()) {
        m_rows.tables.push_back(table);
        m_columnCounts[table.id] = columns.value_or(0);
    }
}

void FlatCatalog::addColumn(FlatRow& row) {
    const auto table = row.number<ObjectId>("OBJ#");
    CatalogRows::Column column{
        .position = row.number<std::uint16_t>("COL#"),
        .stored = row.number<ColumnNumber>("SEGCOL#"),
        .internalNumber = row.number<std::uint16_t>("INTCOL#"),
        .name = row.text("NAME"),
        .type = {.dataType = row.number<DataType>("TYPE#"),
                 .characterSet = row.optionalNumber<CharacterSetId>("CHARSETID").value_or(CharacterSetId::Unknown),
                 .national = row.optionalNumber<std::uint8_t>("CHARSETFORM") == nationalCharsetForm,
                 .length = row.optionalNumber<std::uint32_t>("LENGTH"),
                 .precision = row.optionalNumber<std::int16_t>("PRECISION#"),
                 .scale = row.optionalNumber<std::int16_t>("SCALE")},
        .properties = Flags<CatalogRows::ColumnProperty>(row.flags("PROPERTY")),
        .notNull = row.has("NULL$") ? marksNotNull(row.optionalNumber<std::int64_t>("NULL$")) : std::nullopt};
    if (row.has("DEFLENGTH")) {
        column.hasDefault = row.optionalNumber<std::uint32_t>("DEFLENGTH") > 0U;
    }
    // For text it is the declared length. What it holds for other types is not known.
    if (row.has("SPARE3") && column.type.hasCharacterSet()) {
        column.characters = row.optionalNumber<std::uint32_t>("SPARE3");
    }
    if (!row.intact()) {
        return;
    }
    // A row that came twice must not make up for one that is lost.
    auto& columns = m_rows.columnsOfTable[table];
    if (std::ranges::count(columns, column.internalNumber, &CatalogRows::Column::internalNumber) == 0) {
        columns.push_back(std::move(column));
    }
}

void FlatCatalog::addConstraint(FlatRow& row) {
    const auto table = row.number<ObjectId>("OBJ#");
    const CatalogRows::Constraint constraint{row.number<std::uint32_t>("CON#"),
                                             row.number<CatalogRows::ConstraintType>("TYPE#")};
    const auto columns = row.optionalNumber<std::uint16_t>("COLS");
    const bool enabled = row.optionalNumber<std::uint32_t>("ENABLED").has_value();
    if (row.intact() && enabled) {
        m_rows.constraintsOfTable[table].push_back(constraint);
        m_keyLengths[constraint.id] = columns.value_or(0);
    }
}

void FlatCatalog::addConstraintColumn(FlatRow& row) {
    const auto constraint = row.number<std::uint32_t>("CON#");
    const auto column = row.number<std::uint16_t>("INTCOL#");
    if (row.intact() && std::ranges::count(m_rows.columnsOfConstraint[constraint], column) == 0) {
        m_rows.columnsOfConstraint[constraint].push_back(column);
    }
}

Result<DictionarySource> FlatCatalog::define(const std::string& path, Names names, Problems& problems) && {
    for (const auto& [table, empty] : {std::pair{"OBJ$", m_rows.objects.empty()},
                                       {"TAB$", m_rows.tables.empty()},
                                       {"COL$", m_rows.columnsOfTable.empty()},
                                       {"USER$", m_rows.users.empty()}}) {
        if (empty) {
            return failure(problems::flatFileLacksTable, path, {table});
        }
    }
    m_origin.characterSet = databaseCharacterSet();
    if (names == Names::AsStored) {
        convertNames(path, problems);
    }
    dropIncompleteTables(path, problems);
    dropIncompleteKeys();

    DictionarySource source{.file = path, .kind = msg("LogMiner flat file"), .origin = m_origin};
    addPartitions(source);
    defineTables(m_rows, source, problems);
    return source;
}

/// Where the file does not name it, it is that of most text columns.
CharacterSetId FlatCatalog::databaseCharacterSet() const {
    if (m_origin.characterSet != CharacterSetId::Unknown) {
        return m_origin.characterSet;
    }
    std::map<CharacterSetId, std::size_t> uses;
    for (const auto& [table, columns] : m_rows.columnsOfTable) {
        for (const CatalogRows::Column& column : columns) {
            if (!column.type.national && column.type.characterSet != CharacterSetId::Unknown) {
                ++uses[column.type.characterSet];
            }
        }
    }
    const auto most = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
    return most != uses.end() ? most->first : CharacterSetId::Unknown;
}

template <typename Visit>
void FlatCatalog::forEachName(Visit visit) {
    for (auto& [id, name] : m_rows.users) {
        visit(ObjectId{}, name);
    }
    for (auto& [id, object] : m_rows.objects) {
        visit(id, object.name);
    }
    for (auto& [id, name] : m_partitions) {
        visit(id, name);
    }
    for (auto& [id, columns] : m_rows.columnsOfTable) {
        for (CatalogRows::Column& column : columns) {
            visit(id, column.name);
        }
    }
}

void FlatCatalog::convertNames(const std::string& path, Problems& problems) {
    std::vector<ObjectId> unnamed;
    forEachName([&](ObjectId object, std::string& name) {
        if (!isAscii(asBytes(name))) {
            name = toUtf8(asBytes(name), m_origin.characterSet).value_or("");
            if (name.empty()) {
                unnamed.push_back(object);
            }
        }
    });
    std::erase_if(m_rows.users, [](const auto& user) { return user.second.empty(); });
    std::ranges::sort(unnamed);
    for (const ObjectId object : unnamed) {
        if (m_rows.objects.erase(object) > 0) {
            addOrCount(problems, {&problems::nameNotText, path, {toNumber(object)}});
        }
    }
}

/// The file has no trailer, so this is also how a cut between two rows is noticed.
void FlatCatalog::dropIncompleteTables(const std::string& path, Problems& problems) {
    for (const CatalogRows::Table& table : m_rows.tables) {
        const auto object = m_rows.objects.find(table.id);
        if (object != m_rows.objects.end() && !table.properties.has(CatalogRows::TableProperty::Overflow) &&
            (m_rows.columnsOfTable[table.id].size() < m_columnCounts[table.id] ||
             !m_rows.users.contains(object->second.owner))) {
            addOrCount(problems, {&problems::tableIncomplete, path, {object->second.name}});
            m_rows.objects.erase(object);
        }
    }
}

/// A part of a key would not identify a row.
void FlatCatalog::dropIncompleteKeys() {
    std::erase_if(m_rows.columnsOfConstraint,
                  [&](const auto& key) { return key.second.size() != m_keyLengths[key.first]; });
}

/// A partition has the owner and the name of its table.
void FlatCatalog::addPartitions(DictionarySource& source) {
    std::map<std::pair<std::uint32_t, std::string_view>, ObjectId> tables;
    for (const CatalogRows::Table& table : m_rows.tables) {
        if (const auto object = m_rows.objects.find(table.id); object != m_rows.objects.end()) {
            tables[{object->second.owner, object->second.name}] = table.id;
        }
    }
    for (const auto& [id, name] : m_partitions) {
        const auto found = m_rows.objects.find(id);
        if (found == m_rows.objects.end()) {
            continue;
        }
        const CatalogRows::Object& object = found->second;
        if (const auto table = tables.find({object.owner, object.name}); table != tables.end()) {
            m_rows.partitions.push_back({id, object.segment, table->second});
            source.objects[id] = {ObjectKind::Table, m_rows.users[object.owner], object.name, name, table->second};
        }
    }
}

} // namespace redoscope
