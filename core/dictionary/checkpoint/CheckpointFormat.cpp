#include "core/dictionary/checkpoint/CheckpointFormat.h"

#include "core/base/Text.h"
#include "core/base/io/JsonReader.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/catalog/CatalogRows.h"
#include "core/types/CharacterSets.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>

namespace redoscope {
namespace {

constexpr std::int16_t greatestDecimalPrecision = 38;

/// Typed access to one JSON object of a checkpoint. A key that is missing or wrong gives an empty value, and the first
/// such key is remembered, so that the caller can check once at the end.
class CheckpointObject {
public:
    /// `arrayKey` and `index` tell where the object is, unless it is the top-level one.
    CheckpointObject(const JsonNode& object, std::string& firstBadKey, std::string_view arrayKey = {},
                     std::size_t index = 0)
        : m_object(object), m_firstBadKey(firstBadKey), m_arrayKey(arrayKey), m_index(index) {}

    bool has(const char* key) const { return member(key).kind != JsonKind::Null; }

    std::string text(const char* key) const {
        const JsonNode& value = member(key);
        return expect(value.kind == JsonKind::String, key) ? value.text : "";
    }

    template <typename Integer>
    Integer number(const char* key) const {
        if constexpr (std::is_enum_v<Integer>) {
            return Integer{number<std::underlying_type_t<Integer>>(key)};
        } else {
            const auto value = member(key).integer<Integer>();
            return expect(value.has_value(), key) ? *value : Integer{};
        }
    }

    /// Reads a column in which NULL is written as -1.
    std::optional<std::int16_t> nullableNumber(const char* key) const {
        const auto value = member(key).integer<std::int16_t>();
        return expect(value.has_value(), key) && value != -1 ? value : std::nullopt;
    }

    /// The lower half of a 128-bit set of flags.
    std::uint64_t flags(const char* key) const {
        const JsonNode& value = member(key);
        const bool hasHalves = value.kind == JsonKind::Array && value.members.size() == 2;
        const auto bits = (hasHalves ? value.members.front() : value).integer<std::uint64_t>();
        return expect(bits.has_value(), key) ? *bits : 0;
    }

    void forEach(const char* arrayKey, const std::function<void(const CheckpointObject&)>& read) const {
        const JsonNode& array = member(arrayKey);
        expect(array.kind == JsonKind::Array, arrayKey);
        for (std::size_t i = 0; i < array.members.size() && m_firstBadKey.empty(); ++i) {
            read(CheckpointObject(array.members[i], m_firstBadKey, arrayKey, i));
        }
    }

private:
    const JsonNode& member(const char* key) const {
        static const JsonNode missing;
        const JsonNode* found = m_object.find(key);
        return found != nullptr ? *found : missing;
    }

    bool expect(bool condition, const char* key) const {
        if (!condition && m_firstBadKey.empty()) {
            m_firstBadKey = m_arrayKey.empty() ? key : fmt::format("{}[{}].{}", m_arrayKey, m_index, key);
        }
        return condition;
    }

