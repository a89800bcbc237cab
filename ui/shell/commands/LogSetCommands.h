#pragma once

#include "ui/shared/document/Context.h"

class QWidget;

namespace redoscope::ui {

/// The commands that change which logs are open: follow, add and remove.
void addLogSetCommands(const Context& context, QWidget& window);

} // namespace redoscope::ui
