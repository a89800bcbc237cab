#pragma once

#include "core/logminer/functions/Sqlite.h"

// The functions that rewritten queries call. Their arguments have the types that Functions.cpp gives them.

namespace redoscope::logminer {

void addTextFunctions(const Connection& connection);
void addNumberFunctions(const Connection& connection);
void addDateFunctions(const Connection& connection);

} // namespace redoscope::logminer
