#include "core/synthetic/DictionaryFiles.h"

#include "core/synthetic/DictionaryFacts.h"

#include <fmt/core.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <map>
#include <variant>

namespace redoscope::synthetic {
namespace {

struct TypeTraits {
    DataType type;
    std::string_view name;
    bool isText = false;
};

constexpr auto typeTraits = std::to_array<TypeTraits>({
    {DataType::Varchar2, "VARCHAR2", true},
    {DataType::Number, "NUMBER"},
    {DataType::Long, "LONG", true},
    {DataType::Date, "DATE"},
    {DataType::Raw, "RAW"},
    {DataType::LongRaw, "LONG RAW"},
    {DataType::RowId, "ROWID"},
    {DataType::Char, "CHAR", true},
    {DataType::BinaryFloat, "BINARY_FLOAT"},
    {DataType::BinaryDouble, "BINARY_DOUBLE"},
    {DataType::Clob, "CLOB", true},
    {DataType::Blob, "BLOB"},
    {DataType::Json, "JSON"},
    {DataType::Vector, "VECTOR"},
    {DataType::Timestamp, "TIMESTAMP(9)"},
    {DataType::TimestampWithZone, "TIMESTAMP(9) WITH TIME ZONE"},
    {DataType::IntervalYearToMonth, "INTERVAL YEAR(9) TO MONTH"},
    {DataType::IntervalDayToSecond, "INTERVAL DAY(9) TO SECOND(9)"},
    {DataType::UniversalRowId, "UROWID"},
    {DataType::TimestampWithLocalZone, "TIMESTAMP(9) WITH LOCAL TIME ZONE"},
    {DataType::Boolean, "BOOLEAN"},
});

TypeTraits traitsOf(DataType type) {
    const auto* const found = std::ranges::find(typeTraits, type, &TypeTraits::type);
    return found != typeTraits.end() ? *found : TypeTraits{type, "UNDEFINED"};
}

enum class ObjectType : std::uint8_t { Index = 1, Table = 2, Sequence = 6, Lob = 21 };
enum class ConstraintType : std::uint8_t { PrimaryKey = 2, LogPrimaryKey = 14, LogAllColumns = 17 };

constexpr std::uint64_t indexOrganizedProperty = 0x40;
constexpr std::uint64_t clusteredProperty = 0x400;
constexpr std::uint64_t rowDependenciesFlag = 0x800000;
constexpr std::uint64_t secondaryFlag = 0x10;
constexpr std::uint64_t oracleMaintainedFlag = 0x400000;
constexpr std::uint64_t hiddenAndGeneratedProperty = 0x120;
constexpr std::uint64_t identityProperty = std::uint64_t{1} << 38;
constexpr std::int16_t noValue = -1;

/// A set of flags is 128 bits wide, and is written as two numbers with the low half first.
struct FlagWord {
    std::uint64_t low = 0;
};

using JsonFields = std::vector<std::pair<const char*, std::variant<std::int64_t, std::string, FlagWord>>>;

void writeFields(rapidjson::Writer<rapidjson::StringBuffer>& json, const JsonFields& fields) {
    for (const auto& [key, value] : fields) {
        json.Key(key);
        if (const auto* text = std::get_if<std::string>(&value)) {
            json.String(text->data(), static_cast<rapidjson::SizeType>(text->size()));
        } else if (const auto* flags = std::get_if<FlagWord>(&value)) {
            json.StartArray();
            json.Uint64(flags->low);
            json.Uint64(0);
            json.EndArray();
        } else {
            json.Int64(std::get<std::int64_t>(value));
        }
    }
}

std::uint64_t propertyOf(const TableSchema& table) {
    return (table.clusterKeyColumns() > 0 ? clusteredProperty : 0) |
           (table.options.indexOrganized ? indexOrganizedProperty : 0);
}

/// A checkpoint does not list indexes. Only Oracle's default name ties one to the table that it stores.
std::string indexNameOf(const TableSchema& table) {
    return table.options.indexOrganized ? fmt::format("SYS_IOT_TOP_{}", toNumber(table.objectId)) : table.name + "_PK";
}

TableFacts factsOf(const TableSchema& table, const DictionaryFacts& facts) {
    const auto found = facts.tables.find(table.name);
    return found != facts.tables.end() ? found->second : TableFacts{};
}

/// COL#, which counts only the visible columns and is 0 for a hidden one.
int visiblePosition(const TableSchema& table, ColumnNumber number, const TableFacts& facts) {
    const auto isVisible = [&](const Column& column) { return !facts.hiddenColumns.contains(column.name); };
    const auto visible = std::count_if(table.columns.begin(), table.columns.begin() + number, isVisible);
    return isVisible(table.columns[number - 1]) ? static_cast<int>(visible) : 0;
}

std::string csvField(std::optional<std::int16_t> size) {
    return size ? std::to_string(*size) : "";
}

std::string objectLinesOf(const TableSchema& table, const TableFacts& facts) {
    std::string lines =
        fmt::format("\"{}\",\"{}\",{},{},TABLE,{},{},{}\n", table.owner, table.name, toNumber(table.objectId),
                    toNumber(table.dataObjectId), facts.alteredAt ? toString(*facts.alteredAt, ':') : "",
                    facts.secondary ? 'Y' : 'N', facts.oracleMaintained ? 'Y' : 'N');
    if (table.indexId) {
        lines += fmt::format("\"{0}\",\"{1}\",{2},{2},INDEX,,N,N\n", table.owner, indexNameOf(table),
                             toNumber(*table.indexId));
    }
    return lines;
}

std::string columnLinesOf(const TableSchema& table, const TableFacts& facts) {
    std::string lines;
    ColumnNumber number = 0;
    for (const Column& column : table.columns) {
        const TypeTraits traits = traitsOf(column.type);
        const int position = visiblePosition(table, ++number, facts);
        lines +=
            fmt::format("\"{}\",\"{}\",\"{}\",{},{},{},{},{},{},{},{},{},{}\n", table.owner, table.name, column.name,
                        traits.name, column.dictionaryLength(), number, position != 0 ? std::to_string(position) : "",
                        position != 0 ? "NO,YES" : "YES,NO", facts.identityColumns.contains(column.name) ? "YES" : "NO",
                        csvField(column.precision), csvField(column.dictionaryScale()), column.notNull ? 'N' : 'Y',
                        column.type == DataType::Varchar2 || column.type == DataType::Char ? "B" : "");
    }
    return lines;
}

class CheckpointBuilder {
public:
    CheckpointBuilder(const Schema& schema, const ContainerSchema& container) : m_container(&container) {
        const DatabaseOptions& database = schema.database;
        const int offset = std::abs(database.utcOffsetMinutes);
        const bool pluggable = toNumber(container.id) > 1;
        const auto scn = static_cast<std::int64_t>(toNumber(database.firstScn));
        m_header = {
            {"database", database.name},
            {"scn", scn},
            {"resetlogs", database.resetlogsId},
            {"activation", schema.activationId},
            {"time", 0},
            {"seq", 0},
            {"offset", 0},
            {"big-endian", database.layout.byteOrder == ByteOrder::Big ? 1 : 0},
            {"context", database.name},
            {"con-id", toNumber(container.id)},
            {"con-name", container.name},
            {"db-id", pluggable ? container.uid : database.dbid},
            {"db-timezone",
             fmt::format("{}{:02}:{:02}", database.utcOffsetMinutes < 0 ? '-' : '+', offset / 60, offset % 60)},
            {"nls-character-set", "AL32UTF8"},
            {"nls-nchar-character-set", "AL16UTF16"},
            {"supp-log-db-primary", database.supplementalLogging == SupplementalLogging::PrimaryKey ? 1 : 0},
            {"supp-log-db-all", database.supplementalLogging == SupplementalLogging::AllColumns ? 1 : 0},
            {"schema-scn", scn},
        };
        add("sys-ts", {{"ts", userTablespace}, {"name", "USERS"}, {"block-size", 8192}});
        for (const UserSchema& user : container.users) {
            add("sys-user", {{"user", user.id}, {"name", user.name}, {"spare1", FlagWord{}}, {"single", 0}});
        }
    }

