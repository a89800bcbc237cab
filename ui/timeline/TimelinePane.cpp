#include "ui/timeline/TimelinePane.h"

#include "ui/timeline/TimelineView.h"

namespace redoscope::ui {

QWidget* createTimelinePane(const Context& context) {
    return new TimelineView(context);
}

} // namespace redoscope::ui
