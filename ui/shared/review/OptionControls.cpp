#include "ui/shared/review/OptionControls.h"

#include "ui/shared/base/DisplayText.h"

#include <QCoreApplication>
#include <QVariant>
#include <QWidget>

namespace redoscope::ui {
namespace {

constexpr auto optionProperty = "commandLineOption";

} // namespace

void standForOption(QWidget& control, const char* option, const QString& tip) {
    const QString name = QCoreApplication::translate("OptionControls", "On the command line: %1").arg(option);
    control.setProperty(optionProperty, QString(option));
    control.setToolTip(plainToolTip(tip.isEmpty() ? name : tip + u'\n' + name));
}

QWidget* controlForOption(const QWidget& within, const QString& option) {
    for (QWidget* control : within.findChildren<QWidget*>()) {
        if (control->property(optionProperty) == option && control->isVisibleTo(&within)) {
            return control;
        }
    }
    return nullptr;
}

} // namespace redoscope::ui