    void addTable(const TableSchema& table, const TableFacts& facts) {
        const std::uint32_t object = toNumber(table.objectId);
        addObject(table.owner, table.name, ObjectType::Table, object, toNumber(table.dataObjectId),
                  (facts.secondary ? secondaryFlag : 0) | (facts.oracleMaintained ? oracleMaintainedFlag : 0));
        add("sys-tab", {{"obj", object},
                        {"data-obj", toNumber(table.dataObjectId)},
                        {"ts", userTablespace},
                        {"clu-cols", table.clusterKeyColumns()},
                        {"flags", FlagWord{table.options.rowDependencies ? rowDependenciesFlag : 0}},
                        {"property", FlagWord{propertyOf(table)}}});
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            addColumn(table, static_cast<ColumnNumber>(i + 1), facts);
        }
        for (const auto& [column, segment] : table.lobSegments) {
            addLobSegment(table, column, segment);
        }
        if (table.indexId) {
            addObject(table.owner, indexNameOf(table), ObjectType::Index, toNumber(*table.indexId),
                      toNumber(*table.indexId));
            addConstraint(table, ConstraintType::PrimaryKey, table.key);
        }
        if (table.options.supplementalLogging == SupplementalLogging::PrimaryKey) {
            addConstraint(table, ConstraintType::LogPrimaryKey, {});
        } else if (table.options.supplementalLogging == SupplementalLogging::AllColumns) {
            addConstraint(table, ConstraintType::LogAllColumns, {});
        }
    }

