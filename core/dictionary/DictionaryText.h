#pragma once

#include "core/base/io/TextFile.h"

namespace redoscope {

/// For a file that a client or a spreadsheet saved. `given` is DictionaryChoices::encoding.
TextEncoding savedEncoding(const std::string& given);

/// For a format that defines its own. The given encoding is meant for other files then, unless this one is UTF-16
/// without a mark, which nothing else could name.
TextEncoding formatEncoding(const std::string& path, const std::string& given);

} // namespace redoscope
