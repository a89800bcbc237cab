#pragma once

#include "core/base/Problem.h"

#include <QString>

// The core has no Qt and writes English. The window recognises its texts by their patterns, and translates them.
// What is not recognised stays as it is. All give one printable line. Never pass a name, a value or a statement.

namespace redoscope::ui {

/// A message, a reason, a remark or a caveat.
QString coreText(std::string_view english);
/// A label of the field tree, or why a field is not decoded.
QString fieldText(std::string_view english);
/// What opcodeName() gives.
QString opcodeText(std::string_view english);
/// A pattern, and arguments among which there may be phrases.
QString coreText(std::string_view pattern, const std::vector<std::string>& arguments);

} // namespace redoscope::ui
