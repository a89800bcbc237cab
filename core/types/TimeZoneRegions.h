#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace redoscope {

/// Oracle's number for a named time zone.
enum class RegionId : std::uint16_t {};

std::optional<std::string_view> regionName(RegionId region);

/// In any letter case.
std::optional<RegionId> regionNamed(std::string_view name);

} // namespace redoscope
