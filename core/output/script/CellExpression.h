#pragma once

#include "core/output/script/SafeStatements.h"

namespace redoscope {

/// The column that a statement writes a value to.
struct WrittenColumn {
    std::string_view name;
    ColumnNumber number = 0;
    const ColumnType& type;
};

/// The SQL that gives exactly the cell's value. A large LOB is built in a variable, by commands that are added to the
/// statement's prologue and epilogue. Throws Refusal.
std::string cellExpression(const Cell& cell, const WrittenColumn& column, const ScriptOptions& options,
                           SafeStatement& statement);

} // namespace redoscope
