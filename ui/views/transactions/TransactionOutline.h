#pragma once

#include "core/model/index/ChangeTable.h"
#include "core/model/index/TransactionTable.h"
#include "ui/shared/document/RowSet.h"

#include <memory>
#include <set>

namespace redoscope::ui {

/// The lines below an expanded transaction: its members in order, with a heading before the compensations of each
/// rollback. Lines are computed, not stored, so ten million members cost nothing.
class TransactionOutline {
public:
    struct Line {
        /// A place among the members; nothing for a heading.
        std::optional<std::uint32_t> member;
        /// The rollback that it heads or belongs to.
        std::optional<std::uint32_t> rollback;
    };

    TransactionOutline(const TransactionTable& table, TransactionId id);

    /// Leaves out the rollbacks, and what they took back. This takes a bit for each member.
    void keepNetEffect(const ChangeTable& changes);
    /// The same, with the places of the members that stand worked out already.
    void keepOnly(std::shared_ptr<const RowSet> places) { m_kept = std::move(places); }

    TransactionId id() const { return m_id; }
    const TransactionEntry& entry() const { return m_entry; }
    RollbackRun rollback(std::uint32_t place) const { return m_table->rollback(m_entry, place); }
    ChangeId member(std::uint32_t place) const { return m_table->member(m_entry, place); }

    std::uint32_t lineCount() const;
    Line at(std::uint32_t line) const;
    bool showsRollbacks() const { return !m_kept; }
    /// Call this only while rollbacks are shown.
    std::uint32_t lineOfRollback(std::uint32_t place) const;
    /// The member must not be folded away.
    std::uint32_t lineOfMember(std::uint32_t place) const;

    /// Nothing if the change is not a member, or is left out.
    std::optional<std::uint32_t> placeOf(ChangeId change) const;
    /// The rollback that wrote a member.
    std::optional<std::uint32_t> rollbackOf(std::uint32_t place) const;

    bool isFolded(std::uint32_t place) const { return m_folded.contains(place); }
    void setFolded(std::uint32_t place, bool folded);

private:
    std::uint32_t rollbacksBegunBy(std::uint32_t place) const;
    /// How many lines are hidden because rollbacks before this one are folded.
    std::uint32_t linesHiddenBefore(std::uint32_t place) const;

    const TransactionTable* m_table;
    TransactionId m_id;
    TransactionEntry m_entry;
    std::set<std::uint32_t> m_folded;
    /// The places that have a line, if not all do.
    std::shared_ptr<const RowSet> m_kept;
};

} // namespace redoscope::ui
