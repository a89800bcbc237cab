#pragma once

#include "core/sql/ScriptProgress.h"
#include "core/sql/ScriptSource.h"

#include <span>

namespace redoscope {

/// Oracle checks foreign keys when a statement ends, so the logs can have a parent's DELETE before those of its
/// children. Row by row, that neither repeats nor reverses. Within each unbroken run of deletes, this moves a parent
/// behind the children that are deleted or set to NULL with it. The changes are those of one transaction, in log order.
void putChildrenFirst(std::span<ChangeId> changes, ScriptSource& source, ScriptProgress& progress);

} // namespace redoscope
