#include "core/dictionary/checkpoint/CheckpointObject.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/DictionaryText.h"
#include "core/dictionary/SqlPlusSpool.h"
#include "core/types/JsonNesting.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace redoscope {
namespace {

std::string_view withoutTrailingChatter(std::string_view text) {
    text = trim(text);
    for (auto end = text.rfind('\n'); end != std::string_view::npos && isSqlPlusChatter(trim(text.substr(end)));
         end = text.rfind('\n')) {
        text = trim(text.substr(0, end));
    }
    return text;
}

Result<nlohmann::json> parseJson(const std::string& path, std::string_view text) {
    const std::string_view json = withoutTrailingChatter(fromJsonStart(text));
    const auto textBefore = [&](std::size_t offset) { return text.substr(0, text.find(json) + offset); };
    const auto lineAfter = [](std::string_view before) {
        return static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1);
    };
    if (const auto offset = findTooDeepJson(json)) {
        Problem problem{&problems::checkpointTooDeep, path, {std::to_string(deepestJsonFile)}};
        problem.line = lineAfter(textBefore(*offset));
        return tl::unexpected(problem);
    }
    try {
        return nlohmann::json::parse(json, nullptr, true, true);
    } catch (const nlohmann::json::parse_error& error) {
        // error.byte counts from 1.
        const std::size_t offset = std::clamp<std::size_t>(error.byte, 1, json.size() + 1) - 1;
        const std::string_view before = textBefore(offset);
        Problem problem{&problems::checkpointNotJson, path, {std::to_string(before.size() - before.rfind('\n'))}};
        if (offset == json.size()) {
            problem = {&problems::dictionaryCut, path};
        }
        problem.line = lineAfter(before);
        return tl::unexpected(problem);
    } catch (const nlohmann::json::out_of_range&) {
        return failure(problems::checkpointHugeNumber, path);
    }
}

} // namespace

std::string_view fromJsonStart(std::string_view text) {
    for (text = trim(text); !text.empty() && !text.starts_with('{');) {
        text = trim(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text;
}

std::optional<Problem> CheckpointObject::readFile(const std::string& path, const std::string& encoding,
                                                  const std::function<void(const CheckpointObject&)>& read) {
    const auto json = readTextFile(path, formatEncoding(path, encoding)).and_then([&](const std::string& text) {
        return parseJson(path, text);
    });
    if (!json) {
        return json.error();
    }
    std::optional<Problem> problem;
    read(CheckpointObject(*json, "", 0, problem));
    if (problem) {
        problem->file = path;
    }
    return problem;
}

bool CheckpointObject::has(const char* key) const {
    return !member(key).is_null();
}

std::string CheckpointObject::text(const char* key) const {
    const auto& value = member(key);
    return expect(value.is_string(), key) ? value.get<std::string>() : "";
}

std::optional<std::int16_t> CheckpointObject::nullableNumber(const char* key) const {
    const auto& value = member(key);
    const bool valid = value.is_number_unsigned()
                           ? std::in_range<std::int16_t>(value.get<std::uint64_t>())
                           : value.is_number_integer() && std::in_range<std::int16_t>(value.get<std::int64_t>());
    if (!expect(valid, key) || value.get<std::int16_t>() == -1) {
        return std::nullopt;
    }
    return value.get<std::int16_t>();
}

std::uint64_t CheckpointObject::flags(const char* key) const {
    const auto& value = member(key);
    const auto& lowHalf = value.is_array() && value.size() == 2 ? value.front() : value;
    return expect(lowHalf.is_number_unsigned(), key) ? lowHalf.get<std::uint64_t>() : 0;
}

void CheckpointObject::forEach(const char* arrayKey, const std::function<void(const CheckpointObject&)>& read) const {
    const auto& array = member(arrayKey);
    if (!expect(array.is_array(), arrayKey)) {
        return;
    }
    for (std::size_t i = 0; i < array.size() && !m_firstProblem; ++i) {
        read(CheckpointObject(array[i], arrayKey, i, m_firstProblem));
    }
}

const nlohmann::json& CheckpointObject::member(const char* key) const {
    static const nlohmann::json missing;
    const auto found = m_object.find(key);
    return found != m_object.end() ? *found : missing;
}

std::uint64_t CheckpointObject::unsignedNumber(const char* key, std::uint64_t maximum) const {
    const auto& value = member(key);
    return expect(value.is_number_unsigned() && value.get<std::uint64_t>() <= maximum, key) ? value.get<std::uint64_t>()
                                                                                            : 0;
}

bool CheckpointObject::expect(bool condition, const char* key) const {
    if (!condition && !m_firstProblem) {
        const std::string path = m_arrayKey.empty() ? key : fmt::format("{}[{}].{}", m_arrayKey, m_index, key);
        m_firstProblem = Problem{&problems::checkpointBadKey, "", {path}};
    }
    return condition;
}

} // namespace redoscope
