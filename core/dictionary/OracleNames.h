#pragma once

#include <string_view>

// What Oracle maintains, for dictionaries and exports that do not say. Each name is one that Oracle installs or
// generates, matched whole, since a user's table that passed for one would drop out of scripts.

namespace redoscope {

/// Whether Oracle installs this schema. SYSTEM does not count, since users put tables there too.
bool isOracleSchema(std::string_view owner);

/// Whether Oracle fills a table of this name by itself. The owner is empty where it is not known.
bool isOracleTableName(std::string_view owner, std::string_view name);

} // namespace redoscope
