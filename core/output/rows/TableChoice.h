#pragma once

#include "core/output/rows/KnownTables.h"

namespace redoscope {

/// The tables that the request can mean, which have had one name in one schema. If there are none, or they are of
/// several schemas, the verdict gets a refusal.
std::vector<const KnownTable*> chooseTables(const RowsRequest& request, KnownTables& known, Verdict& verdict);

/// A filter for the changes to those tables, under all their names.
std::string conditionFor(std::span<const KnownTable* const> tables);

} // namespace redoscope
