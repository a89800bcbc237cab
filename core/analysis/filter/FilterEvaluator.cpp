#include "core/analysis/filter/FilterEvaluator.h"

#include "core/base/Text.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

bool satisfies(std::strong_ordering order, Comparison comparison) {
    switch (comparison) {
    case Comparison::Less:
        return std::is_lt(order);
    case Comparison::LessOrEqual:
        return std::is_lteq(order);
    case Comparison::Greater:
        return std::is_gt(order);
    case Comparison::GreaterOrEqual:
        return std::is_gteq(order);
    default:
        return std::is_eq(order);
    }
}

Truth compareTable(const TableName& table, const FilterNode& node) {
    const bool qualified = node.field == FilterField::table && node.operand.text.find('.') != std::string::npos &&
                           table.name.find('.') == std::string::npos;
    return compareName(qualified ? table.display() : table.*node.field->value.ofTable, node);
}

/// Joins what `ofLeaf` gives for the comparisons and searches in a condition.
template <typename OfLeaf>
Truth combinedTruth(const FilterNode& node, const OfLeaf& ofLeaf) {
    if (node.kind == FilterNode::Kind::Compare || node.kind == FilterNode::Kind::Search) {
        return ofLeaf(node);
    }
    if (node.kind == FilterNode::Kind::Not) {
        const Truth inner = combinedTruth(node.children.front(), ofLeaf);
        return inner == Truth::Unknown ? inner : truthOf(inner == Truth::False);
    }
    const Truth decisive = truthOf(node.kind == FilterNode::Kind::Any);
    Truth otherwise = truthOf(node.kind == FilterNode::Kind::All);
    for (const FilterNode& child : node.children) {
        const Truth truth = combinedTruth(child, ofLeaf);
        if (truth == decisive) {
            return truth;
        }
        otherwise = truth == Truth::Unknown ? truth : otherwise;
    }
    return otherwise;
}

bool containsWord(const NamedChange& change, const std::string& upperWord) {
    const auto holds = [&](std::string_view text) { return toUpper(text).find(upperWord) != std::string::npos; };
    const auto inColumn = [&](const NamedColumn& column) {
        return std::ranges::any_of(std::array{&column.before, &column.after, &column.supplemental},
                                   [&](const Cell* cell) { return cell->value.decoded() && holds(cell->value.text); });
    };
    // Without a dictionary the bytes are all there is, and text shows in them.
    const auto inBytes = [&](const RowImage* image) {
        return std::ranges::any_of(*image, [&](const ColumnData& column) { return holds(asText(column.bytes)); });
    };
    const Change& raw = change.raw;
    return holds(change.statement) || std::ranges::any_of(change.columns, inColumn) ||
           ((change.definition == nullptr || change.mismatch) &&
            std::ranges::any_of(std::array{&raw.before, &raw.after, &raw.supplemental}, inBytes));
}

void gatherTests(const FilterNode& node, bool isNegated, std::vector<SignedTest>& tests) {
    if (node.kind == FilterNode::Kind::Compare) {
        tests.push_back({&node, isNegated});
    }
    for (const FilterNode& child : node.children) {
        gatherTests(child, isNegated != (node.kind == FilterNode::Kind::Not), tests);
    }
}

} // namespace

std::vector<SignedTest> testsOf(const Filter& filter) {
    std::vector<SignedTest> tests;
    if (!filter.isEmpty()) {
        gatherTests(*filter.root(), false, tests);
    }
    return tests;
}

const NamedColumn* testedColumn(const NamedChange& change, const std::string& name) {
    const auto& columns = change.columns;
    auto column = std::ranges::find(columns, name, &NamedColumn::name);
    if (column == columns.end()) {
        // Where two names differ only in case, the one must not stand in for the other when that is not logged.
        const ColumnDefinition* meant = change.definition != nullptr ? change.definition->columnNamed(name) : nullptr;
        column = std::ranges::find_if(columns, [&](const NamedColumn& other) {
            return meant != nullptr ? other.name == meant->name : equalsIgnoringCase(other.name, name);
        });
    }
    return column != columns.end() ? &*column : nullptr;
}

Truth truthOf(std::optional<std::strong_ordering> place, Comparison comparison) {
    return place ? truthOf(satisfies(*place, comparison)) : Truth::Unknown;
}

Truth evaluate(const FilterNode& node, const std::function<Truth(const FilterNode&)>& ofLeaf) {
    return combinedTruth(node, ofLeaf);
}

Truth evaluateForTable(const FilterNode& node, const TableName& table) {
    return combinedTruth(node, [&](const FilterNode& leaf) { return compareTable(table, leaf); });
}

Truth compareNumber(std::optional<std::uint64_t> value, const FilterNode& node) {
    if (node.comparison == Comparison::IsNull || !value) {
        return node.comparison == Comparison::IsNull ? truthOf(!value) : Truth::Unknown;
    }
    return truthOf(satisfies(*value <=> std::clamp(*value, node.operand.low, node.operand.high), node.comparison));
}

Truth evaluate(const FilterNode& node, ChangeId change, ChangeReader& reader) {
    TestedChange tested(change, reader);
    return combinedTruth(node, [&](const FilterNode& leaf) {
        if (leaf.kind == FilterNode::Kind::Search) {
            return truthOf(containsWord(tested.named(), leaf.operand.text));
        }
        const bool isNull = leaf.field->needs == Capability::Records && !reader.index().has(Capability::Records);
        return isNull ? compareText("", leaf.operand.text, leaf.comparison) : leaf.field->value.test(leaf, tested);
    });
}

Truth compareText(std::string_view value, std::string_view operand, Comparison comparison) {
    if (comparison == Comparison::IsNull || value.empty()) {
        return comparison == Comparison::IsNull ? truthOf(value.empty()) : Truth::Unknown;
    }
    return truthOf(comparison == Comparison::Like ? isLike(value, operand) : satisfies(value <=> operand, comparison));
}

Truth compareName(std::string_view name, const FilterNode& node) {
    return compareText(toUpper(name), toUpper(node.operand.text), node.comparison);
}

bool isLike(std::string_view text, std::string_view pattern) {
    // After a mismatch only the last % has to take one more character, so this never backtracks further.
    std::optional<std::pair<std::string_view, std::string_view>> retry;
    while (!text.empty()) {
        if (pattern.starts_with('%')) {
            pattern.remove_prefix(1);
            retry = {text, pattern};
        } else if (pattern.starts_with('_')) {
            pattern.remove_prefix(1);
            takeCodePoint(text);
        } else if (pattern.starts_with(text.front())) {
            pattern.remove_prefix(1);
            text.remove_prefix(1);
        } else if (retry) {
            takeCodePoint(retry->first);
            std::tie(text, pattern) = *retry;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('%') == std::string_view::npos;
}

} // namespace redoscope