    const JsonNode& m_object;
    std::string& m_firstBadKey;
    std::string_view m_arrayKey;
    std::size_t m_index;
};

/// The text from the line on which the JSON starts; above it can be a title or the prompts of SQL*Plus.
std::string_view fromJsonStart(std::string_view text) {
    for (text = trim(text); !text.empty() && !text.starts_with('{');) {
        text = trim(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text;
}

Result<JsonNode> parseCheckpoint(const std::string& path, std::string_view text) {
    std::string_view json = fromJsonStart(text);
    for (auto end = json.rfind('\n'); end != std::string_view::npos && isSqlPlusMessage(trim(json.substr(end)));
         end = json.rfind('\n')) {
        json = trim(json.substr(0, end));
    }
    const std::size_t start = text.find(json);
    JsonReader reader(text.substr(0, start + json.size()), start);
    return reader.readTree(JsonSyntax::DocumentWithComments).map_error([&](JsonFault fault) {
        return fault == JsonFault::HugeNumber ? Problem{&problems::checkpointHugeNumber, path}
                                              : jsonProblem(fault, reader, path);
    });
}

ColumnType readType(const CheckpointObject& row, const std::string& databaseZone) {
    ColumnType type{.dataType = row.number<DataType>("type"),
                    .characterSet = row.number<CharacterSetId>("charset-id"),
                    .national = row.number<std::uint8_t>("charset-form") == nationalCharsetForm,
                    .length = row.number<std::uint32_t>("length"),
                    .precision = row.nullableNumber("precision"),
                    .scale = row.nullableNumber("scale")};
    // With -1 standing for NULL, NUMBER(5,-1) and FLOAT(5) look alike. A plain NUMBER is true of both.
    if (type.dataType == DataType::Number && !type.scale && type.precision.value_or(0) <= greatestDecimalPrecision) {
        type.precision.reset();
    }
    if (type.dataType == DataType::TimestampWithLocalZone) {
        type.databaseZone = databaseZone;
    }
    return type;
}

void readPartitions(const CheckpointObject& checkpoint, const char* arrayKey, const char* parentKey,
                    std::vector<CatalogRows::Partition>& partitions) {
    if (checkpoint.has(arrayKey)) {
        checkpoint.forEach(arrayKey, [&](const CheckpointObject& row) {
            partitions.push_back(
                {row.number<ObjectId>("obj"), row.number<DataObjectId>("data-obj"), row.number<ObjectId>(parentKey)});
        });
    }
}

void readConstraints(const CheckpointObject& checkpoint, CatalogRows& rows) {
    if (!checkpoint.has("sys-cdef")) {
        return;
    }
    checkpoint.forEach("sys-cdef", [&](const CheckpointObject& row) {
        rows.constraintsOfTable[row.number<ObjectId>("obj")].push_back(
            {row.number<std::uint32_t>("con"), row.number<CatalogRows::ConstraintType>("type")});
    });
    checkpoint.forEach("sys-ccol", [&](const CheckpointObject& row) {
        rows.columnsOfConstraint[row.number<std::uint32_t>("con")].push_back(row.number<std::uint16_t>("int-col"));
    });
}

CatalogRows readRows(const CheckpointObject& checkpoint) {
    const std::string databaseZone = checkpoint.has("db-timezone") ? checkpoint.text("db-timezone") : "";
    CatalogRows rows;
    checkpoint.forEach("sys-user", [&](const CheckpointObject& row) {
        rows.users[row.number<std::uint32_t>("user")] = row.text("name");
    });
    checkpoint.forEach("sys-obj", [&](const CheckpointObject& row) {
        const auto id = row.number<ObjectId>("obj");
        rows.objects[id] = {id,
                            row.number<DataObjectId>("data-obj"),
                            row.number<std::uint32_t>("owner"),
                            row.text("name"),
                            row.has("type") && row.number<std::uint16_t>("type") == sequenceObjectType,
                            Flags<CatalogRows::ObjectFlag>(row.has("flags") ? row.flags("flags") : 0)};
    });
    checkpoint.forEach("sys-tab", [&](const CheckpointObject& row) {
        rows.tables.push_back({row.number<ObjectId>("obj"), row.number<DataObjectId>("data-obj"),
                               row.number<std::uint16_t>("clu-cols"),
                               Flags<CatalogRows::TableProperty>(row.flags("property"))});
    });
    checkpoint.forEach("sys-col", [&](const CheckpointObject& row) {
        rows.columnsOfTable[row.number<ObjectId>("obj")].push_back(
            {.position = row.number<std::uint16_t>("col"),
             .stored = row.number<ColumnNumber>("seg-col"),
             .internalNumber = row.number<std::uint16_t>("int-col"),
             .name = row.text("name"),
             .type = readType(row, databaseZone),
             .properties = Flags<CatalogRows::ColumnProperty>(row.flags("property")),
             .notNull = row.has("null") ? marksNotNull(row.number<std::int64_t>("null")) : std::nullopt});
    });
    readConstraints(checkpoint, rows);
    readPartitions(checkpoint, "sys-tabpart", "bo", rows.partitions);
    readPartitions(checkpoint, "sys-tabcompart", "bo", rows.partitions);
    readPartitions(checkpoint, "sys-tabsubpart", "p-obj", rows.subpartitions);
    return rows;
}

template <typename Integer>
std::optional<Integer> numberIfPresent(const CheckpointObject& checkpoint, const char* key) {
    return checkpoint.has(key) ? std::optional(checkpoint.number<Integer>(key)) : std::nullopt;
}

DictionaryOrigin readOrigin(const CheckpointObject& checkpoint) {
    DictionaryOrigin origin{.databaseId = numberIfPresent<std::uint32_t>(checkpoint, "db-id"),
                            .activationId = numberIfPresent<std::uint32_t>(checkpoint, "activation"),
                            .resetlogsId = numberIfPresent<std::uint32_t>(checkpoint, "resetlogs"),
                            .scn =
                                numberIfPresent<Scn>(checkpoint, checkpoint.has("schema-scn") ? "schema-scn" : "scn")};
    if (const auto container = checkpoint.has("con-id") ? checkpoint.nullableNumber("con-id") : std::nullopt) {
        origin.container = ContainerId{static_cast<std::uint16_t>(*container)};
    }
    if (checkpoint.has("nls-character-set")) {
        origin.characterSet = characterSetNamed(checkpoint.text("nls-character-set")).value_or(CharacterSetId::Unknown);
    }
    return origin;
}

Problem withoutSchema(const CheckpointObject& checkpoint, const std::string& path) {
    if (const auto earlier = numberIfPresent<Scn>(checkpoint, "schema-ref-scn")) {
        return {&problems::checkpointRefersBack, path, {toString(*earlier)}};
    }
    return {&problems::checkpointWithoutSchema, path};
}

void loadCheckpoint(const std::string& path, const std::string& encoding, LoaderResult& result) {
    auto json = readTextFile(path, formatEncoding(path, encoding)).and_then([&](const std::string& text) {
        return parseCheckpoint(path, text);
    });
    if (!json) {
        result.problems.push_back(json.error());
        return;
    }
    DictionarySource source{.file = path, .kind = msg("OpenLogReplicator checkpoint")};
    CatalogRows rows;
    std::optional<Problem> nearMiss;
    std::string badKey;
    if (const CheckpointObject checkpoint(*json, badKey); checkpoint.has("schema-scn") || checkpoint.has("sys-obj")) {
        source.origin = readOrigin(checkpoint);
        rows = readRows(checkpoint);
    } else {
        nearMiss = withoutSchema(checkpoint, path);
    }
    json->members.clear(); // The tables need the memory.
    if (!badKey.empty()) {
        result.problems.push_back({&problems::checkpointBadKey, path, {badKey}});
    } else if (nearMiss) {
        result.nearMisses.push_back(*nearMiss);
    } else {
        defineTables(rows, source, result.problems);
        result.add(std::move(source));
    }
}

} // namespace

bool isCheckpoint(std::string_view start) {
    // Several keys, since a formatter may have sorted them and so moved any one out of the start.
    constexpr auto ownKeys = std::to_array<std::string_view>(
        {R"("activation")", R"("big-endian")", R"("schema-scn")", R"("schema-ref-scn")", R"("sys-)", R"("row-id")"});
    const std::string_view json = fromJsonStart(start);
    return std::ranges::any_of(ownKeys, [&](std::string_view key) { return json.find(key) != std::string_view::npos; });
}

void loadCheckpoints(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result) {
    for (const FoundFile& file : files) {
        loadCheckpoint(file.path, encoding, result);
    }
}

} // namespace redoscope
