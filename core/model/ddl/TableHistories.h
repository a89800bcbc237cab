#pragma once

#include "core/model/ddl/DictionaryChanges.h"

namespace redoscope {

/// Works out each changed table's versions: from the dictionaries that have it, forwards and backwards, and from its
/// creation or its drop, which hold its whole definition.
DictionarySource followTables(ContainerId container, const DictionaryChanges& changes, const Dictionary& known,
                              const Catalogue& catalogue, Problems& problems);

} // namespace redoscope
