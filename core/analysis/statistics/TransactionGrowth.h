#pragma once

#include "core/model/index/Entries.h"

#include <stop_token>
#include <vector>

namespace redoscope {

class Index;

/// How many of a transaction's row changes stood after each of its steps: one more with each change, and one fewer with
/// each compensation.
struct TransactionGrowth {
    /// One change of the transaction, or a run of changes if the transaction is large.
    struct Step {
        ChangeId first = ChangeId::None;
        ChangeId last = ChangeId::None;
        std::uint32_t members = 0;
        /// None if no change of the step is a compensation.
        ChangeId firstCompensation = ChangeId::None;
        /// How many of the step's changes were rolled back later.
        std::uint32_t undone = 0;
        /// How many changes stood at the end of the step, and the most that stood during it.
        std::uint32_t standing = 0;
        std::uint32_t peak = 0;
    };

    std::vector<Step> steps;
    std::uint32_t peak = 0;

    /// `mostSteps` is at least 1.
    static TransactionGrowth of(const Index& index, TransactionId transaction, std::uint32_t mostSteps,
                                const std::stop_token& stop = {});

    /// The step that holds a change of this transaction.
    std::optional<std::size_t> stepOf(ChangeId change) const;
};

} // namespace redoscope