    void addSequence(const SequenceFacts& sequence) {
        if (std::ranges::count(m_container->users, sequence.owner, &UserSchema::name) > 0) {
            addObject(sequence.owner, sequence.name, ObjectType::Sequence, toNumber(sequence.objectId), 0);
        }
    }

    std::string text() {
        rapidjson::StringBuffer buffer;
        rapidjson::Writer<rapidjson::StringBuffer> json(buffer);
        json.StartObject();
        writeFields(json, m_header);
        for (const char* list :
             {"incarnations", "online-redo", "users", "sys-ccol", "sys-cdef", "sys-col", "sys-deferredstg", "sys-ecol",
              "sys-lob", "sys-lob-comp-part", "sys-lob-frag", "sys-obj", "sys-tab", "sys-tabcompart", "sys-tabpart",
              "sys-tabsubpart", "sys-ts", "sys-user"}) {
            json.Key(list);
            json.StartArray();
            if (std::string_view(list) == "users") {
                for (const UserSchema& user : m_container->users) {
                    json.String(user.name.c_str());
                }
            }
            for (const JsonFields& row : m_lists[list]) {
                json.StartObject();
                writeFields(json, row);
                json.EndObject();
            }
            json.EndArray();
        }
        json.EndObject();
        return std::string(buffer.GetString()) + '\n';
    }

private:
    void add(const char* list, JsonFields fields) {
        constexpr std::uint32_t rowsPerBlock = 100;
        const RowAddress address{Dba{0x00400100 + m_rows / rowsPerBlock},
                                 static_cast<std::uint16_t>(m_rows % rowsPerBlock)};
        ++m_rows;
        fields.emplace(fields.begin(), "row-id", toString(RowId{DataObjectId{2}, address}));
        m_lists[list].push_back(std::move(fields));
    }

    void addObject(const std::string& owner, const std::string& name, ObjectType type, std::uint32_t object,
                   std::uint32_t dataObject, std::uint64_t flags = 0) {
        add("sys-obj", {{"owner", std::ranges::find(m_container->users, owner, &UserSchema::name)->id},
                        {"obj", object},
                        {"data-obj", dataObject},
                        {"name", name},
                        {"type", toNumber(type)},
                        {"flags", FlagWord{flags}},
                        {"single", 0}});
    }

    void addColumn(const TableSchema& table, ColumnNumber number, const TableFacts& facts) {
        const Column& column = table.columns[number - 1];
        const TypeTraits traits = traitsOf(column.type);
        add("sys-col",
            {{"obj", toNumber(table.objectId)},
             {"col", visiblePosition(table, number, facts)},
             {"seg-col", number},
             {"int-col", number},
             {"name", column.name},
             {"type", toNumber(column.type)},
             {"length", column.dictionaryLength()},
             {"precision", column.precision.value_or(noValue)},
             {"scale", column.dictionaryScale().value_or(noValue)},
             {"charset-form", traits.isText ? 1 : 0},
             {"charset-id", traits.isText ? toNumber(CharacterSetId::Al32Utf8) : 0},
             {"null", column.notNull ? 1 : 0},
             {"property", FlagWord{(facts.hiddenColumns.contains(column.name) ? hiddenAndGeneratedProperty : 0) |
                                   (facts.identityColumns.contains(column.name) ? identityProperty : 0)}}});
    }

