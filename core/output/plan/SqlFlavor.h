#pragma once

#include <cstdint>

namespace redoscope {

/// The database that is to run the SQL.
enum class SqlFlavor : std::uint8_t { Oracle, Dameng };

} // namespace redoscope
