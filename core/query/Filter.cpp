#include "core/query/Filter.h"

#include "core/base/Text.h"
#include "core/query/FilterEvaluator.h"

namespace redoscope {

tl::expected<Filter, FilterError> Filter::parse(std::string_view text) {
    Filter filter;
    filter.m_text = trim(text);
    try {
        if (!filter.m_text.empty()) {
            filter.m_root = std::make_shared<const FilterNode>(parseFilter(text));
        }
    } catch (const FilterError& error) {
        return tl::unexpected(error);
    }
    return filter;
}

bool Filter::matches(ChangeId change, ChangeReader& reader) const {
    return isEmpty() || evaluate(*m_root, change, reader) == Truth::True;
}

} // namespace redoscope
