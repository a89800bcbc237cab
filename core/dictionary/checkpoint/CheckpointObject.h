#pragma once

#include "core/base/Problem.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <utility>

namespace redoscope {

/// Typed access to one JSON object of a checkpoint. A key that is missing or wrong gives an empty value and is
/// remembered, so that the caller can check once at the end.
class CheckpointObject {
public:
    /// Parses a whole file, and calls `read` with its top-level object. Returns the first thing that was wrong.
    static std::optional<Problem> readFile(const std::string& path, const std::string& encoding,
                                           const std::function<void(const CheckpointObject&)>& read);

    bool has(const char* key) const;
    std::string text(const char* key) const;

    template <typename Integer>
    Integer number(const char* key) const {
        if constexpr (std::is_enum_v<Integer>) {
            return Integer{number<std::underlying_type_t<Integer>>(key)};
        } else {
            return static_cast<Integer>(unsignedNumber(key, std::numeric_limits<Integer>::max()));
        }
    }

    /// For a column of Oracle's in which NULL is written as -1.
    std::optional<std::int16_t> nullableNumber(const char* key) const;

    /// The lower half of a 128-bit set of flags.
    std::uint64_t flags(const char* key) const;

    void forEach(const char* arrayKey, const std::function<void(const CheckpointObject&)>& read) const;

private:
    CheckpointObject(const nlohmann::json& object, std::string_view arrayKey, std::size_t index,
                     std::optional<Problem>& firstProblem)
        : m_object(object), m_arrayKey(arrayKey), m_index(index), m_firstProblem(firstProblem) {}

    const nlohmann::json& member(const char* key) const;
    std::uint64_t unsignedNumber(const char* key, std::uint64_t maximum) const;
    bool expect(bool condition, const char* key) const;

    const nlohmann::json& m_object;
    /// Where the object is; the key is empty at the top level.
    std::string_view m_arrayKey;
    std::size_t m_index;
    std::optional<Problem>& m_firstProblem;
};

/// The text from the line on which the JSON starts; above it can be a title or the prompts of SQL*Plus.
std::string_view fromJsonStart(std::string_view text);

} // namespace redoscope
