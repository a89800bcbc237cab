#include "core/output/tables/Json.h"

#include "core/base/Simd.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cstdint>

namespace redoscope {

namespace {

/// Takes characters off the text for as long as they are printable ASCII.
void appendAscii(TextBuffer& json, std::string_view& text) {
    constexpr std::size_t atOnce = 4096;
    for (std::string_view rest; rest.empty() && !text.empty();) {
        const std::size_t offered = std::min(text.size(), atOnce);
        rest = text.substr(0, offered);
        json.endAt(kernels().escapeAscii(rest, json.room(2 * offered + 16)));
        text.remove_prefix(offered - rest.size());
    }
}

} // namespace

void appendJsonString(TextBuffer& json, std::string_view text) {
    json.append("\"");
    for (appendAscii(json, text); !text.empty(); appendAscii(json, text)) {
        const std::string_view before = text;
        const auto character = takeCodePoint(text);
        if (!character) {
            json.append("\\\\x", HexDigits(static_cast<std::uint8_t>(before.front()), 2));
        } else if (*character == '\n') {
            json.append("\\n");
        } else if (isControl(*character)) {
            json.append("\\u", HexDigits(*character, 4));
        } else {
            json.append(before.substr(0, before.size() - text.size()));
        }
    }
    json.append("\"");
}

} // namespace redoscope
