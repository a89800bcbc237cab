#pragma once

#include "core/base/Text.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

/// How deep the JSON in a file may be nested. Real files stay under ten levels.
inline constexpr int deepestJsonFile = 100;

enum class JsonKind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

enum class JsonFault : std::uint8_t { Malformed, CutShort, TooDeep, HugeNumber };

enum class JsonSyntax : std::uint8_t {
    Document, ///< One value, and nothing after it.
    DocumentWithComments,
    FirstValue, ///< Stops at the end of the first value, as JSON Lines needs.
};

/// Receives the values of a JSON text in their order.
class JsonHandler {
public:
    virtual ~JsonHandler() = default;

    /// `key` is empty outside an object. `text` is a string's content in valid UTF-8, a number just as it is written,
    /// or "true" or "false". An array or an object is followed by its members, and then by close().
    virtual void take(JsonKind kind, std::string_view key, std::string_view text) = 0;
    virtual void close() = 0;
};

/// A value with all its members. RapidJSON 1.1's own Document does not compile with GCC 14 or Clang 19.
struct JsonNode {
    JsonKind kind = JsonKind::Null;
    std::string key;
    std::string text;
    std::vector<JsonNode> members;

    /// The last member with that key, or null if there is none.
    const JsonNode* find(std::string_view name) const;

    /// Nothing unless this is a whole number that fits the type.
    template <typename Integer>
    std::optional<Integer> integer() const {
        return kind == JsonKind::Number ? parseInteger<Integer>(text) : std::nullopt;
    }
};

/// Parses JSON with RapidJSON, without recursion, from a place in a text that can have other lines around it.
class JsonReader {
public:
    explicit JsonReader(std::string_view text, std::size_t offset = 0) : m_text(text), m_offset(offset) {}

    /// Moves to the end of the value, or to the fault. During a call of the handler, line() is that of its value.
    std::optional<JsonFault> read(JsonHandler& handler, JsonSyntax syntax);
    tl::expected<JsonNode, JsonFault> readTree(JsonSyntax syntax);

    std::string_view rest() const { return m_text.substr(m_offset); }
    /// Moves forwards or backwards, to where `remainder` is all that is left of the text.
    void goTo(std::string_view remainder) { m_offset = m_text.size() - remainder.size(); }

    /// The line of the current place, and its byte in that line. Both count from 1.
    std::uint32_t line();
    std::size_t column() const { return m_offset - m_text.substr(0, m_offset).rfind('\n'); }

private:
    std::string_view m_text;
    std::size_t m_offset;
    /// The line breaks are counted up to this offset, which is in line m_line.
    std::size_t m_counted = 0;
    std::uint32_t m_line = 1;
};

} // namespace redoscope
