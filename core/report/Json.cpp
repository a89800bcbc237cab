#include "core/report/Json.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace redoscope {

namespace {

/// Takes characters off the text for as long as they are printable ASCII. SQL is full of quotes, so this has to be fast
/// for them too.
void appendAscii(std::string& json, std::string_view& text) {
    std::array<char, 512> buffer; // Not cleared: that would take longer than most texts.
    for (bool going = true; going && !text.empty();) {
        char* end = buffer.data();
        std::size_t taken = 0;
        for (const char character : text.substr(0, buffer.size() / 2)) {
            going = character >= ' ' && character <= '~';
            if (!going) {
                break;
            }
            *end = '\\';
            end += static_cast<int>(character == '"') | static_cast<int>(character == '\\');
            *end++ = character;
            ++taken;
        }
        json.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
        text.remove_prefix(taken);
    }
}

} // namespace

void appendJsonString(std::string& json, std::string_view text) {
    json += '"';
    for (appendAscii(json, text); !text.empty(); appendAscii(json, text)) {
        const std::string_view before = text;
        const auto character = takeCodePoint(text);
        if (!character) {
            json += fmt::format("\\\\x{:02x}", static_cast<std::uint8_t>(before.front()));
        } else if (*character == '\n') {
            json += "\\n";
        } else if (isControl(*character)) {
            json += fmt::format("\\u{:04x}", std::uint32_t{*character});
        } else {
            json += before.substr(0, before.size() - text.size());
        }
    }
    json += '"';
}

std::string& JsonList::next() {
    if (m_json.size() > 1) {
        m_json += ',';
    }
    return m_json;
}

std::string& JsonList::member(std::string_view key) {
    appendJsonString(next(), key);
    return m_json += ':';
}

std::string JsonList::close() {
    m_json += m_json.front() == '{' ? '}' : ']';
    return std::move(m_json);
}

} // namespace redoscope
