#pragma once

#include "core/output/plan/Dependencies.h"
#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// How the changes of one unit of work depend on each other. It does not need the row timeline, so any thread may call
/// it with its own lineage. Only the chosen columns count.
Dependencies dependenciesWithin(std::span<const ChangeId> changes, const Planning& planning, TableLineage& lineage,
                                const ColumnChoice& columns = {});

/// Oracle checks constraints when a statement ends, but a script has a statement for each row. This finds the units in
/// which the order of the logs would then break a key or a foreign key, and gives them one that does not: children go
/// before their parent and come after it, and a key is given up before it is taken. Rows that trade keys become a
/// cycle.
void orderStatements(Planning& planning);

} // namespace redoscope
