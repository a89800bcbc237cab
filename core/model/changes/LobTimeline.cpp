#include "core/model/changes/LobTimeline.h"

#include <algorithm>

namespace redoscope {
namespace {

LobMoment settledMoment(const Index& index, ChangeId id) {
    const ChangeEntry change = index.changes()[id];
    if (change.transaction == TransactionId::None) {
        return index.lobs().momentOf(id);
    }
    const TransactionTable& transactions = index.transactions();
    const TransactionEntry transaction = transactions[change.transaction];
    for (std::uint32_t place = 0; change.isUndone() && place < transaction.rollbacks.count; ++place) {
        const RollbackRun run = transactions.rollback(transaction, place);
        if (transactions.member(transaction, run.compensations.first + run.compensations.count - 1) >= change.partner) {
            return run.lobMoment;
        }
    }
    return transaction.lobMoment;
}

LobMoment after(LobMoment moment) {
    return LobMoment{toNumber(moment) + 1};
}

} // namespace

LobTimeline::LobTimeline(const Index& index, ChangeId change, const LobId& lob)
    : m_transaction(index.changes().transaction(change)), m_atChange(index.lobs().momentOf(change)),
      m_settled(settledMoment(index, change)),
      m_events(index.lobs().events(index.changes().container(change), lob, m_settled)) {
    const std::vector<ChangePart> parts = index.changes().parts(change);
    for (const LobEvent& event : m_events) {
        const auto* sighting = std::get_if<LobSighting>(&event.what);
        if (sighting == nullptr || event.transaction != m_transaction) {
            continue;
        }
        if (sighting->change == change ||
            std::ranges::find(parts, sighting->change, &ChangePart::amendment) != parts.end()) {
            m_afterOwn = after(event.moment);
        } else if (event.moment < m_atChange) {
            m_afterPrevious = after(event.moment);
        }
    }
}

std::optional<LobMoment> LobTimeline::oldValue() const {
    // The change keeps the LOB, so it may complete an edit. That began with the transaction's first event for it.
    bool unexplainedWrites = false;
    for (const LobEvent& event : m_events) {
        if (!m_afterOwn || event.moment >= m_atChange) {
            break;
        }
        if (event.transaction == m_transaction && event.moment >= m_afterPrevious) {
            return event.moment;
        }
        unexplainedWrites = !std::holds_alternative<LobSighting>(event.what);
    }
    return unexplainedWrites ? std::nullopt : std::optional(m_atChange);
}

LobMoment LobTimeline::newValue() const {
    return nextSighting() != m_settled ? m_afterOwn.value_or(m_atChange) : m_settled;
}

LobMoment LobTimeline::nextSighting() const {
    return next<LobSighting>(m_afterOwn.value_or(m_atChange));
}

LobMoment LobTimeline::nextEdit() const {
    return next<LobEdit>(m_atChange);
}

std::vector<LobEdit> LobTimeline::edits() const {
    const LobMoment until = newValue();
    std::vector<LobEdit> edits;
    for (const LobEvent& event : m_events) {
        const auto* edit = std::get_if<LobEdit>(&event.what);
        if (edit != nullptr && event.transaction == m_transaction && event.moment >= m_afterPrevious &&
            event.moment < until) {
            edits.push_back(*edit);
        }
    }
    return edits;
}

template <typename What>
LobMoment LobTimeline::next(LobMoment from) const {
    const auto found = std::ranges::find_if(m_events, [&](const LobEvent& event) {
        return event.moment >= from && event.transaction == m_transaction && std::holds_alternative<What>(event.what);
    });
    return found != m_events.end() ? found->moment : m_settled;
}

} // namespace redoscope
