#include "core/report/Json.h"

#include "core/base/Simd.h"
#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace redoscope {

namespace {

/// Takes characters off the text for as long as they are printable ASCII.
void appendAscii(std::string& json, std::string_view& text) {
    constexpr std::size_t atOnce = 1024;
    std::array<char, 2 * atOnce + 16> buffer; // Not cleared: that would take longer than most texts.
    for (std::string_view rest; rest.empty() && !text.empty();) {
        const std::size_t offered = std::min(text.size(), atOnce);
        rest = text.substr(0, offered);
        json.append(buffer.data(),
                    static_cast<std::size_t>(kernels().escapeAscii(rest, buffer.data()) - buffer.data()));
        text.remove_prefix(offered - rest.size());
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
