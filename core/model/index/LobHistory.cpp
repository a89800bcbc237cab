#include "core/model/index/LobHistory.h"

#include <algorithm>
#include <utility>

namespace redoscope {

LobMoment LobHistory::add(ContainerId container, const LobId& lob, const LobEvent& event, std::uint32_t changesSoFar) {
    const std::scoped_lock lock(m_mutex);
    return m_contents.byLob[{container, lob}].emplace_back(tick(event, changesSoFar));
}

LobMoment LobHistory::addUnnamed(ContainerId container, const LobBlockWrite& write, std::uint32_t changesSoFar) {
    const std::scoped_lock lock(m_mutex);
    return m_contents.byLob[{container, {}, write.block}].emplace_back(tick({write}, changesSoFar));
}

void LobHistory::markUndone(LobMoment event, std::uint32_t changesSoFar) {
    const std::scoped_lock lock(m_mutex);
    const LobMoment moment = tick({}, changesSoFar);
    m_contents.events[toNumber(event)].undoneAt = moment;
}

void LobHistory::setAmount(LobMoment edit, std::uint32_t amount) {
    const std::scoped_lock lock(m_mutex);
    std::get<LobEdit>(m_contents.events[toNumber(edit)].what).amount = amount;
}

void LobHistory::markLoss(std::uint32_t changesSoFar) {
    const std::scoped_lock lock(m_mutex);
    m_contents.losses.push_back(tick({}, changesSoFar));
}

LobMoment LobHistory::momentOf(ChangeId change) const {
    const std::scoped_lock lock(m_mutex);
    return static_cast<LobMoment>(std::ranges::upper_bound(m_contents.changesSoFar, toNumber(change)) -
                                  m_contents.changesSoFar.begin());
}

std::vector<LobEvent> LobHistory::events(ContainerId container, const LobId& lob, LobMoment until) const {
    return eventsOf({container, lob}, until);
}

std::vector<LobEvent> LobHistory::unnamedEvents(ContainerId container, Dba block, LobMoment until) const {
    return eventsOf({container, {}, block}, until);
}

LobHistory::Contents LobHistory::exchange(Contents contents) {
    const std::scoped_lock lock(m_mutex);
    m_count.store(static_cast<std::uint32_t>(contents.events.size()), std::memory_order_release);
    return std::exchange(m_contents, std::move(contents));
}

void LobHistory::renumber(const LogRenumbering& logs) {
    const std::scoped_lock lock(m_mutex);
    for (LobEvent& event : m_contents.events) {
        if (auto* write = std::get_if<LobBlockWrite>(&event.what)) {
            logs.apply(write->position.log);
        }
    }
}

LobMoment LobHistory::tick(LobEvent event, std::uint32_t changesSoFar) {
    event.moment = now();
    m_contents.events.push_back(event);
    m_contents.changesSoFar.push_back(changesSoFar);
    m_count.fetch_add(1, std::memory_order_release);
    return event.moment;
}

std::vector<LobEvent> LobHistory::eventsOf(const Key& key, LobMoment until) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_contents.byLob.find(key);
    if (found == m_contents.byLob.end()) {
        return {};
    }
    const auto laterLoss = std::ranges::lower_bound(m_contents.losses, until);
    const LobMoment since = laterLoss == m_contents.losses.begin() ? LobMoment{} : *(laterLoss - 1);
    std::vector<LobEvent> events;
    for (const LobMoment moment : found->second) {
        const LobEvent& event = m_contents.events[toNumber(moment)];
        if (moment >= since && moment < until && event.undoneAt >= until) {
            events.push_back(event);
        }
    }
    return events;
}

} // namespace redoscope
