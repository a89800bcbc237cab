#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

/// A record that bears on the focus, and what to point out in it.
struct RecordStep {
    enum class Subject : std::uint8_t { Change, TransactionEnd, LastOfTransaction, Record, Block };

    Subject subject = Subject::Record;
    RecordPosition position;
    /// For a change, its vectors and which of their rows it is.
    VectorPair vectors;
    std::uint16_t row = 0;
};

/// The records of the focus, in log order. A change to a row in several pieces has several.
std::vector<RecordStep> recordSteps(const Focus& focus, const Index& index);

/// The change that a byte of a record belongs to, or else the record.
Focus focusAt(const FieldTree& record, std::uint32_t offset, const Index& index);

/// Reads the log. Where it holds no record, the result is the bare block.
Result<FieldTree> readStep(RecordStep& step, const Snapshot& snapshot);

} // namespace redoscope::ui
