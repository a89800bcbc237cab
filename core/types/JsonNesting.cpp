#include "core/types/JsonNesting.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Where the string or comment that begins at `start` has its last letter; past the text if it never ends.
std::size_t endOfJsonAside(std::string_view text, std::size_t start) {
    if (text[start] == '"') {
        std::size_t place = start + 1;
        while (place < text.size() && text[place] != '"') {
            place += text[place] == '\\' ? 2 : 1;
        }
        return place;
    }
    if (text.substr(start).starts_with("/*")) {
        return std::min(text.find("*/", start + 2), text.size()) + 1;
    }
    return std::min(text.find_first_of("\r\n", start), text.size());
}

} // namespace

std::optional<std::size_t> findTooDeepJson(std::string_view text) {
    int depth = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char letter = text[place];
        if (letter == '"' || letter == '/') {
            place = endOfJsonAside(text, place);
        } else if (letter == '}' || letter == ']') {
            --depth;
        } else if (letter == '{' || letter == '[') {
            ++depth;
            if (depth > deepestJsonFile) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace redoscope
