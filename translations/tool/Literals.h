#pragma once

#include <QStringList>

namespace redoscope::translations {

/// The texts in C++ code, with {0}, {1} and so on for what fmt or + puts into them: "a " + b + "." gives "a {0}.".
QStringList patternsInCode(const QString& code);

} // namespace redoscope::translations
