#pragma once

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/ValuePrefilter.h"
#include "core/model/changes/TableCache.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace redoscope {

/// Keeps the changes that pass, in their order, and returns how many did not. It first gathers 64 answers as bits, so
/// that no test waits for the one before, and no branch depends on an answer that the processor could not foresee.
template <typename Passes>
[[gnu::always_inline]] inline std::uint32_t keepIf(std::vector<ChangeId>& changes, Passes passes) {
    const auto end = changes.end();
    auto kept = changes.begin();
    for (auto first = kept; first != end;) {
        const std::ptrdiff_t count = std::min<std::ptrdiff_t>(end - first, 64);
        std::uint64_t passed = 0;
        for (std::ptrdiff_t place = 0; place < count; ++place) {
            passed |= std::uint64_t{passes(first[place])} << place;
        }
        if (passed == ~std::uint64_t{} && kept == first) {
            kept += count;
        } else {
            for (; passed != 0; passed &= passed - 1) {
                *kept++ = first[std::countr_zero(passed)];
            }
        }
        first += count;
    }
    const auto dropped = static_cast<std::uint32_t>(end - kept);
    changes.erase(kept, end);
    return dropped;
}

/// Applies a filter to many changes at once. Each condition on indexed keys is a tight loop over the changes that are
/// left, the quickest first, and names are compared once for each table or session. Only what passes them all is read
/// from the logs.
class FilterSieve {
public:
    /// With a null `root`, all changes pass.
    FilterSieve(const FilterNode* root, ChangeReader& reader, TableCache& tables);

    /// Keeps the changes for which Filter::matches() holds, in their order.
    void narrow(std::vector<ChangeId>& changes);

private:
    using Changes = std::vector<ChangeId>;

    /// The answer of one condition for one table, session or transaction.
    struct Verdict {
        std::uint64_t key = ~std::uint64_t{};
        Truth truth = Truth::Unknown;
    };

    // These keep the changes for which the node has that truth, which is not Unknown.
    void keep(const FilterNode& node, Truth wanted, Changes& changes);
    void keepIfAnyChild(const FilterNode& node, Truth wanted, Changes& changes);
    void keepCompared(const FilterNode& node, Truth wanted, Changes& changes);
    void keepByTable(const FilterNode& node, Truth wanted, Changes& changes);
    void keepBySession(const FilterNode& node, Truth wanted, Changes& changes);

    std::vector<Verdict>& verdictsOf(const FilterNode& node);
    bool passesPrefilter(ChangeId change);

    const FilterNode* m_root;
    ChangeReader& m_reader;
    const ChangeTable& m_changes;
    TableCache& m_tables;
    std::unordered_map<const FilterNode*, std::vector<Verdict>> m_verdicts;
    std::unordered_map<const TableDefinition*, ValuePrefilter> m_prefilters;
};

} // namespace redoscope
