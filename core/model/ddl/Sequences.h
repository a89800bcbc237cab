#pragma once

#include "core/model/changes/ChangeReader.h"

namespace redoscope {

struct SequenceAdvance {
    /// OWNER.NAME, or "OBJ# n" if no dictionary names it, or "SYS.SEQ$ row ROWID" if the redo lacks even its id.
    Message name;
    /// The last value of SEQ$.HIGHWATER, which lies beyond all numbers that were drawn; empty if it is not logged.
    std::string highWater;

    bool operator==(const SequenceAdvance&) const = default;
};

/// The users' sequences whose row in SYS.SEQ$ changed between the two SCNs, both included, ordered by name. Oracle
/// writes that row only when it refills a sequence's cache, so a sequence that gave only cached numbers is not seen.
std::vector<SequenceAdvance> sequencesAdvanced(ChangeReader& reader, ContainerId container, Scn first, Scn last);

} // namespace redoscope
