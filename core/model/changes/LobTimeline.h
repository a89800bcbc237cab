#pragma once

#include "core/model/index/Index.h"

namespace redoscope {

/// Tells at which moment a LOB had the old value of a change, and at which the new. Its pages are logged apart from the
/// row, and a transaction can change it several times. What is written before a locator belongs to that locator's
/// change; what is written after the transaction's last one belongs to that too.
class LobTimeline {
public:
    /// `change` must not be a compensation.
    LobTimeline(const Index& index, ChangeId change, const LobId& lob);

    /// Nothing where the redo does not tell the old pages from the new.
    std::optional<LobMoment> oldValue() const;
    LobMoment newValue() const;

    /// When the transaction next puts the locator into a row, or next edits the LOB; failing that, when it is settled.
    LobMoment nextSighting() const;
    LobMoment nextEdit() const;

    /// The edits that lead to the new value.
    std::vector<LobEdit> edits() const;

private:
    template <typename What>
    LobMoment next(LobMoment from) const;

    TransactionId m_transaction;
    LobMoment m_atChange;
    /// When the change was undone, or else when its transaction ended.
    LobMoment m_settled;
    /// The LOB's events up to m_settled.
    std::vector<LobEvent> m_events;
    /// The moments just after the transaction last put the locator into a row: before this change, and in it.
    LobMoment m_afterPrevious{};
    std::optional<LobMoment> m_afterOwn;
};

} // namespace redoscope
