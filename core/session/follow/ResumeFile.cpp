#include "core/session/follow/ResumeFile.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/JsonReader.h"
#include "core/base/io/OutputFile.h"
#include "core/base/io/TextFile.h"
#include "core/session/follow/FollowProblems.h"

#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace redoscope {
namespace {

constexpr const char* formatName = "redoscope-resume";
constexpr std::uint32_t formatVersion = 1;
constexpr std::uint64_t sizeLimit = 256U << 20;

// The functions that read a resume file throw where a value is missing or of the wrong type.

const JsonNode& ofKind(const JsonNode* value, JsonKind kind) {
    if (value == nullptr || value->kind != kind) {
        throw std::invalid_argument("a value is missing or of the wrong type");
    }
    return *value;
}

bool isNullAt(const JsonNode& object, std::string_view key) {
    const JsonNode* value = object.find(key);
    return value != nullptr && value->kind == JsonKind::Null;
}

template <typename Number>
Number numberAt(const JsonNode& object, std::string_view key) {
    return ofKind(object.find(key), JsonKind::Number).integer<Number>().value();
}

const std::vector<JsonNode>& listAt(const JsonNode& object, std::string_view key) {
    return ofKind(object.find(key), JsonKind::Array).members;
}

LogSerial serialOf(const JsonNode& json) {
    return {numberAt<std::uint32_t>(json, "resetlogs_id"), numberAt<std::uint32_t>(json, "sequence")};
}

ContainerId containerOf(const JsonNode& json) {
    return ContainerId{numberAt<std::underlying_type_t<ContainerId>>(json, "con_id")};
}

/// These keys are written only where they have something to say.
void readOptionalKeys(const JsonNode& json, ResumePoint& point) {
    if (json.find("named_tables") != nullptr) {
        for (const JsonNode& list : listAt(json, "named_tables")) {
            std::vector<ObjectId> objects;
            for (const std::string_view id : split(ofKind(list.find("object_ids"), JsonKind::String).text, ' ')) {
                objects.push_back(ObjectId{parseInteger<std::uint32_t>(id).value()});
            }
            point.named.add(isNullAt(list, "con_id") ? std::nullopt : std::optional(containerOf(list)), objects);
        }
    }
    if (json.find("character_sets") != nullptr) {
        for (const JsonNode& option : listAt(json, "character_sets")) {
            point.characterSets.insert(ofKind(&option, JsonKind::String).text);
        }
    }
    const JsonNode* found = json.find("filter_names_found");
    point.filterNamesFound = found != nullptr && ofKind(found, JsonKind::Boolean).text == "true";
}

ResumePoint pointOf(const JsonNode& json) {
    ResumePoint point{.settings = ofKind(json.find("settings"), JsonKind::String).text,
                      .dictionaries = ofKind(json.find("dictionaries"), JsonKind::String).text};
    if (!isNullAt(json, "dbid")) {
        point.databaseId = numberAt<std::uint32_t>(json, "dbid");
    }
    if (!isNullAt(json, "output")) {
        const JsonNode& output = ofKind(json.find("output"), JsonKind::Object);
        point.output = {numberAt<std::uint64_t>(output, "bytes"), numberAt<std::uint32_t>(output, "checksum")};
    }
    for (const JsonNode& place : listAt(json, "printed")) {
        point.printed[numberAt<std::uint16_t>(place, "thread")] = {
            serialOf(place), numberAt<std::uint32_t>(place, "block"), numberAt<std::uint32_t>(place, "record")};
    }
    for (const JsonNode& log : listAt(json, "needed")) {
        point.needed[numberAt<std::uint16_t>(log, "thread")] = serialOf(log);
    }
    for (const JsonNode& gap : listAt(json, "gaps")) {
        point.gaps.insert({numberAt<std::uint16_t>(gap, "thread"), serialOf(gap),
                           serialOf(ofKind(gap.find("until"), JsonKind::Object))});
    }
    for (const JsonNode& build : listAt(json, "builds")) {
        point.learnedNames.builds[containerOf(build)] = Scn{numberAt<std::uint64_t>(build, "scn")};
    }
    for (const JsonNode& table : listAt(json, "created_tables")) {
        point.learnedNames.tables.emplace(containerOf(table), ObjectId{numberAt<std::uint32_t>(table, "object_id")});
    }
    for (const JsonNode& scn : listAt(json, "definition_changes")) {
        point.definitionChanges.insert(Scn{scn.integer<std::uint64_t>().value()});
    }
    readOptionalKeys(json, point);
    return point;
}

class ResumeWriter {
public:
    std::string write(const ResumePoint& point) {
        m_json.SetIndent(' ', 2);
        m_json.StartObject();
        text("format", formatName);
        number("version", formatVersion);
        text("settings", point.settings);
        number("dbid", point.databaseId);
        m_json.Key("output");
        if (point.output) {
            object([&] {
                number("bytes", point.output->bytes);
                number("checksum", point.output->checksum);
            });
        } else {
            m_json.Null();
        }
        writePlaces(point);
        writeNames(point);
        m_json.EndObject();
        return std::string(m_buffer.GetString()) + '\n';
    }

private:
    void writePlaces(const ResumePoint& point) {
        objects("printed", point.printed, [&](const auto& entry) {
            number("thread", entry.first);
            serial(entry.second.log);
            number("block", entry.second.block);
            number("record", entry.second.record);
        });
        objects("needed", point.needed, [&](const auto& entry) {
            number("thread", entry.first);
            serial(entry.second);
        });
        objects("gaps", point.gaps, [&](const LogGap& gap) {
            number("thread", gap.thread);
            serial(gap.from);
            m_json.Key("until");
            object([&] { serial(gap.until); });
        });
    }

