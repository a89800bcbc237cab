#pragma once

#include "core/types/TypeNames.h"
#include "core/types/Value.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>

namespace redoscope::test {

inline ColumnType typeNamed(std::string_view name) {
    return parseTypeName(name).value();
}

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string result;
    while (count-- > 0) {
        result += text;
    }
    return result;
}

/// The text of a value, or the cause in angle brackets, so that one comparison checks both.
inline std::string shown(const Value& value) {
    return value.decoded() ? value.text : fmt::format("<{}>", describe(value.fault).english());
}

inline std::string shown(ValueFault fault) {
    return shown(Value{.fault = fault});
}

inline std::string decoded(std::string_view typeName, std::string_view digits) {
    return shown(decodeValue(hex(digits), typeNamed(typeName)));
}

// The first 20 bytes of SecureFile locators.
inline constexpr std::string_view blobHeader = "0070 0001 01 0c 00 80 0001 00000001000000000042";
inline constexpr std::string_view clobHeader = "0070 0001 02 0c 80 80 0002 00000001000000000042";

/// A SecureFile locator in hex, with the content inline.
inline std::string inlineLob(std::string_view header, std::string_view content) {
    const std::size_t size = hex(content).size();
    return fmt::format("{} {:04x} 4890 {:04x} 0100 {:04x} 01 {}", header, size + 11, size + 5, size, content);
}

} // namespace redoscope::test
