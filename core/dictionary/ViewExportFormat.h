#pragma once

#include "core/dictionary/DictionaryFormat.h"

namespace redoscope {

// DBA_OBJECTS and DBA_TAB_COLS as SQL Developer, SQL*Plus or a spreadsheet saves them: two files, or one of a join.

bool isViewExport(std::string_view start);
void loadViewExports(const std::vector<FoundFile>& files, LoaderResult& result);

} // namespace redoscope
