#include "core/synthetic/DataDictionary.h"

#include "core/base/Text.h"
#include "core/types/TypeNames.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::synthetic {
namespace {

constexpr int partitionType = 19;
constexpr int hiddenAndUnused = 0x8020;

Table* systemTable(Database& database, const char* name, std::uint32_t id, const char* cluster, std::uint32_t segment,
                   std::string_view columns) {
    return &database.createTable("SYS", name, systemColumns(columns), {},
                                 {.objectId = ObjectId{id}, .dataObjectId = DataObjectId{segment}, .cluster = cluster});
}

std::string declarationOf(const Column& column) {
    return column.name + ' ' +
           typeName({.dataType = column.type,
                     .length = column.length != 0 ? std::optional(column.length) : std::nullopt,
                     .precision = column.precision,
                     .scale = column.precision ? column.dictionaryScale() : column.scale}) +
           (column.notNull ? " not null" : "");
}

ColumnValues columnRow(ObjectId table, std::size_t number, const Column& column) {
    const auto [characterSet, form] = DataDictionary::characterSetOf(column.type);
    const std::uint32_t length = column.dictionaryLength();
    return {toNumber(table),
            number,
            number,
            length,
            0,
            column.name,
            toNumber(column.type),
            length,
            0,
            column.precision,
            column.dictionaryScale(),
            column.notNull ? 1 : 0,
            {},
            {},
            number,
            0,
            characterSet,
            form};
}

ColumnValues objectRow(const DataDictionary::Entry& table, ObjectId id, DataObjectId segment,
                       const std::string& partition, const CivilTime& now) {
    return {toNumber(id),
            toNumber(segment),
            table.ownerId,
            table.name,
            1,
            partition,
            partition.empty() ? tableType : partitionType,
            now,
            now,
            now,
            1};
}

} // namespace

std::vector<Column> systemColumns(std::string_view names) {
    std::vector<Column> columns;
    for (std::string_view name : split(names, ' ')) {
        const DataType other = name.starts_with('@') ? DataType::Date : DataType::Number;
        const DataType type = name.starts_with('$') ? DataType::Varchar2 : other;
        name.remove_prefix(type == DataType::Number ? 0 : 1);
        columns.push_back({std::string(name), type});
    }
    return columns;
}

DataDictionary::DataDictionary(Database& database, Updates updates)
    : m_database(&database), m_updates(updates),
      m_objects(systemTable(database, "OBJ$", 18, "", 18,
                            "OBJ# DATAOBJ# OWNER# $NAME NAMESPACE $SUBNAME TYPE# @CTIME @MTIME @STIME STATUS")),
      m_tables(systemTable(database, "TAB$", 4, "C_OBJ#", 2, "OBJ# DATAOBJ# TS# FILE# BLOCK# BOBJ# TAB# COLS")),
      m_columns(
          systemTable(database, "COL$", 21, "C_OBJ#", 2,
                      "OBJ# COL# SEGCOL# SEGCOLLENGTH OFFSET $NAME TYPE# LENGTH FIXEDSTORAGE PRECISION# SCALE NULL$ "
                      "DEFLENGTH @SPARE6 INTCOL# PROPERTY CHARSETID CHARSETFORM")),
      m_constraints(systemTable(database, "CDEF$", 31, "C_COBJ#", 29,
                                "OBJ# CON# COLS TYPE# ROBJ# RCON# $RRULES MATCH# REFACT ENABLED")),
      m_constraintColumns(systemTable(database, "CCOL$", 32, "C_COBJ#", 29, "OBJ# CON# COL# POS# INTCOL#")) {}

void DataDictionary::preload(const Table& table) {
    describe(nullptr, table.schema());
}

void DataDictionary::createTable(Session& session, const Table& table) {
    const TableSchema& schema = table.schema();
    std::vector<Column> columns = schema.columns;
    std::vector<std::string> key;
    key.reserve(schema.key.size());
    for (const ColumnNumber number : schema.key) {
        key.push_back(columns[number - 1].name);
        columns[number - 1].notNull = false; // The key says so.
    }
    std::vector<std::string> parts;
    std::ranges::transform(columns, std::back_inserter(parts), declarationOf);
    if (!key.empty()) {
        parts.push_back("primary key (" + join(key, ", ") + ')');
    }
    session.executeDdl({fmt::format("create table {} ({})", schema.name, join(parts, ", ")), DdlCommand::CreateTable,
                        schema.owner, schema.name, schema.objectId},
                       [&] { describe(&session, schema); });
}

