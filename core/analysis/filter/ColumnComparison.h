#pragma once

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/dictionary/TableDefinition.h"

// Tests of old.COLUMN and new.COLUMN. Where faultOf() finds a fault, the test is Unknown for every value.

namespace redoscope {

/// The constant as each kind of value that it can be in such a comparison.
std::vector<TypedValue> readingsOf(const FilterOperand& operand, Comparison comparison);

/// Null if the test's constant is no value of that type.
const TypedValue* constantFor(const FilterNode& test, const ColumnType& type);

/// `column` is null if it has no definition.
Truth compareCell(const Cell& cell, const ColumnDefinition* column, const FilterNode& test);

/// Why the test cannot be applied to this column; empty if it can. `fromRedo` is false for an export, whose
/// values are decoded already.
Message faultOf(const FilterNode& test, const TableDefinition& table, const ColumnDefinition& column, bool fromRedo);

/// The same for a column such as "COL 1", of which only the bytes are known.
Message faultWithoutType(const FilterNode& test);

} // namespace redoscope
