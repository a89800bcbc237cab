#include "core/dictionary/checkpoint/CheckpointFormat.h"

#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/catalog/CatalogRows.h"
#include "core/dictionary/checkpoint/CheckpointObject.h"
#include "core/types/CharacterSets.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::uint8_t nationalCharsetForm = 2;
constexpr std::int16_t greatestDecimalPrecision = 38;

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
             .properties = Flags<CatalogRows::ColumnProperty>(row.flags("property"))});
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
    DictionarySource source{.file = path, .kind = "OpenLogReplicator checkpoint"};
    CatalogRows rows;
    std::optional<Problem> nearMiss;
    const auto problem = CheckpointObject::readFile(path, encoding, [&](const CheckpointObject& checkpoint) {
        if (checkpoint.has("schema-scn") || checkpoint.has("sys-obj")) {
            source.origin = readOrigin(checkpoint);
            rows = readRows(checkpoint);
        } else {
            nearMiss = withoutSchema(checkpoint, path);
        }
    });
    if (problem) {
        result.problems.push_back(*problem);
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
