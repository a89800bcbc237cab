#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QIcon>

namespace redoscope::ui {

/// A drawing from resources/icons, in the role's colour at the time that it is painted.
QIcon themedIcon(const char* name, ColorRole role = ColorRole::Text);
QIcon applicationIcon();

} // namespace redoscope::ui
