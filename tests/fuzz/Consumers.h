#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/ChangeSource.h"
#include "core/types/Value.h"

// What the programs do with the results of a parser. A parser can be sound and still hand on what trips them.

namespace redoscope {
struct FieldTree;
}

namespace redoscope::fuzz {

void useProblems(const Problems& problems);

/// Writes it as SQL in each style.
void useValue(const Value& value, const ColumnType& type);

void useTree(const FieldTree& tree);

/// Indexes the logs, learns names from them, reads each change and writes both scripts. Returns the number of changes.
std::size_t useLogs(SharedSource source, const Dictionary& loaded);

} // namespace redoscope::fuzz
