#include "core/base/Bytes.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"

namespace redoscope {

std::string toHex(Bytes bytes) {
    TextBuffer text;
    appendHex(text, bytes);
    return text.text();
}

std::string abbreviatedHex(Bytes bytes) {
    constexpr std::size_t limit = 48;
    return bytes.size() <= limit ? toHex(bytes) : toHex(bytes.first(limit)) + "...";
}

std::optional<ByteBuffer> fromHex(std::string_view text) {
    ByteBuffer bytes;
    while (!text.empty()) {
        if (text.front() == ' ') {
            text.remove_prefix(1);
            continue;
        }
        const auto byte = parseInteger<std::uint8_t>(text.substr(0, 2), 16);
        if (!byte || text.size() < 2) {
            return std::nullopt;
        }
        bytes.push_back(*byte);
        text.remove_prefix(2);
    }
    return bytes;
}

} // namespace redoscope
