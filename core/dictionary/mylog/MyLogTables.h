#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// Reads a table list and its column list, and joins them.
Result<DictionarySource> readMyLogTables(const std::string& tableList, const std::string& columnList,
                                         const std::string& encoding, Problems& problems);

} // namespace redoscope
