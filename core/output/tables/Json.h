#pragma once

#include "core/base/TextBuilding.h"

#include <rapidjson/writer.h>

#include <string>
#include <string_view>

namespace redoscope {

/// Appends a JSON string that is harmless on a terminal: whatever isControl() is escaped, and a byte that is not UTF-8
/// becomes the text \xNN. RapidJSON passes both on as they are, and takes 1.6 times as long for the strings of a
/// change.
void appendJsonString(TextBuffer& json, std::string_view text);

/// A RapidJSON output stream.
struct JsonStream {
    using Ch = char;

    void Put(char character) { buffer.append(std::string_view(&character, 1)); } // NOLINT(*-identifier-naming)
    void Flush() {}                                                              // NOLINT(*-identifier-naming)

    TextBuffer buffer;
};

/// Builds an object or an array for Datum::json(). Give it text from the input through string() and
/// member(), never through RapidJSON's String() and Key().
class JsonWriter : private JsonStream, public rapidjson::Writer<JsonStream> {
public:
    JsonWriter() { Reset(*this); }

    bool string(std::string_view text) {
        Prefix(rapidjson::kStringType);
        appendJsonString(buffer, text);
        return true;
    }

    /// Writes a key. Its value is to be written to the result.
    JsonWriter& member(std::string_view key) {
        string(key);
        return *this;
    }

    std::string text() const { return buffer.text(); }
};

} // namespace redoscope
