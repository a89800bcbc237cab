#pragma once

#include "core/base/Bytes.h"
#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"

namespace redoscope::synthetic {

/// The COMPATIBLE setting, as the log header stores it.
enum class Release : std::uint32_t {
    Oracle8i = 0x08107000,
    Oracle9i = 0x09200000,
    Oracle10 = 0x0A200100,
    Oracle11 = 0x0B200400,
    Oracle12R1 = 0x0C100000,
    Oracle12R2 = 0x0C200000,
    Oracle19 = 0x13000000,
    Oracle23 = 0x17060000,
};

/// All that changes the bytes of a log but not their meaning.
struct Layout {
    Release release = Release::Oracle19;
    ByteOrder byteOrder = ByteOrder::Little;
    /// 512, 1024 or 4096.
    std::uint32_t blockSize = 512;
    bool checksums = true;
    /// Leaves rubbish in padding and unused bytes, as Oracle does. Otherwise they are zero.
    bool junk = true;
    /// With more than one, an LWN has several parts, and file order is not SCN order. 8i and 9i always have one.
    std::uint16_t strands = 1;
};

/// In rising order. A table has the higher of its own level and the database's, unless the database's is Off.
enum class SupplementalLogging : std::uint8_t { Off, Minimal, PrimaryKey, AllColumns };

enum class OnlineLogs : std::uint8_t {
    None,    ///< The last log is archived like the others.
    Current, ///< The last log is an open online log.
    All,     ///< So it is, and the other groups come too: switched, or never used.
};

struct DatabaseOptions {
    Layout layout;
    std::uint64_t seed = 1;

    std::string name = "SYNTH";
    std::uint32_t dbid = 1700000001;
    /// Makes the database multitenant (12.1 and later). These get the CON_IDs 3, 4 and so on, and the same object ids,
    /// block addresses and undo segments as each other.
    std::vector<std::string> pluggableDatabases;
    SupplementalLogging supplementalLogging = SupplementalLogging::Minimal;

    /// Records hold 48 bits of an SCN, and before 12.2 the other structures hold 47.
    Scn firstScn{2'000'000};
    CivilTime startTime{2026, 3, 9, 8, 0, 0};
    int utcOffsetMinutes = 0;
    std::uint32_t resetlogsId = 1220000000;
    Scn resetlogsScn{1};

    /// The number of redo threads, one for each RAC instance.
    std::uint16_t threads = 1;
    std::uint32_t firstSequence = 100;
    /// Online log groups of each thread.
    std::uint16_t groups = 3;
    /// A log switches by itself before it outgrows this. One log at a time is held in memory.
    std::optional<std::uint32_t> logBlocks;
    OnlineLogs onlineLogs = OnlineLogs::None;
    /// How many commits share one LWN.
    std::uint32_t commitsPerLwn = 1;

    /// For each thread of each container. Small numbers make slots come round sooner.
    std::uint16_t undoSegments = 10;
    std::uint16_t slotsPerUndoSegment = 34;
    std::uint16_t undoBlockBytes = 8100;
    /// An undo record that does not fit the rest of its block is cut, rather than moved to a new one.
    bool splitUndo = false;
    /// A small transaction becomes a single record. Needs 10g and SupplementalLogging::Off.
    bool inMemoryUndo = false;

    /// Turn it off for large runs: the ledger takes more memory than the logs.
    bool keepLedger = true;

    /// Oracle writes no 5.19 or 5.20 without supplemental logging. Scenarios get them anyway, unless this is false.
    bool sessionVectors = true;
    /// The supplemental header of a table row ends after 8 bytes.
    bool shortSupplementalHeaders = false;
};

struct SessionOptions {
    std::string user = "APP";
    std::string host = "app01";
    std::string program = "JDBC Thin Client";
    std::string osUser = "app";
    std::string terminal = "unknown";
    std::string clientInfo;
    std::string clientId;
    /// The first pluggable database by default, if there is one.
    std::optional<ContainerId> container;
    std::uint16_t thread = 1;
    /// Its transactions are flagged as recursive.
    bool recursive = false;
    /// Without it a transaction of any size takes next to no memory, and cannot be rolled back.
    bool canRollBack = true;
};

} // namespace redoscope::synthetic
