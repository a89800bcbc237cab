#pragma once

#include "core/dictionary/DictionaryFormat.h"

namespace redoscope {

// The two lists of the tool MyLOG: LOGTAB.TXT names the tables, and LOGCOL.TXT their columns.

bool isMyLogList(std::string_view start);

/// Finds out which lists belong together, and looks beside a list that was named without its other half.
void loadMyLogLists(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);

} // namespace redoscope
