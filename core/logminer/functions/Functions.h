#pragma once

#include "core/logminer/functions/Sql.h"

#include <string_view>

// The Oracle functions that a query can call, and what each becomes.

namespace redoscope::logminer {

enum class FunctionKind : std::uint8_t {
    Scalar,
    /// It can also have an OVER clause.
    Aggregate,
    /// It must have an OVER clause.
    Analytic,
};

std::vector<std::string_view> functionNames();
bool isFunction(std::string_view name);

// The name must be a function's.
FunctionKind kindOfFunction(std::string_view name);
/// COUNT(*) has no arguments. Throws QueryError.
Sql rewriteCall(std::string_view name, std::vector<Sql> arguments, std::size_t offset);

} // namespace redoscope::logminer
