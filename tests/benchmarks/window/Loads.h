#pragma once

#include <cstdint>
#include <string>

namespace redoscope::benchmark {

/// Writes synthetic logs with about so many changes, and their dictionary, into a folder. The kinds are "oltp", "wide",
/// "huge" for one transaction, and "narrow" for the most records in the least room. It throws if that fails.
void writeLoad(const std::string& kind, std::uint64_t changes, const std::string& folder);

} // namespace redoscope::benchmark
