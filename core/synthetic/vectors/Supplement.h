#pragma once

#include "core/synthetic/Ledger.h"
#include "core/synthetic/log/FieldList.h"

namespace redoscope::synthetic {

/// The SQL statement that a row vector is a part of.
enum class Verb : std::uint8_t { Update = 0x01, Insert = 0x02, Delete = 0x04, ClusterKey = 0x08, Lock = 0x10 };

/// What supplemental logging appends to an undo record.
struct Supplement {
    Verb verb = Verb::Update;
    /// The first and the last vector of the row's change, in log order.
    bool starts = true;
    bool ends = true;
    /// The numbers of the first columns listed in the undo and in the data vector.
    ColumnNumber undoStart = 0;
    ColumnNumber redoStart = 0;
    /// Left out if the vector is on the head piece.
    std::optional<RowAddress> head;
    bool compressedRow = false;
    /// An index-organized table gives a NULL the length 0, not 0xFFFF.
    bool inIndex = false;
    /// The header ends with `undoStart`.
    bool cutShort = false;
};

void addSupplement(FieldList& fields, const Supplement& supplement, const ColumnMap& columns);

} // namespace redoscope::synthetic
