#pragma once

#include "core/analysis/statistics/Shapes.h"
#include "core/base/Identifiers.h"

#include <unordered_map>

namespace redoscope {

/// The sums of measureRedo(), by number and not yet by name.
struct VolumeTally {
    struct OpcodeSum {
        Volume volume;
        /// It occurs in a record that holds a change, so that a filter can find it.
        bool inChanges = false;
    };

    /// These keys are Shapes::notSelected where there is no change.
    std::unordered_map<std::uint32_t, Volume> byShape;
    std::map<std::pair<ObjectKey, std::uint32_t>, Volume> byIndexAndShape;
    /// One transaction stands for all that have the same session and user.
    std::unordered_map<TransactionId, Volume> byActor;
    std::map<Opcode, OpcodeSum> byOpcode;
    std::unordered_map<RedoTime, Volume> byMinute;
    std::uint64_t logBytes = 0;
};

/// One for each worker.
std::vector<VolumeTally> tallyRedo(const Inquiry& inquiry, const Shapes& shapes);

} // namespace redoscope
