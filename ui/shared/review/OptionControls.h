#pragma once

#include <QString>

class QWidget;

// The reasons of a verdict name options of the command line. These lead from such a name to the control for it.

namespace redoscope::ui {

/// `option` is such as "--target" or "--conflicts skip". The control's tooltip names it, after `tip`.
void standForOption(QWidget& control, const char* option, const QString& tip = {});

/// Null if `within` shows no control for it.
QWidget* controlForOption(const QWidget& within, const QString& option);

} // namespace redoscope::ui
