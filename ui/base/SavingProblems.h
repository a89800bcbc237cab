#pragma once

#include "core/base/Problem.h"

#include <QtGlobal>

namespace redoscope::ui {

inline constexpr ProblemKind overwritesInput{
    "overwrites_input", Severity::Error,
    QT_TRANSLATE_NOOP("Problem", "this is one of the open logs or dictionaries, and is never overwritten")};

} // namespace redoscope::ui
