#pragma once

#include "core/model/index/Entries.h"

#include <stop_token>
#include <vector>

namespace redoscope {

class Index;

/// A transaction and those concurrent with it, by SCN, in lanes within which none overlap. One that is still open runs
/// to the end of the logs.
struct TransactionLanes {
    struct Bar {
        TransactionId transaction = TransactionId::None;
        Scn firstScn{};
        Scn lastScn{};
        std::uint32_t lane = 0;
    };

    struct Options {
        /// Beyond this many concurrent transactions, those that overlap it longest get the bars.
        std::uint32_t mostBars = 300;
        std::uint32_t mostLanes = 16;
        /// Also shows recursive transactions.
        bool includeRecursive = false;
    };

    /// The transaction itself comes first, alone in lane 0; the others follow as they began.
    std::vector<Bar> bars;
    std::uint32_t lanes = 0;
    /// The number of concurrent transactions, including those that got no bar.
    std::uint32_t concurrent = 0;

    /// The transaction has to be settled.
    static TransactionLanes of(const Index& index, TransactionId transaction, const Options& options,
                               const std::stop_token& stop = {});
};

} // namespace redoscope
