#pragma once

#include "core/model/mining/Events.h"
#include "core/model/mining/Indexer.h"

namespace redoscope {

/// Reads the data vector of a step. The workers do that, except where the undo is split over several records: only the
/// ordered pass has all its parts.
class StepDecoder {
public:
    /// `indexOrganized` tells which indexes are tables.
    explicit StepDecoder(const ObjectSet& indexOrganized) : m_indexOrganized(indexOrganized) {}

    /// Appends the step, with its piece filled in, and then what it does to LOBs. `undoBody` is absent if a part of it
    /// is not in the logs.
    void decodeForward(const Record& record, StepEvent step, std::optional<Fields> undoBody, std::vector<Event>& into);

    /// Decodes a compensation. Its values and faults matter only if the change that it takes back is not in the logs.
    PieceSummary decodeRollback(const Record& record, const StepEvent& step);

private:
    PieceSummary summarize(const Record& record, const StepEvent& step, std::optional<Fields> undoBody);
    bool isKnownIndexOrganized(const StepEvent& step) const;

    const ObjectSet& m_indexOrganized;
    Piece m_piece;
};

/// Appends what a vector writes to a LOB block, unless it is a rollback. Throws DecodeError.
void addLobBlockEvent(const Record& record, VectorIndex vector, bool hasStep, std::vector<Event>& into);

/// If the vector is a 21.1, notes that its block no longer holds what the logs may have shown of it.
void addCachedLobWrite(const Record& record, VectorIndex vector, bool hasStep, std::vector<Event>& into);

} // namespace redoscope
