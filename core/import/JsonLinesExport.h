#pragma once

#include "core/import/ExportFields.h"
#include "core/import/ImportProblems.h"

namespace redoscope {

/// Whether the text begins with a JSON object whose keys are columns of the view. It may be cut anywhere.
bool isJsonLinesExport(std::string_view text);

void readJsonLinesExport(std::string_view text, ImportLog& log, const TakeExportRow& take);

} // namespace redoscope
