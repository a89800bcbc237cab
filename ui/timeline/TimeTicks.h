#pragma once

#include "ui/timeline/TimelineLayout.h"

#include <QString>

namespace redoscope::ui {

struct TimeTick {
    double time = 0;
    QString label;
};

/// Round times within the span, each with a different label. QDateTimeAxis would shift them to the local time zone.
std::vector<TimeTick> timeTicks(TimeSpan span, int most);

} // namespace redoscope::ui
