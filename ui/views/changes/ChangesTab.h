#pragma once

#include "ui/shared/document/Context.h"

class QWidget;

namespace redoscope::ui {

/// The keyboard focus given to it goes to its list.
QWidget* createChangesTab(const Context& context);

} // namespace redoscope::ui
