#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// Takes out whatever has U+FFFD in a name. Some program lost those letters before we got the file, and a statement
/// with such a name would be wrong. A file that is left without a table goes altogether.
void dropNamesWithLostLetters(std::vector<DictionarySource>& sources, Problems& problems);

} // namespace redoscope
