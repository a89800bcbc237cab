#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

using Bytes = std::span<const std::uint8_t>;
using ByteBuffer = std::vector<std::uint8_t>;

enum class ByteOrder : std::uint8_t { Little, Big };

// The loads do not check bounds; callers have checked the length of the structure.
inline std::uint16_t loadU16(const std::uint8_t* at, ByteOrder order) {
    return static_cast<std::uint16_t>(order == ByteOrder::Little ? at[0] | at[1] << 8 : at[0] << 8 | at[1]);
}

inline std::uint32_t loadU32(const std::uint8_t* at, ByteOrder order) {
    const std::uint32_t a = at[0];
    const std::uint32_t b = at[1];
    const std::uint32_t c = at[2];
    const std::uint32_t d = at[3];
    return order == ByteOrder::Little ? a | b << 8 | c << 16 | d << 24 : a << 24 | b << 16 | c << 8 | d;
}

inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline ByteBuffer toBuffer(Bytes bytes) {
    return {bytes.begin(), bytes.end()};
}

/// Lower case, with no separators.
std::string toHex(Bytes bytes);

/// Hex for a label: only the first 48 bytes, then an ellipsis.
std::string abbreviatedHex(Bytes bytes);

/// Takes either case, and blanks between bytes.
std::optional<ByteBuffer> fromHex(std::string_view text);

} // namespace redoscope
