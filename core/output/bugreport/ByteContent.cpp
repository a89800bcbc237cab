#include "core/output/bugreport/ByteContent.h"

#include "core/base/Identifiers.h"

#include <array>

namespace redoscope {

ByteStatus statusOf(ByteContent content) {
    switch (content) {
    case ByteContent::Structure:
    case ByteContent::Lengths:
        return ByteStatus::Kept;
    case ByteContent::Unknown:
    case ByteContent::Padding:
        return ByteStatus::Blanked;
    case ByteContent::Framing:
        return ByteStatus::MadeAnew;
    default:
        return ByteStatus::Overwritten;
    }
}

std::string_view describe(ByteStatus status) {
    constexpr std::array names{"kept", "overwritten", "blanked", "made anew"};
    return names.at(toNumber(status));
}

std::string_view describe(ByteContent content) {
    constexpr std::array<std::string_view, byteContentCount> names{
        "opcodes, flags, SCNs, ids and addresses",
        "lengths, NULLs and column numbers",
        "column values",
        "index keys",
        "LOB and XML data",
        "DDL text",
        "object and transaction names",
        "login details",
        "bytes that did not decode",
        "bytes of unknown meaning, or not needed",
        "padding",
        "file, block and LWN headers",
    };
    return names.at(toNumber(content));
}

} // namespace redoscope
