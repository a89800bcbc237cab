#pragma once

#include "tests/core/output/incident/Workload.h"

namespace redoscope::test::incident {

enum class NameSource : std::uint8_t { OwnFile, Checkpoint, RedoBuild, Lists };

enum class DictionaryAge : std::uint8_t {
    Current,
    BeforeTheLogs,
    /// Taken after a column was dropped, which happened after the last log. Only our own file can show that.
    AfterLaterDdl,
};

struct Circumstances {
    synthetic::SupplementalLogging logging{};
    CascadeLogging cascades{};
    NameSource source{};
    DictionaryAge age{};
    bool secondContainer = false;
    std::optional<int> lostLog;

    Constraints knownConstraints() const;
    std::string describe() const;
};

std::string_view toString(NameSource source);

/// The start of a step. No two steps share an SCN or a second.
struct Moment {
    Scn scn{};
    RedoTime time{};
};

/// Everyday work, an accident by DAVE, and later work and DDL, in a synthetic database.
struct Incident {
    Circumstances circumstances;
    History history;
    /// Empty without a second container.
    History otherHistory;
    /// One for each step, and one after the last.
    std::vector<Moment> moments;
    std::string story;

    /// Without the lost one.
    std::vector<synthetic::LogFile> logs;
    /// At the time of the dictionary.
    synthetic::Schema schema;
};

constexpr const char* culprit = "DAVE";

Incident playIncident(std::uint64_t seed);

} // namespace redoscope::test::incident
