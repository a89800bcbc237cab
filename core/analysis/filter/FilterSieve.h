#pragma once

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/ValuePrefilter.h"
#include "core/model/changes/TableCache.h"

#include <unordered_map>

namespace redoscope {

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

    /// What a condition gave for a key.
    struct Verdict {
        std::uint64_t key = ~std::uint64_t{};
        Truth truth = Truth::Unknown;
    };

    // These keep the changes for which the node has that truth, which is not Unknown.
    void keep(const FilterNode& node, Truth wanted, Changes& changes);
    void keepIfAnyChild(const FilterNode& node, Truth wanted, Changes& changes);
    void keepCompared(const FilterNode& node, Truth wanted, Changes& changes);
    void keepByTable(const FilterNode& node, Truth wanted, Changes& changes);
    void keepByXid(const FilterNode& node, Truth wanted, Changes& changes);
    void keepByOutcome(const FilterNode& node, Truth wanted, Changes& changes);
    void keepBySession(const FilterNode& node, Truth wanted, Changes& changes);

    std::vector<Verdict>& verdictsOf(const FilterNode& node);
    bool hasClues(ChangeId change);

    const FilterNode* m_root;
    ChangeReader& m_reader;
    const ChangeTable& m_changes;
    TableCache& m_tables;
    std::unordered_map<const FilterNode*, std::vector<Verdict>> m_verdicts;
    std::unordered_map<const TableDefinition*, ValuePrefilter> m_clues;
};

} // namespace redoscope