    void writeNames(const ResumePoint& point) {
        objects("builds", point.learnedNames.builds, [&](const auto& build) {
            number("con_id", toNumber(build.first));
            number("scn", toNumber(build.second));
        });
        objects("created_tables", point.learnedNames.tables, [&](const auto& table) {
            number("con_id", toNumber(table.first));
            number("object_id", toNumber(table.second));
        });
        list("definition_changes", point.definitionChanges, [&](Scn scn) { m_json.Uint64(toNumber(scn)); });
        text("dictionaries", point.dictionaries);
        if (!point.characterSets.empty()) {
            list("character_sets", point.characterSets, [&](const std::string& option) { string(option); });
        }
        if (point.filterNamesFound) {
            m_json.Key("filter_names_found");
            m_json.Bool(true);
        }
        if (!point.named.objects.empty()) {
            objects("named_tables", point.named.objects, [&](const auto& entry) {
                number("con_id", entry.first ? std::optional(toNumber(*entry.first)) : std::nullopt);
                // The ids are one text, since a dictionary can have a million, and a list would take a line for each.
                std::string ids;
                for (const ObjectId id : entry.second) {
                    ids.append(ids.empty() ? "" : " ").append(std::to_string(toNumber(id)));
                }
                text("object_ids", ids);
            });
        }
    }

    /// An option can hold bytes that are not UTF-8, which would make the file unreadable.
    void string(std::string_view value) {
        std::string valid;
        while (!value.empty()) {
            const std::string_view before = value;
            valid += takeCodePoint(value) ? before.substr(0, before.size() - value.size()) : lostLetterMark;
        }
        m_json.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
    }

    void text(const char* key, std::string_view value) {
        m_json.Key(key);
        string(value);
    }

    void number(const char* key, std::optional<std::uint64_t> value) {
        m_json.Key(key);
        value ? m_json.Uint64(*value) : m_json.Null();
    }

    void serial(LogSerial log) {
        number("resetlogs_id", log.resetlogsId);
        number("sequence", log.sequence);
    }

    void object(const auto& writeMembers) {
        m_json.StartObject();
        writeMembers();
        m_json.EndObject();
    }

    void list(const char* key, const auto& items, const auto& writeItem) {
        m_json.Key(key);
        m_json.StartArray();
        std::ranges::for_each(items, writeItem);
        m_json.EndArray();
    }

    void objects(const char* key, const auto& items, const auto& writeMembers) {
        list(key, items, [&](const auto& item) { object([&] { writeMembers(item); }); });
    }

    rapidjson::StringBuffer m_buffer;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> m_json{m_buffer};
};

} // namespace

std::string toText(const ResumePoint& point) {
    return ResumeWriter().write(point);
}

Result<ResumePoint> parseResumePoint(std::string_view text, const std::string& name) try {
    const auto json = JsonReader(withoutByteOrderMark(text)).readTree(JsonSyntax::Document);
    if (!json && json.error() == JsonFault::TooDeep) {
        return failure(problems::cannotResume, name, {msg("its JSON is nested more than {0} deep", deepestJsonFile)});
    }
    if (ofKind(json.value().find("format"), JsonKind::String).text != formatName) {
        return failure(problems::cannotResume, name, {msg("it is not a resume file")});
    }
    if (const auto version = numberAt<std::uint32_t>(*json, "version"); version > formatVersion) {
        return failure(problems::cannotResume, name, {msg("it has version {0}, and needs a newer Redoscope", version)});
    }
    return pointOf(*json);
} catch (const std::exception&) {
    return failure(problems::cannotResume, name, {msg("it is damaged, or not a resume file")});
}

Result<std::unique_ptr<ResumeFile>> ResumeFile::lock(const std::string& path) {
    // The file itself is replaced at each write, and a lock on it would go with it.
    auto lock = os::File::openOrCreate(path + ".lock");
    if (!lock) {
        return failure(problems::unwritable, path, {lock.error().message()});
    }
    if (!lock->tryLock()) {
        return failure(problems::cannotResume, path, {msg("another run is using it")});
    }
    return std::make_unique<ResumeFile>(path, std::move(*lock));
}

Result<std::optional<ResumePoint>> ResumeFile::read() const {
    if (std::error_code error; !std::filesystem::exists(m_path, error) && !error) {
        return std::nullopt;
    }
    const auto bytes = openFile(m_path).and_then([](const auto& file) { return readStart(*file, sizeLimit); });
    return bytes.and_then([&](Bytes text) { return parseResumePoint(asText(text), m_path); })
        .map([](ResumePoint point) { return std::optional(std::move(point)); });
}

Result<void> ResumeFile::write(const ResumePoint& point) const {
    return createFile(m_path).and_then([&](const std::unique_ptr<Output>& file) {
        file->write(toText(point));
        return file->finish();
    });
}

} // namespace redoscope
