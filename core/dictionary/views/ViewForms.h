#pragma once

#include "core/base/Problem.h"

namespace redoscope {

/// Turns a saved query on the catalog views into CSV, if it is JSON or a spool with underlined headings. Any other text
/// is returned as it is. Rows stay on their lines, except where JSON has several on one.
Result<std::string> viewExportAsCsv(std::string text, const std::string& path);

/// The same for the start of a file, which may end anywhere.
std::string viewExportStartAsCsv(std::string_view start);

} // namespace redoscope
