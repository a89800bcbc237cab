#pragma once

#include "core/base/io/BulkMemory.h"
#include "core/model/mining/RedoStream.h"

namespace redoscope {

/// What both an undo record and its rollback tell of the record.
struct UndoIdentity {
    std::uint64_t fingerprint = 0;
    Scn scn{};
    /// 0 where a rollback names only the segment header.
    Dba block{};
    /// The row piece, with block 0 if the vectors change none or several.
    RowAddress piece;
    std::uint16_t subScn = 0;

    static UndoIdentity of(const StepEvent& step, const OrderedRecord& record);
};

/// An undo record that a rollback can apply.
struct UndoStep {
    UndoIdentity identity;
    /// The transaction's latest change, as of this step.
    ChangeId lastChange = ChangeId::None;
    /// How many changes, ending with that one, the step belongs to: none, one, or the rows of an array operation.
    std::uint16_t rows = 0;
    /// This many consecutive LOB events, from firstLobEvent on, are taken back with it.
    std::uint16_t lobEvents = 0;
    LobMoment firstLobEvent{};
    bool applied = false;
};

/// The undo records of one transaction. A rollback normally applies the newest. Where records are lost or out of order,
/// a hash index keeps the cost of each search constant; it is built only then.
class UndoStack {
public:
    /// Counts the applied steps that still have others above them.
    std::size_t size() const { return m_steps.size(); }
    const UndoStep& operator[](std::size_t place) const { return m_steps[place]; }
    UndoStep& top() { return m_steps.back(); }
    /// The transaction's latest change when it had that many steps.
    ChangeId lastChangeAt(std::size_t depth) const {
        return depth > 0 ? m_steps[depth - 1].lastChange : ChangeId::None;
    }

    void push(const UndoStep& step) { m_steps.push_back(step); }
    /// The place of the newest step that the rollback can have applied.
    std::optional<std::size_t> find(const UndoIdentity& rollback);
    /// Whether the step that find() gave may as well have followed the rollback, which then applied another.
    bool isInDoubt(const UndoIdentity& rollback, std::size_t place);
    void markApplied(std::size_t place);

    /// Keeps the memory of a small stack.
    void clear();

private:
    /// Each step has two links, since a rollback may or may not name the undo block. Link 2n is that of step n with its
    /// block, and 2n + 1 that without.
    using Link = std::uint32_t;
    static constexpr Link noLink = 0xFFFFFFFF;

    std::optional<std::size_t> findBelow(const UndoIdentity& rollback, std::size_t limit);
    Link& bucketOf(std::uint64_t fingerprint, Dba block);
    Link& bucketOf(Link link);
    void linkNewSteps();

    BulkVector<UndoStep> m_steps;
    /// The newest link of each bucket, and for each link the next older one. The index spills to disk as the steps do,
    /// which a map of nodes would not.
    BulkVector<Link> m_buckets;
    BulkVector<Link> m_older;
};

} // namespace redoscope
