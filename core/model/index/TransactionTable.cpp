#include "core/model/index/TransactionTable.h"

#include <array>

namespace redoscope {
namespace {

template <typename Cell>
RowRange appendAll(Column<Cell>& column, std::span<const Cell> cells) {
    const RowRange range{column.size(), static_cast<std::uint32_t>(cells.size())};
    for (const Cell& cell : cells) {
        column.append(cell);
    }
    return range;
}

} // namespace

TransactionEntry TransactionTable::operator[](TransactionId id) const {
    if (id == TransactionId::None) {
        return {.outcome = Outcome::Unknown};
    }
    const std::uint32_t place = m_settledAt[toNumber(id)];
    return withIdentity(id, place != notSettled ? m_settled[place] : TransactionEntry{.lobMoment = LobMoment::Never});
}

Flags<TransactionFlag> TransactionTable::flags(TransactionId id) const {
    return Flags<TransactionFlag>(id != TransactionId::None ? m_flags[toNumber(id)] : std::uint8_t{});
}

Outcome TransactionTable::outcome(TransactionId id) const {
    if (id == TransactionId::None) {
        return Outcome::Unknown;
    }
    const std::uint32_t place = m_settledAt[toNumber(id)];
    return place != notSettled ? m_settled[place].outcome : Outcome::Open;
}

bool TransactionTable::isSettled(TransactionId id) const {
    return id == TransactionId::None || m_settledAt[toNumber(id)] != notSettled;
}

std::uint32_t TransactionTable::partialRollbacks(const TransactionEntry& transaction) const {
    const std::uint32_t runs = transaction.rollbacks.count;
    return runs > 0 && rollback(transaction, runs - 1).full ? runs - 1 : runs;
}

TransactionId TransactionTable::add(ContainerId container, Xid xid) {
    m_container.append(container);
    m_flags.append(0);
    m_settledAt.append(notSettled);
    return TransactionId{m_xid.append(std::bit_cast<std::uint64_t>(xid))};
}

void TransactionTable::setXid(TransactionId id, Xid xid) {
    m_xid.set(toNumber(id), std::bit_cast<std::uint64_t>(xid));
}

void TransactionTable::addFlags(TransactionId id, Flags<TransactionFlag> added) {
    m_flags.set(toNumber(id), (flags(id) |= added).bits());
}

void TransactionTable::settle(TransactionId id, TransactionEntry entry, std::span<const ChangeId> members,
                              std::span<const RollbackRun> rollbacks) {
    entry.members = appendAll(m_members, members);
    entry.rollbacks = appendAll(m_rollbacks, rollbacks);
    // The entry is written before either way of finding it: by id, and by place in the settled list.
    m_settledAt.set(toNumber(id), m_settled.append(withIdentity(id, entry)));
    m_settledIds.append(id);
}

std::vector<ColumnStorage*> TransactionTable::columns() {
    return {&m_container, &m_flags, &m_settledAt, &m_settled, &m_members, &m_rollbacks, &m_xid, &m_settledIds};
}

void TransactionTable::renumber(const LogRenumbering& logs) {
    m_settled.rewrite([&](TransactionEntry& entry) {
        logs.apply(entry.firstRecord.log);
        logs.apply(entry.lastRecord.log);
    });
}

TransactionEntry TransactionTable::withIdentity(TransactionId id, TransactionEntry entry) const {
    entry.xid = std::bit_cast<Xid>(m_xid[toNumber(id)]);
    entry.container = m_container[toNumber(id)];
    entry.flags = flags(id);
    return entry;
}

std::string_view toString(Outcome outcome) {
    constexpr std::array names{"open", "committed", "rolled_back", "unknown"};
    return names.at(toNumber(outcome));
}

} // namespace redoscope
