#pragma once

#include "core/analysis/statistics/ActivityAxis.h"

#include <vector>

namespace redoscope::ui {

/// Where each log lies on the timeline, from the headers alone.
struct TimelineLayout {
    struct Lane {
        std::uint16_t thread = 0;
        /// 0 where the header does not tell.
        std::uint16_t group = 0;

        auto operator<=>(const Lane&) const = default;
    };

    struct Bar {
        LogId log{};
        std::uint32_t sequence = 0;
        int lane = 0;
        AxisSpan span;
        /// Still being written, so its end is not known.
        bool open = false;
    };

    /// Missing redo. It lies across all lanes of its thread.
    struct Gap {
        LogId before{};
        LogId after{};
        int firstLane = 0;
        int lastLane = 0;
        AxisSpan span;
    };

    std::vector<Lane> lanes;
    std::vector<Bar> bars;
    std::vector<Gap> gaps;
    /// The span of all logs, with a margin. It is never empty.
    AxisSpan whole{0, 1};

    /// An open log is drawn up to `latest`, the position of the last redo seen.
    static TimelineLayout of(const Catalogue& catalogue, const ActivityAxis& axis, double latest);

    /// Null if the log is not read.
    const Bar* barOf(LogId log) const;
};

} // namespace redoscope::ui
