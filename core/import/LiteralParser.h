#pragma once

#include "core/import/Statement.h"

namespace redoscope {

/// Takes one value, in Oracle's or Dameng's spelling. Throws SqlSyntaxError.
Literal parseLiteral(SqlTokens& tokens);

} // namespace redoscope
