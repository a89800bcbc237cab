#pragma once

#include "core/analysis/statistics/ActivityAxis.h"

#include <QString>

#include <vector>

namespace redoscope::ui {

struct TimeTick {
    double position = 0;
    QString label;
};

/// The shortest round length of at least `least`: 5 minutes, say, or 200 SCNs.
double roundStep(const ActivityAxis& axis, double least);

/// Round times within the span, each with a different label. They are never shifted to the local time zone.
std::vector<TimeTick> timeTicks(AxisSpan span, int most);
std::vector<TimeTick> scnTicks(const ActivityAxis& axis, AxisSpan span, int most);

} // namespace redoscope::ui
