#pragma once

#include "core/analysis/filter/FilterSyntax.h"
#include "core/dictionary/TableDefinition.h"

namespace redoscope {

/// What a record has to contain if a filter is to hold for a row that lies wholly in it. Looking for a few bytes is
/// several times faster than decoding the row. Where the stored form of a value is not certain, all records pass.
class ValuePrefilter {
public:
    /// `table` is null if it has no definition.
    ValuePrefilter(const FilterNode& node, const TableDefinition* table);

    bool isEmpty() const { return m_parts.empty() && m_needle.empty(); }
    /// False only if the filter cannot hold.
    bool foundIn(Bytes record) const;

private:
    std::string m_needle;
    /// Letter case is ignored, and the needle is in upper case.
    bool m_anyCase = false;
    std::vector<ValuePrefilter> m_parts;
    bool m_needsAllParts = false;
};

} // namespace redoscope
