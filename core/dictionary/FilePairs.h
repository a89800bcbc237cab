#pragma once

#include "core/base/io/FileSystem.h"

namespace redoscope {

/// Some dictionaries come as two files: one names the tables, and the other their columns.
enum class Half : std::uint8_t { Tables, Columns };

struct PairingRules {
    /// Tells which half a file is; nothing if it is neither.
    std::optional<Half> (*halfOf)(const std::string& path);
    /// Whether the names of the two files, given in upper case, show that they belong together.
    bool (*namedAlike)(std::string_view tables, std::string_view columns);
};

/// One of the paths is empty where no single file goes with the other.
struct FilePair {
    std::string tables;
    std::string columns;
};

/// Finds out which files belong together, and looks beside a file that was named without its other half.
std::vector<FilePair> pairFiles(const std::vector<FoundFile>& files, const PairingRules& rules);

} // namespace redoscope
