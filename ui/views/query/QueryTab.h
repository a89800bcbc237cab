#pragma once

#include "ui/shared/document/Context.h"

class QWidget;

namespace redoscope::ui {

QWidget* createQueryTab(const Context& context);

} // namespace redoscope::ui
