#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/document/Snapshot.h"
#include "ui/shared/document/ViewState.h"

namespace redoscope::ui {

/// A record that bears on the focus, and what to point out in it.
struct RecordStep {
    enum class Subject : std::uint8_t { Change, TransactionEnd, LastOfTransaction, Record, Block };

    Subject subject = Subject::Record;
    RecordPosition position;
    /// For a change, its vectors and which of their rows it is.
    VectorPair vectors;
    std::uint16_t row = 0;
    /// One value of that row, if the record has it.
    std::optional<FocusedValue> value = {};

    bool isValue(const FieldNode& node) const {
        return value && node.isColumn() && node.row == row && node.column == value->column &&
               (node.role == FieldRole::NewValue) == value->isAfterImage;
    }
};

/// The records of the focus, in log order. A change to a row in several pieces has several.
std::vector<RecordStep> recordSteps(const Focus& focus, const Index& index);

/// The first of the steps whose record has the value; 0 if none has. It reads the logs.
std::size_t stepWithValue(const std::vector<RecordStep>& steps, const Snapshot& snapshot);

/// The change that a byte of a record belongs to, or else the record.
Focus focusAt(const FieldTree& record, std::uint32_t offset, const Index& index);

/// Reads the log. Where it holds no record, the result is the bare block.
Result<FieldTree> readStep(RecordStep& step, const Snapshot& snapshot);

} // namespace redoscope::ui
