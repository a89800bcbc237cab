#pragma once

#include <string>
#include <string_view>

namespace redoscope {

class TextBuffer;

/// Appends a JSON string. Control characters are escaped, so it is harmless on a terminal too; a byte that is not
/// UTF-8 becomes the text \xNN.
void appendJsonString(std::string& json, std::string_view text);
void appendJsonString(TextBuffer& json, std::string_view text);

/// Builds an object or an array as text. Rows are printed by the million, so there is no document model in between.
class JsonList {
public:
    static JsonList object() { return JsonList('{'); }
    static JsonList array() { return JsonList('['); }

    /// Begins the next element, and returns the text to append it to.
    std::string& next();
    std::string& member(std::string_view key);

    std::string close();

private:
    explicit JsonList(char opening) : m_json(1, opening) {}

    std::string m_json;
};

} // namespace redoscope
