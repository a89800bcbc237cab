#include "core/base/io/JsonReader.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>

namespace redoscope {
namespace {

/// Passes RapidJSON's events on to a JsonHandler, and stops the parser at a level too deep or at a bad string.
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents> {
public:
    JsonEvents(JsonReader& reader, JsonHandler& handler)
        : m_reader(reader), m_handler(handler), m_text(reader.rest()), m_stream(m_text.data(), m_text.size()) {}

    template <unsigned Flags>
    std::optional<JsonFault> parse() {
        constexpr unsigned always = rapidjson::kParseIterativeFlag | rapidjson::kParseNumbersAsStringsFlag;
        const rapidjson::ParseResult result = rapidjson::Reader().Parse < always | Flags > (m_stream, *this);
        const std::string_view rest = m_text.substr(m_stream.Tell());
        m_reader.goTo(rest);
        if (!result.IsError()) {
            // RapidJSON takes a zero byte for the end of the text, and would ignore whatever follows it.
            const bool isAtEnd = rest.find_first_not_of('\0') == std::string_view::npos;
            if (isAtEnd || (Flags & rapidjson::kParseStopWhenDoneFlag) != 0) {
                return std::nullopt;
            }
        } else if (m_depth > deepestJsonFile) {
            return JsonFault::TooDeep;
        } else if (result.Code() == rapidjson::kParseErrorNumberTooBig) {
            return JsonFault::HugeNumber;
        }
        return rest.empty() ? JsonFault::CutShort : JsonFault::Malformed;
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these by name.
    bool Null() { return pass(JsonKind::Null, ""); }
    bool Bool(bool value) { return pass(JsonKind::Boolean, value ? "true" : "false"); }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/) { return pass(JsonKind::Number, {text, size}); }
    // RapidJSON's own check of the encoding would let an escaped low surrogate through without its other half.
    bool String(const char* text, unsigned size, bool /*copy*/) {
        return isValidUtf8({text, size}) && pass(JsonKind::String, {text, size});
    }
    bool Key(const char* text, unsigned size, bool /*copy*/) { return isValidUtf8(m_key.assign(text, size)); }
    bool StartObject() { return ++m_depth <= deepestJsonFile && pass(JsonKind::Object, ""); }
    bool StartArray() { return ++m_depth <= deepestJsonFile && pass(JsonKind::Array, ""); }
    bool EndArray(unsigned count) { return EndObject(count); }
    bool EndObject(unsigned /*count*/) {
        --m_depth;
        m_handler.close();
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    bool pass(JsonKind kind, std::string_view text) {
        m_reader.goTo(m_text.substr(m_stream.Tell()));
        m_handler.take(kind, m_key, text);
        m_key.clear();
        return true;
    }

    JsonReader& m_reader;
    JsonHandler& m_handler;
    std::string_view m_text;
    rapidjson::MemoryStream m_stream;
    std::string m_key;
    int m_depth = 0;
};

class JsonTreeBuilder final : public JsonHandler {
public:
    void take(JsonKind kind, std::string_view key, std::string_view text) override {
        const bool opens = kind == JsonKind::Array || kind == JsonKind::Object;
        (opens ? m_open : m_open.back().members).push_back({kind, std::string(key), std::string(text)});
    }

    void close() override {
        m_open.back().members.shrink_to_fit();
        m_open[m_open.size() - 2].members.push_back(std::move(m_open.back()));
        m_open.pop_back();
    }

    JsonNode takeRoot() { return std::move(m_open.front().members.front()); }

private:
    /// The arrays and objects that are not closed yet, after a first node that only holds the root.
    std::vector<JsonNode> m_open = std::vector<JsonNode>(1);
};

} // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::ranges::find(members.rbegin(), members.rend(), name, &JsonNode::key);
    return found != members.rend() ? &*found : nullptr;
}

std::optional<JsonFault> JsonReader::read(JsonHandler& handler, JsonSyntax syntax) {
    JsonEvents events(*this, handler);
    if (syntax == JsonSyntax::FirstValue) {
        return events.parse<rapidjson::kParseStopWhenDoneFlag>();
    }
    return syntax == JsonSyntax::Document ? events.parse<rapidjson::kParseNoFlags>()
                                          : events.parse<rapidjson::kParseCommentsFlag>();
}

tl::expected<JsonNode, JsonFault> JsonReader::readTree(JsonSyntax syntax) {
    JsonTreeBuilder builder;
    if (const auto fault = read(builder, syntax)) {
        return tl::unexpected(*fault);
    }
    return builder.takeRoot();
}

std::uint32_t JsonReader::line() {
    const auto [from, to] = std::minmax(m_counted, m_offset);
    const auto breaks = static_cast<std::uint32_t>(std::ranges::count(m_text.substr(from, to - from), '\n'));
    m_line = m_offset < m_counted ? m_line - breaks : m_line + breaks;
    m_counted = m_offset;
    return m_line;
}

} // namespace redoscope
