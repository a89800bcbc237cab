#include "core/analysis/filter/Filter.h"

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

void widenXidTests(FilterNode& node, const std::function<std::vector<Xid>(Xid)>& family) {
    for (FilterNode& child : node.children) {
        widenXidTests(child, family);
    }
    if (node.field != FilterField::xid || node.comparison != Comparison::Equal) {
        return;
    }
    FilterNode any{FilterNode::Kind::Any};
    for (const Xid member : family(xidAt(node.operand.low))) {
        FilterOperand& operand = any.children.emplace_back(node).operand;
        operand.low = operand.high = orderOf(member);
    }
    if (!any.children.empty()) {
        node = std::move(any);
    }
}

} // namespace

const TypedValue* FilterOperand::as(ValueKind kind) const {
    const auto found = std::ranges::find(readings, kind, &TypedValue::kind);
    return found != readings.end() ? &*found : nullptr;
}

bool FilterNode::testsUnnamedColumn() const {
    return toUpper(column).starts_with("COL ");
}

bool FilterNode::readsLogs() const {
    return kind == Kind::Search || tests(FieldScope::Record) || std::ranges::any_of(children, &FilterNode::readsLogs);
}

tl::expected<Filter, FilterError> Filter::parse(std::string_view text) {
    Filter filter;
    filter.m_text = trim(text);
    try {
        if (!filter.m_text.empty()) {
            filter.m_root = std::make_shared<const FilterNode>(parseFilter(filter.m_text));
        }
    } catch (const FilterError& error) {
        const bool atEnd = error.offset == filter.m_text.size();
        return tl::unexpected(
            FilterError{error.message, atEnd ? text.size() : text.find(filter.m_text) + error.offset});
    }
    return filter;
}

Filter Filter::withXids(const std::function<std::vector<Xid>(Xid)>& family) const {
    Filter widened = *this;
    if (!isEmpty()) {
        FilterNode root = *m_root;
        widenXidTests(root, family);
        widened.m_root = std::make_shared<const FilterNode>(std::move(root));
    }
    return widened;
}

bool Filter::matches(ChangeId change, ChangeReader& reader) const {
    return isEmpty() || evaluate(*m_root, change, reader) == Truth::True;
}

} // namespace redoscope
