#pragma once

#include "core/model/import/Statement.h"

namespace redoscope {

/// How a comment that stands for a value begins. The remark follows.
inline constexpr std::string_view missingValueOpening = "not logged: ";

bool beginsLiteral(const SqlToken& token);

/// Takes one value, in Oracle's or Dameng's spelling. Throws SqlSyntaxError.
Literal parseLiteral(SqlTokens& tokens);

} // namespace redoscope
