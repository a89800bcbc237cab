#include "core/model/mining/UndoStack.h"

#include <bit>
#include <utility>

namespace redoscope {
namespace {

bool namesSameUndo(const UndoIdentity& rollback, const UndoIdentity& step) {
    return rollback.fingerprint == step.fingerprint && (rollback.block == Dba{} || rollback.block == step.block);
}

std::pair<Scn, std::uint16_t> momentOf(const UndoIdentity& undo) {
    return {undo.scn, undo.subScn};
}

/// The undo that follows a rollback can repeat the fingerprint of the undo that was applied.
bool canHaveApplied(const UndoIdentity& rollback, const UndoIdentity& step) {
    const bool samePiece = rollback.piece.block == Dba{} || step.piece.block == Dba{} || rollback.piece == step.piece;
    return samePiece && momentOf(step) <= momentOf(rollback);
}

} // namespace

UndoIdentity UndoIdentity::of(const StepEvent& step, const OrderedRecord& record) {
    return {step.subject.fingerprint, record.scn, step.undoBlock,
            isArray(step.piece.action) ? RowAddress{} : step.piece.address, record.subScn};
}

std::optional<std::size_t> UndoStack::find(const UndoIdentity& rollback) {
    if (m_steps.empty()) {
        return std::nullopt;
    }
    if (namesSameUndo(rollback, top().identity) && canHaveApplied(rollback, top().identity)) {
        return m_steps.size() - 1;
    }
    return findBelow(rollback, m_steps.size());
}

bool UndoStack::isInDoubt(const UndoIdentity& rollback, std::size_t place) {
    return momentOf(m_steps[place].identity) == momentOf(rollback) && findBelow(rollback, place).has_value();
}

std::optional<std::size_t> UndoStack::findBelow(const UndoIdentity& rollback, std::size_t limit) {
    linkNewSteps();
    // In sound redo no two steps of a stack are alike, so a long run of them is not worth searching.
    int triesLeft = 16;
    for (Link* link = &bucketOf(rollback.fingerprint, rollback.block); *link != noLink && triesLeft > 0;) {
        const UndoStep& step = m_steps[*link / 2];
        if (step.applied) {
            *link = m_older[*link];
            continue;
        }
        if (namesSameUndo(rollback, step.identity)) {
            if (*link / 2 < limit && canHaveApplied(rollback, step.identity)) {
                return *link / 2;
            }
            --triesLeft;
        }
        link = &m_older[*link];
    }
    return std::nullopt;
}

void UndoStack::markApplied(std::size_t place) {
    m_steps[place].applied = true;
    for (; !m_steps.empty() && top().applied; m_steps.pop_back()) {
        // The newest link is the first of its bucket, unless a search has taken it out already.
        for (; m_older.size() > 2 * (m_steps.size() - 1); m_older.pop_back()) {
            const auto link = static_cast<Link>(m_older.size() - 1);
            if (Link& first = bucketOf(link); first == link) {
                first = m_older.back();
            }
        }
    }
}

void UndoStack::clear() {
    constexpr std::size_t worthKeeping = 256;
    if (m_steps.capacity() > worthKeeping || !m_buckets.empty()) {
        *this = {};
    }
    m_steps.clear();
}

UndoStack::Link& UndoStack::bucketOf(std::uint64_t fingerprint, Dba block) {
    const std::uint64_t hash = (fingerprint ^ toNumber(block)) * 0x9E3779B97F4A7C15;
    return m_buckets[hash >> (64 - std::countr_zero(m_buckets.size()))];
}

UndoStack::Link& UndoStack::bucketOf(Link link) {
    const UndoIdentity& step = m_steps[link / 2].identity;
    return bucketOf(step.fingerprint, link % 2 == 0 ? step.block : Dba{});
}

void UndoStack::linkNewSteps() {
    const std::size_t links = 2 * m_steps.size();
    if (m_buckets.size() < links) {
        m_buckets.assign(std::bit_ceil(links), noLink);
        m_older.clear();
    }
    while (m_older.size() < links) {
        const auto link = static_cast<Link>(m_older.size());
        m_older.push_back(std::exchange(bucketOf(link), link));
    }
}

} // namespace redoscope
