#pragma once

#include "core/analysis/filter/FilterSyntax.h"

namespace redoscope {

struct NamedChange;
struct NamedColumn;
struct TableName;

/// As in SQL, a comparison with what is NULL or not logged is neither true nor false, and so is its negation.
enum class Truth : std::uint8_t { False, Unknown, True };

constexpr Truth truthOf(bool holds) {
    return holds ? Truth::True : Truth::False;
}

/// Whether the place of a value, relative to the operand, is what the comparison asks for.
Truth truthOf(std::optional<std::strong_ordering> place, Comparison comparison);

/// What a filter means. Selector has faster ways, but takes each of its verdicts from here.
Truth evaluate(const FilterNode& node, ChangeId change, ChangeReader& reader);

/// For a condition that tests nothing but owner and table.
Truth evaluateForTable(const FilterNode& node, const TableName& table);

/// For a comparison of a field that is a number.
Truth compareNumber(std::optional<std::uint64_t> value, const FilterNode& node);

/// The column that a filter means by that name; null if the change tells nothing of it.
const NamedColumn* testedColumn(const NamedChange& change, const std::string& name);

struct SignedTest {
    const FilterNode* test = nullptr;
    /// It stands under an odd number of negations.
    bool isNegated = false;
};

/// All of its comparisons.
std::vector<SignedTest> testsOf(const Filter& filter);

} // namespace redoscope