void DataDictionary::addColumn(Session& session, const Table& table, const Column& column) {
    alter(session, table, "add " + declarationOf(column), [&](Described& described) {
        described.entry.columns.push_back(column);
        described.columns.push_back(
            session.insert(*m_columns, columnRow(described.entry.id, described.columns.size() + 1, column)));
        update(session, described.table, {{"COLS", described.columns.size()}});
    });
}

void DataDictionary::renameColumn(Session& session, const Table& table, const std::string& from,
                                  const std::string& to) {
    alter(session, table, fmt::format("rename column {} to {}", from, to), [&](Described& described) {
        const std::size_t place = placeOf(described, from);
        described.entry.columns[place].name = to;
        update(session, described.columns[place], {{"NAME", to}});
    });
}

void DataDictionary::modifyColumn(Session& session, const Table& table, const Column& column) {
    alter(session, table, "modify " + declarationOf(column), [&](Described& described) {
        const std::size_t place = placeOf(described, column.name);
        const auto [characterSet, form] = characterSetOf(column.type);
        described.entry.columns[place] = column;
        update(session, described.columns[place],
               {{"TYPE#", toNumber(column.type)},
                {"LENGTH", column.dictionaryLength()},
                {"PRECISION#", column.precision},
                {"SCALE", column.dictionaryScale()},
                {"NULL$", column.notNull ? 1 : 0},
                {"CHARSETID", characterSet},
                {"CHARSETFORM", form}});
    });
}

void DataDictionary::setUnused(Session& session, const Table& table, const std::string& column) {
    alter(session, table, "set unused column " + column, [&](Described& described) {
        const std::size_t place = placeOf(described, column);
        described.entry.columns[place].name = fmt::format("SYS_C{:05}_26030912:00:00$", place + 1);
        update(session, described.columns[place],
               {{"COL#", 0}, {"NAME", described.entry.columns[place].name}, {"PROPERTY", hiddenAndUnused}});
        for (std::size_t later = place + 1; later < described.columns.size(); ++later) {
            update(session, described.columns[later], {{"COL#", later}});
        }
    });
}

void DataDictionary::dropColumn(Session& session, const Table& table, const std::string& column,
                                const std::function<void()>& rewriteRows) {
    alter(session, table, "drop column " + column, [&](Described& described) {
        const std::size_t place = placeOf(described, column);
        if (rewriteRows) {
            rewriteRows();
        }
        session.remove(described.columns[place]);
        described.columns.erase(described.columns.begin() + static_cast<std::ptrdiff_t>(place));
        described.entry.columns.erase(described.entry.columns.begin() + static_cast<std::ptrdiff_t>(place));
        for (std::size_t later = place; later < described.columns.size(); ++later) {
            update(session, described.columns[later],
                   {{"COL#", later + 1}, {"SEGCOL#", later + 1}, {"INTCOL#", later + 1}});
        }
        for (std::size_t i = 0; i < described.entry.key.size(); ++i) {
            if (ColumnNumber& number = described.entry.key[i]; number > place + 1) {
                --number;
                // The row of the constraint comes before those of its columns.
                update(session, described.keyRows[i + 1], {{"COL#", number}, {"INTCOL#", number}});
            }
        }
        update(session, described.table, {{"COLS", described.columns.size()}});
    });
}

void DataDictionary::renameTable(Session& session, const Table& table, const std::string& name) {
    alter(session, table, "rename to " + name, [&](Described& described) {
        described.entry.name = name;
        update(session, described.object, {{"NAME", name}});
    });
}

void DataDictionary::truncate(Session& session, const Table& table, DataObjectId newSegment) {
    const Described& described = m_described.at(table.schema().objectId);
    const Entry& entry = described.entry;
    session.executeDdl({"truncate table " + entry.name, DdlCommand::TruncateTable, entry.owner, entry.name, entry.id},
                       [&] {
                           update(session, described.table, {{"DATAOBJ#", toNumber(newSegment)}});
                           update(session, described.object, {{"DATAOBJ#", toNumber(newSegment)}});
                       });
}

