#pragma once

#include "ui/shared/document/Context.h"

class QWidget;

namespace redoscope::ui {

QWidget* createTimelinePane(const Context& context);

} // namespace redoscope::ui
