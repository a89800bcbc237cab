#pragma once

#include "core/changes/NamedChange.h"

// Statements as LogMiner writes them, for reading and comparing. They depend on NLS settings and on ROWIDs, so they
// are not safe to run: see Script.h for that.

namespace redoscope {

std::string redoSql(const NamedChange& change);

/// Nothing for DDL, locks, compensations and changes that are not decoded.
std::optional<std::string> undoSql(const NamedChange& change);

/// "OWNER"."TABLE"
std::string quotedName(const TableName& table);

} // namespace redoscope
