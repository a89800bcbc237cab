#include "ui/query/QueryTab.h"

#include <QWidget>

namespace redoscope::ui {

QWidget* createQueryTab(const Context& /*context*/) {
    return new QWidget;
}

} // namespace redoscope::ui
