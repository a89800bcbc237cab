#pragma once

#include "core/analysis/statistics/ActivityProfile.h"
#include "ui/views/timeline/TimelineLayout.h"

#include <memory>
#include <set>

namespace redoscope::ui {

/// All that the timeline draws. Every position is on `axis`.
struct TimelineScene {
    struct Marker {
        LogId log{};
        double position = 0;
    };

    ActivityAxis axis;
    TimelineLayout layout;
    /// Null until it has been worked out.
    std::shared_ptr<const ActivityProfile> activity;
    /// The logs in which a dictionary build begins, and those in which one ends.
    std::set<LogId> dictionaryBegins;
    std::set<LogId> dictionaryEnds;

    AxisSpan visible{0, 1};
    /// The range and the log to which the lists are narrowed.
    std::optional<AxisSpan> range;
    std::optional<LogId> chosen;
    /// Marks the selection.
    std::optional<Marker> marker;
    /// The point as of which the Data tab shows rows.
    std::optional<double> dataPoint;

    std::optional<LogId> hovered;
    std::optional<double> pointer;
    /// A range that is being dragged out.
    std::optional<AxisSpan> dragged;
};

} // namespace redoscope::ui
