#pragma once

#include "core/logminer/sql/Syntax.h"

namespace redoscope::logminer {

/// LogMiner's INFO tells USER DDL from INTERNAL DDL, and ours cannot. Throws QueryError if the expression compares INFO
/// with such words, since it would quietly match no row.
void refuseTestOfDdlOrigin(const Expression& expression);

} // namespace redoscope::logminer
