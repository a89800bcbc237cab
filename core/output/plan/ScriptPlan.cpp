#include "core/output/plan/ScriptPlan.h"

#include <algorithm>

namespace redoscope {

bool LeftOutChanges::ByContent::operator()(const Message& left, const Message& right) const {
    const int order = left.text().compare(right.text());
    return order != 0 ? order < 0 : std::ranges::lexicographical_compare(left.arguments(), right.arguments(), *this);
}

bool LeftOutChanges::insert(ChangeId id, const Message& reason) {
    if (contains(id)) {
        return false;
    }
    const auto [known, isNew] = m_known.try_emplace(reason, static_cast<std::uint32_t>(m_reasons.size() + 1));
    if (isNew) {
        m_reasons.push_back(reason);
    }
    m_numbers.resize(std::max(m_numbers.size(), std::size_t{toNumber(id)} + 1));
    m_numbers[toNumber(id)] = known->second;
    return true;
}

RedoRange joined(const std::optional<RedoRange>& range, const RedoRange& other) {
    return !range ? other
                  : RedoRange{std::min(range->firstScn, other.firstScn), std::max(range->lastScn, other.lastScn),
                              std::min(range->firstTime, other.firstTime), std::max(range->lastTime, other.lastTime)};
}

std::string containerName(ContainerId container, const Dictionary& dictionary) {
    for (const auto& source : dictionary.sources()) {
        if (source->origin.container == container && !source->origin.containerName.empty()) {
            return source->origin.containerName;
        }
    }
    return {};
}

std::string displayName(const TableKey& table) {
    return tableName({.object = table.object}, table.table).display();
}

} // namespace redoscope
