#pragma once

#include "core/base/Problem.h"
#include "ui/shared/theme/Icons.h"

namespace redoscope::ui {

inline ColorRole colorOf(Severity severity) {
    return std::array{ColorRole::Accent, ColorRole::Warning, ColorRole::Error}.at(toNumber(severity));
}

inline QIcon iconOf(Severity severity) {
    return themedIcon(std::array{"notice", "warning", "error"}.at(toNumber(severity)), colorOf(severity));
}

} // namespace redoscope::ui
