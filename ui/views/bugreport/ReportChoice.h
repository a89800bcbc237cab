#pragma once

#include "core/analysis/filter/Selection.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/document/Snapshot.h"

#include <stop_token>

namespace redoscope::ui {

/// What the user had selected when they asked for a bug report.
struct ReportChoice {
    Snapshot snapshot;
    Selection shown;
    Focus focus;
    Picks picks;

    /// The record in focus; or else those of the selected changes, and of the selected transactions with their begin
    /// and end. It stops once there are too many for a report.
    std::vector<RecordPosition> records(const std::stop_token& stop) const;
};

} // namespace redoscope::ui
