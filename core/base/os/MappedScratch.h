#pragma once

#include <cstddef>
#include <string>

namespace redoscope::os {

/// Where large scratch files go: ours, and those in which SQLite sorts.
std::string bulkFolder();

/// Memory that the system can page out without swap space, since a temporary file without a name is behind it. The
/// file lies in TMPDIR, or else where large temporary files belong. Null if there is no room for it.
void* mapScratch(std::size_t bytes);
void unmapScratch(void* memory, std::size_t bytes);

} // namespace redoscope::os
