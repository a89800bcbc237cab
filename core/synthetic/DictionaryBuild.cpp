#include "core/synthetic/DictionaryBuild.h"

#include <set>

namespace redoscope::synthetic {
namespace {

/// They differ from database to database.
constexpr std::uint32_t firstObjectId = 1150;

ColumnValues objectRow(std::uint32_t owner, const std::string& name, ObjectId id, const CivilTime& now) {
    return {1, owner, name, 1, {}, tableType, {}, {}, {}, 0, owner, now, toNumber(id)};
}

} // namespace

DictionaryBuild::DictionaryBuild(Database& database, Options options) : m_database(&database), m_options(options) {
    if (options.seed) {
        add("SEED$", "SEED_VERSION GATHER_VERSION $SCHEMANAME OBJ# OBJV# $TABLE_NAME $COL_NAME COL# INTCOL# SEGCOL# "
                     "TYPE# LENGTH PRECISION# SCALE NULL$");
    }
    add("DICTIONARY$",
        "$DB_NAME DB_ID $DB_CREATED $DB_DICT_CREATED DB_DICT_SCN $DB_THREAD_MAP DB_TXN_SCNBAS DB_TXN_SCNWRP "
        "DB_RESETLOGS_CHANGE# $DB_RESETLOGS_TIME $DB_VERSION_TIME $DB_REDO_TYPE_ID $DB_REDO_RELEASE "
        "$DB_CHARACTER_SET $DB_VERSION $DB_STATUS $DB_GLOBAL_NAME DB_DICT_MAXOBJECTS DB_DICT_OBJECTCOUNT");
    add("OBJ$", "OBJV# OWNER# $NAME NAMESPACE $SUBNAME TYPE# $OID$ $REMOTEOWNER $LINKNAME FLAGS SPARE3 @STIME OBJ#");
    add("TAB$", std::string("TS# COLS PROPERTY INTCOLS KERNELCOLS BOBJ# TRIGFLAG FLAGS ") +
                    (options.laterLayout ? "ACDRFLAGS ACDRTSOBJ# ACDRROWTSINTCOL# OBJ#" : "OBJ#"));
    add("COL$", std::string("COL# SEGCOL# $NAME TYPE# LENGTH PRECISION# SCALE NULL$ INTCOL# PROPERTY CHARSETID "
                            "CHARSETFORM SPARE1 SPARE2 ") +
                    (options.laterLayout ? "COLLID COLLINTCOL# ACDRRESCOL# OBJ#" : "OBJ#"));
    add("USER$", "USER# $NAME");
    add("CDEF$", "CON# COLS TYPE# ROBJ# RCON# ENABLED DEFER OBJ#");
    add("CCOL$", "CON# OBJ# COL# POS# INTCOL#");
}

void DictionaryBuild::write(Session& session, const std::vector<DataDictionary::Entry>& tables,
                            const std::function<void(const std::string&)>& afterTable) {
    for (const auto& [name, table] : m_tables) {
        session.insertMany(*table, rowsOf(name, tables));
        if (afterTable) {
            afterTable(name);
        }
    }
    session.commit();
}

void DictionaryBuild::add(const std::string& name, const std::string& columns) {
    const ObjectId id{firstObjectId + static_cast<std::uint32_t>(m_tables.size())};
    m_tables.emplace_back(
        name, &m_database->createTable("SYS", "LOGMNRG_" + name, systemColumns(columns), {}, {.objectId = id}));
}

std::vector<ColumnValues> DictionaryBuild::rowsOf(const std::string& name,
                                                  const std::vector<DataDictionary::Entry>& tables) const {
    std::vector<ColumnValues> rows;
    if (name == "DICTIONARY$") {
        rows.push_back({"SYNTH",
                        {},
                        {},
                        {},
                        toNumber(m_database->markScn()),
                        {},
                        {},
                        {},
                        {},
                        {},
                        {},
                        {},
                        {},
                        "AL32UTF8",
                        {},
                        {},
                        {},
                        {},
                        tables.size()});
    }
    for (const auto& own : m_tables) {
        const TableSchema& schema = own.second->schema();
        for (std::size_t i = 1; name == "SEED$" && i <= schema.columns.size(); ++i) {
            const Column& column = schema.columns[i - 1];
            rows.push_back({1,
                            1,
                            "SYS",
                            toNumber(schema.objectId),
                            1,
                            schema.name,
                            column.name,
                            i,
                            i,
                            i,
                            toNumber(column.type),
                            22,
                            {},
                            {},
                            0});
        }
        if (name == "OBJ$") {
            rows.push_back(objectRow(0, schema.name, schema.objectId, toCivilTime(m_database->now())));
        }
    }
    std::set<std::uint32_t> owners;
    for (const DataDictionary::Entry& table : tables) {
        if (name == "USER$" && owners.insert(table.ownerId).second) {
            rows.push_back({table.ownerId, table.owner});
        }
        addRows(name, table, rows);
    }
    return rows;
}

void DictionaryBuild::addRows(const std::string& name, const DataDictionary::Entry& table,
                              std::vector<ColumnValues>& rows) const {
    const std::uint32_t id = toNumber(table.id);
    const auto addEndingInId = [&](ColumnValues values) {
        values.resize(values.size() + (m_options.laterLayout ? 3 : 0));
        values.emplace_back(id);
        rows.push_back(std::move(values));
    };
    const std::size_t count = table.columns.size();
    if (name == "OBJ$") {
        rows.push_back(objectRow(table.ownerId, table.name, table.id, toCivilTime(m_database->now())));
    } else if (name == "TAB$") {
        addEndingInId({userTablespace, count, 0, count, count, {}, 0, 0});
    } else if (name == "CDEF$" && !table.key.empty()) { // The table's id serves as that of its key.
        rows.push_back({id, table.key.size(), primaryKeyType, {}, {}, 1, 0, id});
    }
    for (std::size_t i = 1; name == "COL$" && i <= count; ++i) {
        const Column& column = table.columns[i - 1];
        const auto [characterSet, form] = DataDictionary::characterSetOf(column.type);
        addEndingInId({i, i, column.name, toNumber(column.type), column.dictionaryLength(), column.precision,
                       column.dictionaryScale(), column.notNull ? 1 : 0, i, 0, characterSet, form, 0, 0});
    }
    for (std::size_t i = 0; name == "CCOL$" && i < table.key.size(); ++i) {
        rows.push_back({id, id, table.key[i], i + 1, table.key[i]});
    }
}

} // namespace redoscope::synthetic
