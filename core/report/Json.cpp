#include "core/report/Json.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

namespace redoscope {

void appendJsonString(std::string& json, std::string_view text) {
    const auto isPlain = [](char character) {
        return character >= ' ' && character <= '~' && character != '"' && character != '\\';
    };
    json += '"';
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, isPlain) - text.begin());
        json += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) {
            break;
        }
        const std::string_view before = text;
        const auto character = takeCodePoint(text);
        if (!character) {
            json += fmt::format("\\\\x{:02x}", static_cast<std::uint8_t>(before.front()));
        } else if (*character == '\n') {
            json += "\\n";
        } else if (isControl(*character)) {
            json += fmt::format("\\u{:04x}", std::uint32_t{*character});
        } else {
            json.append(*character < 0x80 ? 1 : 0, '\\').append(before.substr(0, before.size() - text.size()));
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
