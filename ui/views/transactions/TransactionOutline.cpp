#include "ui/views/transactions/TransactionOutline.h"

#include "core/base/Search.h"
#include "ui/shared/document/ListingScan.h"
namespace redoscope::ui {

TransactionOutline::TransactionOutline(const TransactionTable& table, TransactionId id)
    : m_table(&table), m_id(id), m_entry(table[id]) {}

void TransactionOutline::keepNetEffect(const ChangeTable& changes) {
    if (hasTakenBack(m_entry)) {
        keepOnly(std::make_shared<const RowSet>(standingMembers(m_entry, *m_table, changes)));
    }
}

std::uint32_t TransactionOutline::lineCount() const {
    if (m_kept) {
        return m_kept->size();
    }
    return m_entry.members.count + m_entry.rollbacks.count - linesHiddenBefore(m_entry.rollbacks.count);
}

TransactionOutline::Line TransactionOutline::at(std::uint32_t line) const {
    if (m_kept) {
        return {m_kept->at(line)};
    }
    const std::uint32_t headings =
        partitionPoint(m_entry.rollbacks.count, [&](std::uint32_t place) { return lineOfRollback(place) <= line; });
    if (headings > 0 && lineOfRollback(headings - 1) == line) {
        return {.rollback = headings - 1};
    }
    const std::uint32_t place = line - headings + linesHiddenBefore(headings);
    return {place, rollbackOf(place)};
}

std::uint32_t TransactionOutline::lineOfRollback(std::uint32_t place) const {
    return rollback(place).compensations.first + place - linesHiddenBefore(place);
}

std::uint32_t TransactionOutline::lineOfMember(std::uint32_t place) const {
    if (m_kept) {
        return m_kept->rowOf(place).value_or(0);
    }
    const std::uint32_t headings = rollbacksBegunBy(place);
    return place + headings - linesHiddenBefore(headings);
}

std::optional<std::uint32_t> TransactionOutline::placeOf(ChangeId change) const {
    const std::uint32_t place =
        partitionPoint(m_entry.members.count, [&](std::uint32_t at) { return member(at) < change; });
    const bool found = place < m_entry.members.count && member(place) == change;
    return found && (!m_kept || m_kept->contains(place)) ? std::optional(place) : std::nullopt;
}

std::optional<std::uint32_t> TransactionOutline::rollbackOf(std::uint32_t place) const {
    const std::uint32_t begun = rollbacksBegunBy(place);
    if (begun == 0) {
        return std::nullopt;
    }
    const RowRange range = rollback(begun - 1).compensations;
    return place - range.first < range.count ? std::optional(begun - 1) : std::nullopt;
}

void TransactionOutline::setFolded(std::uint32_t place, bool folded) {
    if (folded) {
        m_folded.insert(place);
    } else {
        m_folded.erase(place);
    }
}

std::uint32_t TransactionOutline::rollbacksBegunBy(std::uint32_t place) const {
    return partitionPoint(m_entry.rollbacks.count,
                          [&](std::uint32_t at) { return rollback(at).compensations.first <= place; });
}

std::uint32_t TransactionOutline::linesHiddenBefore(std::uint32_t place) const {
    std::uint32_t hidden = 0;
    for (auto folded = m_folded.begin(); folded != m_folded.end() && *folded < place; ++folded) {
        hidden += rollback(*folded).compensations.count;
    }
    return hidden;
}

} // namespace redoscope::ui
