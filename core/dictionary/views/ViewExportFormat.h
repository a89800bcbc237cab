#pragma once

#include "core/dictionary/DictionaryFormat.h"

namespace redoscope {

// DBA_OBJECTS and DBA_TAB_COLS as SQL Developer, SQL*Plus or a spreadsheet saves them: two files, or one of a join.

/// DictionarySource::kind where COLUMN_ID had to be taken for the place in the row. A saved copy keeps it.
inline constexpr MessageId kindWithoutStoredOrder = msg("CSV of DBA_OBJECTS and DBA_TAB_COLUMNS");

bool isViewExport(std::string_view start);
void loadViewExports(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);

} // namespace redoscope
