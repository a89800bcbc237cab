#pragma once

#include "core/base/Problem.h"
#include "core/synthetic/Ledger.h"
#include "core/synthetic/Schema.h"

namespace redoscope::synthetic {

enum class LogState : std::uint8_t { Archived, Current, Switched, NeverUsed };

struct LogFile {
    std::string name;
    /// Empty if the log went to a LogFolder.
    ByteBuffer bytes;
    LogState state = LogState::Archived;
    std::uint32_t resetlogsId = 0;
    std::uint16_t thread = 0;
    std::uint16_t group = 0;
    std::uint32_t sequence = 0;
    Scn firstScn{};
    Scn nextScn = infiniteScn;
};

/// All that a scenario leaves behind.
struct SyntheticLogs {
    /// In the order in which they were closed.
    std::vector<LogFile> files;
    Schema schema;
    Ledger ledger;

    /// Writes the logs into the folder, which is created if need be, and returns their paths.
    Result<std::vector<std::string>> save(const std::string& folder) const;
};

} // namespace redoscope::synthetic
