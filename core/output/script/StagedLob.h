#pragma once

#include "core/base/Identifiers.h"
#include "core/types/Value.h"

namespace redoscope {

/// A LOB that is too large for a literal, built up piece by piece in a variable of SQL*Plus.
struct StagedLob {
    /// The name of the bind variable, with its colon.
    std::string variable;
    /// Whole commands, for before and after the statement.
    std::string fill;
    std::string release;
};

bool isWorthStaging(const Value& value, const ColumnType& type);

/// The column's number keeps the variables of one statement apart.
StagedLob stageLob(const Value& value, const ColumnType& type, ColumnNumber column);

} // namespace redoscope
