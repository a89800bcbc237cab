#include "tests/fuzz/TextSeeds.h"

#include <zlib.h>

namespace redoscope::fuzz {

std::string markedUtf16(std::string_view text) {
    std::string wide = "\xFF\xFE";
    for (const char character : text) {
        wide += {character, '\0'};
    }
    return wide;
}

std::string gzipped(std::string_view text) {
    std::string packed("\x1F\x8B\x08\0\0\0\0\0\0\x03\x01", 11);
    const auto append = [&](std::size_t number, int bytes) {
        for (int byte = 0; byte < bytes; ++byte) {
            packed += static_cast<char>(number >> (8 * byte));
        }
    };
    append(text.size(), 2);
    append(~text.size(), 2);
    packed += text;
    append(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()), 4);
    append(text.size(), 4);
    return packed;
}

} // namespace redoscope::fuzz