void DataDictionary::addPartition(Session& session, const Table& table, const std::string& name, ObjectId id) {
    alter(session, table, "add partition " + name, [&](Described& described) {
        session.insert(*m_objects, objectRow(described.entry, id, DataObjectId{toNumber(id)}, name,
                                             toCivilTime(m_database->now())));
    });
}

void DataDictionary::dropTable(Session& session, const Table& table) {
    const Described described = m_described.extract(table.schema().objectId).mapped();
    const Entry& entry = described.entry;
    session.executeDdl(
        {fmt::format("drop table {} purge", entry.name), DdlCommand::DropTable, entry.owner, entry.name, entry.id},
        [&] {
            for (const auto& rows : {described.keyRows, described.columns, {described.table, described.object}}) {
                std::ranges::for_each(rows, [&](const Row& row) { session.remove(row); });
            }
        });
}

std::vector<DataDictionary::Entry> DataDictionary::entries() const {
    std::vector<Entry> entries;
    std::ranges::transform(m_described, std::back_inserter(entries),
                           [](const auto& table) { return table.second.entry; });
    return entries;
}

std::pair<int, int> DataDictionary::characterSetOf(DataType type) {
    const bool isText = type == DataType::Varchar2 || type == DataType::Char || type == DataType::Clob;
    return isText ? std::pair{int{toNumber(CharacterSetId::Al32Utf8)}, 1} : std::pair{0, 0};
}

void DataDictionary::describe(Session* session, const TableSchema& schema) {
    const auto add = [session](Table* table, const ColumnValues& values) {
        return session != nullptr ? session->insert(*table, values) : table->preload(values);
    };
    const std::uint32_t id = toNumber(schema.objectId);
    Described& described = m_described[schema.objectId];
    described.entry = {schema.objectId, schema.owner,   m_database->userId(schema.owner),
                       schema.name,     schema.columns, schema.key};
    described.object = add(m_objects, objectRow(described.entry, schema.objectId, schema.dataObjectId, "",
                                                toCivilTime(m_database->now())));
    described.table =
        add(m_tables, {id, toNumber(schema.dataObjectId), userTablespace, 0, 0, {}, {}, schema.columns.size()});
    for (const Column& column : schema.columns) {
        described.columns.push_back(add(m_columns, columnRow(schema.objectId, described.columns.size() + 1, column)));
    }
    if (!schema.key.empty()) {
        ++m_lastConstraint;
        described.keyRows.push_back(
            add(m_constraints, {id, m_lastConstraint, schema.key.size(), primaryKeyType, {}, {}, {}, {}, {}, 1}));
    }
    for (const ColumnNumber number : schema.key) {
        described.keyRows.push_back(
            add(m_constraintColumns, {id, m_lastConstraint, number, described.keyRows.size(), number}));
    }
}

void DataDictionary::alter(Session& session, const Table& table, const std::string& clause,
                           const std::function<void(Described&)>& work) {
    Described& described = m_described.at(table.schema().objectId);
    const Entry entry = described.entry;
    session.executeDdl({fmt::format("alter table {} {}", entry.name, clause), DdlCommand::AlterTable, entry.owner,
                        entry.name, entry.id},
                       [&] {
                           work(described);
                           update(session, described.object, {{"MTIME", toCivilTime(m_database->now())}});
                       });
}

void DataDictionary::update(Session& session, const Row& row, Assignments assignments) const {
    const TableSchema& schema = row.table->schema();
    const std::vector<Cell> values = row.values();
    for (std::size_t i = schema.clusterKeyColumns(); m_updates == Updates::ListAllColumns && i < values.size(); ++i) {
        if (std::ranges::find(assignments, schema.columns[i].name, &Assignment::column) == assignments.end()) {
            assignments.push_back({schema.columns[i].name, values[i] ? ColumnValue(*values[i]) : ColumnValue()});
        }
    }
    session.update(row, assignments);
}

std::size_t DataDictionary::placeOf(const Described& described, const std::string& column) {
    return TableSchema{.columns = described.entry.columns}.columnNumber(column) - 1U;
}

} // namespace redoscope::synthetic
