#pragma once

#include "core/analysis/filter/FilterSyntax.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

namespace redoscope {

/// The change that a filter is being applied to. Its values are read once, by the first test that needs them.
class TestedChange {
public:
    TestedChange(ChangeId id, ChangeReader& reader) : m_id(id), m_reader(reader) {}

    ChangeId id() const { return m_id; }
    ChangeReader& reader() { return m_reader; }
    const NamedChange& named() { return m_named ? *m_named : m_named.emplace(readNamed(m_reader, m_id)); }

private:
    ChangeId m_id;
    ChangeReader& m_reader;
    std::optional<NamedChange> m_named;
};

constexpr Truth truthOf(bool holds) {
    return holds ? Truth::True : Truth::False;
}

/// Whether the place of a value, relative to the operand, is what the comparison asks for.
Truth truthOf(std::optional<std::strong_ordering> place, Comparison comparison);

/// Applies a condition to one change. FilterSieve gives the same answers faster for many.
Truth evaluate(const FilterNode& node, ChangeId change, ChangeReader& reader);

/// Joins what `ofLeaf` gives for the comparisons and searches in a condition.
Truth evaluate(const FilterNode& node, const std::function<Truth(const FilterNode&)>& ofLeaf);

/// For a condition that tests nothing but owner and table.
Truth evaluateForTable(const FilterNode& node, const TableName& table);

// These compare a field's value with the constant of a test. An empty text is NULL, and names ignore letter case.

Truth compareNumber(std::optional<std::uint64_t> value, const FilterNode& node);
Truth compareText(std::string_view value, std::string_view operand, Comparison comparison);
Truth compareName(std::string_view name, const FilterNode& node);

/// SQL's LIKE: % stands for any text, and _ for one character.
bool isLike(std::string_view text, std::string_view pattern);

/// The column that a filter means by that name; null if the change tells nothing of it.
const NamedColumn* testedColumn(const NamedChange& change, const std::string& name);

struct SignedTest {
    const FilterNode* test = nullptr;
    /// It stands under an odd number of negations.
    bool isNegated = false;
};

/// All comparisons in the filter.
std::vector<SignedTest> testsOf(const Filter& filter);

} // namespace redoscope
