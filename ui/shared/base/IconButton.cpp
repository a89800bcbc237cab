#include "ui/shared/base/IconButton.h"

#include "ui/shared/theme/Icons.h"

#include <QToolButton>

namespace redoscope::ui {

QToolButton* createIconButton(const char* icon, const QString& purpose) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon, ColorRole::Muted));
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

} // namespace redoscope::ui
