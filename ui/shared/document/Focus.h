#pragma once

#include "core/model/index/Entries.h"
#include "ui/shared/document/PickedPlaces.h"

#include <variant>

namespace redoscope::ui {

/// One run of compensations, by its place among those of its transaction.
struct RollbackId {
    TransactionId transaction = TransactionId::None;
    std::uint32_t place = 0;

    bool operator==(const RollbackId&) const = default;
};

/// A block in which no record can be read.
struct BlockPosition {
    LogId log{};
    std::uint32_t block = 0;

    bool operator==(const BlockPosition&) const = default;
};

/// The one thing that all panes show.
using Focus = std::variant<std::monostate, ChangeId, TransactionId, RollbackId, RecordPosition, BlockPosition>;

/// The selected rows of a list. They are kept as ranges, since Select All can take a hundred million; a range also
/// spans what the filter hides.
struct Picks {
    struct Members {
        TransactionId transaction = TransactionId::None;
        RowRange places;
    };

    /// Ranges of change ids.
    std::vector<RowRange> changes;
    PickedPlaces transactions;
    std::vector<Members> members;

    bool isEmpty() const { return changes.empty() && transactions.empty() && members.empty(); }
};

} // namespace redoscope::ui
