#pragma once

#include <cstdint>
#include <string_view>

namespace redoscope {

/// What becomes of a byte on its way into a bug report.
enum class ByteStatus : std::uint8_t { Kept, Overwritten, Blanked, MadeAnew };

/// What a byte of a bug report stands for. In the order in which a preview lists them.
enum class ByteContent : std::uint8_t {
    Structure,
    Lengths,
    ColumnValue,
    IndexKey,
    LobData,
    Statement,
    Name,
    Login,
    /// Takes the place of bytes that did not decode, and fails as they did.
    Fault,
    Unknown,
    Padding,
    Framing,
};

constexpr std::size_t byteContentCount = static_cast<std::size_t>(ByteContent::Framing) + 1;

ByteStatus statusOf(ByteContent content);

/// Short English phrases for the command line.
std::string_view describe(ByteStatus status);
std::string_view describe(ByteContent content);

} // namespace redoscope
