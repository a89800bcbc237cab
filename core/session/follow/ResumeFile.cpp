#include "core/session/follow/ResumeFile.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/OutputFile.h"
#include "core/session/follow/FollowProblems.h"
#include "core/types/JsonNesting.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <limits>

namespace redoscope {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* formatName = "redoscope-resume";
constexpr std::uint32_t formatVersion = 1;
constexpr std::uint64_t sizeLimit = 256U << 20;

/// The library would turn -1 or 1.5 into some number of its own choice.
template <typename Number>
Number numberOf(const Json& value) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > std::numeric_limits<Number>::max()) {
        throw std::out_of_range("not a number that fits");
    }
    return value.get<Number>();
}

Json jsonOf(std::uint16_t thread, LogSerial log) {
    return {{"thread", thread}, {"resetlogs_id", log.resetlogsId}, {"sequence", log.sequence}};
}

LogSerial serialOf(const Json& json) {
    return {numberOf<std::uint32_t>(json.at("resetlogs_id")), numberOf<std::uint32_t>(json.at("sequence"))};
}

ContainerId containerOf(const Json& json) {
    return ContainerId{numberOf<std::underlying_type_t<ContainerId>>(json.at("con_id"))};
}

/// The ids are one text, since a dictionary can have a million, and a list would take a line for each.
Json jsonOf(std::optional<ContainerId> container, const std::vector<ObjectId>& objects) {
    std::string ids;
    for (const ObjectId object : objects) {
        ids += ids.empty() ? "" : " ";
        ids += std::to_string(toNumber(object));
    }
    return {{"con_id", container ? Json(toNumber(*container)) : Json()}, {"object_ids", std::move(ids)}};
}

NamedTables namedTablesOf(const Json& json) {
    NamedTables named;
    for (const Json& list : json.get_ref<const Json::array_t&>()) {
        std::vector<ObjectId> objects;
        for (const std::string_view id : split(list.at("object_ids").get_ref<const std::string&>(), ' ')) {
            objects.push_back(ObjectId{parseInteger<std::uint32_t>(id).value()});
        }
        named.add(list.at("con_id").is_null() ? std::nullopt : std::optional(containerOf(list)), objects);
    }
    return named;
}

ResumePoint pointOf(const Json& json) {
    ResumePoint point{.settings = json.at("settings").get<std::string>(),
                      .dictionaries = json.at("dictionaries").get<std::string>()};
    if (const Json& id = json.at("dbid"); !id.is_null()) {
        point.databaseId = numberOf<std::uint32_t>(id);
    }
    if (const Json& output = json.at("output"); !output.is_null()) {
        point.output = {numberOf<std::uint64_t>(output.at("bytes")), numberOf<std::uint32_t>(output.at("checksum"))};
    }
    for (const Json& place : json.at("printed").get_ref<const Json::array_t&>()) {
        point.printed[numberOf<std::uint16_t>(place.at("thread"))] = {
            serialOf(place), numberOf<std::uint32_t>(place.at("block")), numberOf<std::uint32_t>(place.at("record"))};
    }
    for (const Json& log : json.at("needed").get_ref<const Json::array_t&>()) {
        point.needed[numberOf<std::uint16_t>(log.at("thread"))] = serialOf(log);
    }
    for (const Json& gap : json.at("gaps").get_ref<const Json::array_t&>()) {
        point.gaps.insert({numberOf<std::uint16_t>(gap.at("thread")), serialOf(gap), serialOf(gap.at("until"))});
    }
    for (const Json& build : json.at("builds").get_ref<const Json::array_t&>()) {
        point.lessons.builds[containerOf(build)] = Scn{numberOf<std::uint64_t>(build.at("scn"))};
    }
    for (const Json& table : json.at("created_tables").get_ref<const Json::array_t&>()) {
        point.lessons.tables.emplace(containerOf(table), ObjectId{numberOf<std::uint32_t>(table.at("object_id"))});
    }
    for (const Json& scn : json.at("definition_changes").get_ref<const Json::array_t&>()) {
        point.definitionChanges.insert(Scn{numberOf<std::uint64_t>(scn)});
    }
    point.named = namedTablesOf(json.value("named_tables", Json::array()));
    point.characterSets = json.value("character_sets", std::set<std::string>());
    point.filterNamesFound = json.value("filter_names_found", false);
    return point;
}

} // namespace

std::string toText(const ResumePoint& point) {
    Json json{
        {"format", formatName},
        {"version", formatVersion},
        {"settings", point.settings},
        {"dbid", point.databaseId ? Json(*point.databaseId) : Json()},
        {"output", point.output ? Json{{"bytes", point.output->bytes}, {"checksum", point.output->checksum}} : Json()},
        {"printed", Json::array()},
        {"needed", Json::array()},
        {"gaps", Json::array()},
        {"builds", Json::array()},
        {"created_tables", Json::array()},
        {"definition_changes", Json::array()},
        {"dictionaries", point.dictionaries}};
    if (!point.characterSets.empty()) {
        json["character_sets"] = point.characterSets;
    }
    if (point.filterNamesFound) {
        json["filter_names_found"] = true;
    }
    for (const auto& [thread, place] : point.printed) {
        Json entry = jsonOf(thread, place.log);
        entry["block"] = place.block;
        entry["record"] = place.record;
        json["printed"].push_back(std::move(entry));
    }
    for (const auto& [thread, log] : point.needed) {
        json["needed"].push_back(jsonOf(thread, log));
    }
    for (const LogGap& gap : point.gaps) {
        Json entry = jsonOf(gap.thread, gap.from);
        entry["until"] = {{"resetlogs_id", gap.until.resetlogsId}, {"sequence", gap.until.sequence}};
        json["gaps"].push_back(std::move(entry));
    }
    for (const auto& [container, scn] : point.lessons.builds) {
        json["builds"].push_back({{"con_id", toNumber(container)}, {"scn", toNumber(scn)}});
    }
    for (const auto& [container, object] : point.lessons.tables) {
        json["created_tables"].push_back({{"con_id", toNumber(container)}, {"object_id", toNumber(object)}});
    }
    for (const Scn scn : point.definitionChanges) {
        json["definition_changes"].push_back(toNumber(scn));
    }
    for (const auto& [container, objects] : point.named.objects) {
        json["named_tables"].push_back(jsonOf(container, objects));
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<ResumePoint> parseResumePoint(std::string_view text, const std::string& name) try {
    if (findTooDeepJson(text)) {
        return failure(problems::cannotResume, name,
                       {"its JSON is nested more than " + std::to_string(deepestJsonFile) + " deep"});
    }
    const Json json = Json::parse(text);
    if (json.at("format") != formatName) {
        return failure(problems::cannotResume, name, {"it is not a resume file"});
    }
    if (const auto version = numberOf<std::uint32_t>(json.at("version")); version > formatVersion) {
        return failure(problems::cannotResume, name,
                       {"it has version " + std::to_string(version) + ", and needs a newer Redoscope"});
    }
    return pointOf(json);
} catch (const std::exception&) {
    return failure(problems::cannotResume, name, {"it is damaged, or not a resume file"});
}

Result<std::unique_ptr<ResumeFile>> ResumeFile::lock(const std::string& path) {
    // The file itself is replaced at each write, and a lock on it would go with it.
    auto lock = os::File::openOrCreate(path + ".lock");
    if (!lock) {
        return failure(problems::unwritable, path, {lock.error().message()});
    }
    if (!lock->tryLock()) {
        return failure(problems::cannotResume, path, {"another run is using it"});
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
