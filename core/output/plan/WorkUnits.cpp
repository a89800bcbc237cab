#include "core/output/plan/WorkUnits.h"

#include "core/analysis/history/TableLineage.h"

#include <algorithm>

namespace redoscope {

WorkUnits::WorkUnits(const Index& index) : m_index(index) {
    const TransactionTable& transactions = index.transactions();
    const std::uint32_t count = transactions.settledCount();
    m_changeCount = index.changes().size();
    m_settled.resize(transactions.size());

    std::map<std::pair<ContainerId, Xid>, std::vector<TransactionId>> families;
    m_leaders.reserve(count);
    for (std::uint32_t place = 0; place < count; ++place) {
        const TransactionId id = m_leaders.emplace_back(transactions.settled(place));
        m_settled[toNumber(id)] = true;
        if (const TransactionEntry entry = transactions[id]; entry.parent != Xid{}) {
            families.try_emplace({entry.container, entry.parent});
        }
    }
    for (std::uint32_t place = 0; place < count && !families.empty(); ++place) {
        const TransactionEntry entry = transactions[m_leaders[place]];
        const auto family = families.find({entry.container, entry.parent != Xid{} ? entry.parent : entry.xid});
        if (family != families.end() && entry.outcome != Outcome::RolledBack) {
            family->second.push_back(m_leaders[place]);
        }
    }
    for (const auto& [parent, members] : families) {
        for (const TransactionId member : members) {
            m_leaderOf[member] = members.back();
            m_members[members.back()].push_back(member);
        }
    }
    std::erase_if(m_leaders, [this](TransactionId id) { return leaderOf(id) != id; });
}

TransactionId WorkUnits::leaderOf(TransactionId id) const {
    const auto found = m_leaderOf.find(id);
    return found != m_leaderOf.end() ? found->second : id;
}

std::size_t WorkUnits::sizeOf(TransactionId leader) const {
    const auto found = m_members.find(leader);
    return found != m_members.end() ? found->second.size() : 1;
}

TransactionEntry WorkUnits::entryOf(TransactionId leader) const {
    TransactionEntry unit = m_index.transactions()[leader];
    const auto members = m_members.find(leader);
    if (members == m_members.end()) {
        return unit;
    }
    bool beginSeen = true;
    for (const TransactionId id : members->second) {
        const TransactionEntry member = m_index.transactions()[id];
        beginSeen = beginSeen && member.flags.has(TransactionFlag::BeginSeen);
        unit.flags |= member.flags;
        unit.outcome = member.outcome != Outcome::Committed ? member.outcome : unit.outcome;
        if (member.firstScn < unit.firstScn) {
            unit.firstScn = member.firstScn;
            unit.firstTime = member.firstTime;
            unit.firstRecord = member.firstRecord;
        }
    }
    unit.flags.set(TransactionFlag::BeginSeen, beginSeen);
    return unit;
}

BulkVector<ChangeId> WorkUnits::changesOf(TransactionId leader) const {
    BulkVector<ChangeId> changes;
    const auto add = [&](TransactionId id) {
        const TransactionEntry entry = m_index.transactions()[id];
        changes.reserve(changes.size() + entry.members.count);
        for (std::uint32_t place = 0; place < entry.members.count; ++place) {
            if (const ChangeId change = m_index.transactions().member(entry, place); hasEffect(change, m_index)) {
                changes.push_back(change);
            }
        }
    };
    if (const auto members = m_members.find(leader); members != m_members.end()) {
        std::ranges::for_each(members->second, add);
        std::ranges::sort(changes);
    } else {
        add(leader);
    }
    return changes;
}

std::vector<Xid> WorkUnits::familyOf(Xid xid) const {
    std::vector<Xid> family{xid};
    for (const auto& [leader, members] : m_members) {
        const auto isIt = [&](TransactionId id) {
            const TransactionEntry entry = m_index.transactions()[id];
            return entry.xid == xid || entry.parent == xid;
        };
        if (std::ranges::any_of(members, isIt)) {
            for (const TransactionId member : members) {
                family.push_back(m_index.transactions()[member].xid);
            }
        }
    }
    return family;
}

} // namespace redoscope
