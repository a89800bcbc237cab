#pragma once

#include "ui/shared/document/Context.h"

class QWidget;

namespace redoscope::ui {

/// Adds the File menu's commands that export the table or the chart that has the keyboard focus. Tables below
/// `workspace` that have no export of their own are given one.
void addExportCommands(const Context& context, QWidget& workspace);

} // namespace redoscope::ui
