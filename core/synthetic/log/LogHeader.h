#pragma once

#include "core/synthetic/log/Encoder.h"

namespace redoscope::synthetic {

/// One life of a database between two RESETLOGS.
struct Incarnation {
    std::string databaseName;
    std::uint32_t dbid = 0;
    std::uint32_t activationId = 0;
    std::uint32_t resetlogsId = 0;
    Scn resetlogsScn{};
    std::uint32_t previousResetlogsId = 0;
    Scn previousResetlogsScn{};
};

/// What blocks 0 and 1 say about a log.
struct LogHeader {
    Incarnation incarnation;
    std::uint16_t thread = 0;
    std::uint16_t group = 0;
    /// 0 in a log that has never been used.
    std::uint32_t sequence = 0;
    std::uint32_t onlineBlocks = 0;
    Scn firstScn{};
    RedoTime firstTime{};
    /// These three stay as they are while the log is open.
    Scn nextScn = infiniteScn;
    RedoTime nextTime{};
    std::uint32_t endBlock = 0xFFFFFFFF;
    std::uint32_t largestLwn = 0;
    bool archived = false;
};

/// Fills the first two blocks of a file that has its final length.
void writeLogHeader(const Encoder& encoder, const LogHeader& header, ByteBuffer& file);

} // namespace redoscope::synthetic
