#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"

namespace redoscope {

/// Warns of each object to which users made changes that are not listed, because it is index-organized and neither
/// supplemental logging nor the dictionary said so while the logs were indexed. It may read the DDL of the logs.
Problems unseenIndexOrganized(const Index& index, const Dictionary& dictionary);

} // namespace redoscope