    void addLobSegment(const TableSchema& table, ColumnNumber column, const LobSegment& segment) {
        const std::string suffix = fmt::format("{:010}C{:05}$$", toNumber(table.objectId), column);
        const std::uint32_t object = toNumber(segment.objectId);
        addObject(table.owner, "SYS_LOB" + suffix, ObjectType::Lob, object, object);
        addObject(table.owner, "SYS_IL" + suffix, ObjectType::Index, toNumber(segment.indexId),
                  toNumber(segment.indexId));
        add("sys-lob", {{"obj", toNumber(table.objectId)},
                        {"col", column},
                        {"int-col", column},
                        {"l-obj", object},
                        {"ts", userTablespace}});
    }

    void addConstraint(const TableSchema& table, ConstraintType type, const std::vector<ColumnNumber>& columns) {
        const std::uint32_t object = toNumber(table.objectId);
        const std::uint32_t constraint = m_nextConstraint++;
        add("sys-cdef", {{"con", constraint}, {"obj", object}, {"type", toNumber(type)}});
        for (const ColumnNumber column : columns) {
            add("sys-ccol", {{"con", constraint}, {"int-col", column}, {"obj", object}, {"spare1", FlagWord{}}});
        }
    }

    const ContainerSchema* m_container;
    JsonFields m_header;
    std::map<std::string_view, std::vector<JsonFields>> m_lists;
    std::uint32_t m_rows = 0;
    std::uint32_t m_nextConstraint = 8001;
};

} // namespace

std::vector<TextFile> checkpointFiles(const Schema& schema) {
    return checkpointFiles(schema, {});
}

std::vector<TextFile> checkpointFiles(const Schema& schema, const DictionaryFacts& facts) {
    std::vector<TextFile> files;
    for (const ContainerSchema& container : schema.containers) {
        if (std::ranges::count(schema.tables, container.id, &TableSchema::container) == 0) {
            continue;
        }
        CheckpointBuilder builder(schema, container);
        for (const TableSchema& table : schema.tables) {
            if (table.container == container.id) {
                builder.addTable(table, factsOf(table, facts));
            }
        }
        for (const SequenceFacts& sequence : facts.sequences) {
            builder.addSequence(sequence);
        }
        const std::string& label = toNumber(container.id) > 1 ? container.name : schema.database.name;
        files.push_back(
            {fmt::format("synthetic_{}-chkpt-{}.json", label, toNumber(schema.database.firstScn)), builder.text()});
    }
    return files;
}

std::vector<TextFile> viewExportFiles(const Schema& schema, const DictionaryFacts& facts,
                                      std::optional<ContainerId> container) {
    std::string objects =
        "OWNER,OBJECT_NAME,OBJECT_ID,DATA_OBJECT_ID,OBJECT_TYPE,TIMESTAMP,SECONDARY,ORACLE_MAINTAINED\n";
    std::string columns = "OWNER,TABLE_NAME,COLUMN_NAME,DATA_TYPE,DATA_LENGTH,SEGMENT_COLUMN_ID,COLUMN_ID,"
                          "HIDDEN_COLUMN,USER_GENERATED,IDENTITY_COLUMN,DATA_PRECISION,DATA_SCALE,NULLABLE,CHAR_USED\n";
    for (const TableSchema& table : schema.tables) {
        if (table.container == container.value_or(schema.tables.front().container)) {
            objects += objectLinesOf(table, factsOf(table, facts));
            columns += columnLinesOf(table, factsOf(table, facts));
        }
    }
    for (const SequenceFacts& sequence : facts.sequences) {
        objects += fmt::format("\"{}\",\"{}\",{},,SEQUENCE,,N,N\n", sequence.owner, sequence.name,
                               toNumber(sequence.objectId));
    }
    return {{"objects.csv", objects}, {"tab_cols.csv", columns}};
}

std::vector<TextFile> myLogFiles(const Schema& schema, std::optional<ContainerId> container) {
    std::string tables;
    std::string columns;
    int link = 0;
    for (const TableSchema& table : schema.tables) {
        if (table.container != container.value_or(schema.tables.front().container)) {
            continue;
        }
        tables += fmt::format("{},{},{},\n", ++link, toNumber(table.objectId), table.name);
        int number = 0;
        for (const Column& column : table.columns) {
            columns += fmt::format("{},{},{},{}\n", link, ++number, column.name, traitsOf(column.type).name);
        }
    }
    return {{"LOGTAB.TXT", tables}, {"LOGCOL.TXT", columns}};
}

} // namespace redoscope::synthetic
