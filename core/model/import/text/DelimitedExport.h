#pragma once

#include "core/model/import/ImportProblems.h"
#include "core/model/import/text/ExportFields.h"

namespace redoscope {

struct DelimitedLayout {
    char separator = ',';
    std::vector<ExportField> fields;
    /// How many lines come before the rows.
    std::uint32_t headerLines = 0;
};

/// Looks past titles and prompts for the header. With `columns`, a file may have none.
std::optional<DelimitedLayout> findDelimitedLayout(std::string_view text, const std::vector<std::string>& columns);

void readDelimitedExport(std::string_view text, const DelimitedLayout& layout, ImportLog& log,
                         const TakeExportRow& take);

} // namespace redoscope
