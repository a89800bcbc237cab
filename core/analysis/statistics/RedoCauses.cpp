#include "core/analysis/statistics/RedoCauses.h"

#include "core/base/Search.h"
#include "core/model/mining/UndoContainers.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>

namespace redoscope {
namespace {

/// With shared undo, the transactions of all pluggable databases take turns in the same slots.
constexpr ContainerId anyPluggable{0xFFFF};

std::uint64_t slotKey(ContainerId container, Xid xid) {
    return std::uint64_t{toNumber(container)} << 32 | std::uint64_t{xid.segment} << 16 | xid.slot;
}

VectorIndex orderOf(VectorPair pair) {
    return pair.undo != noVector ? pair.undo : pair.data;
}

} // namespace

SlotHolders::SlotHolders(const TransactionTable& transactions) {
    for (std::uint32_t number = 0; number < transactions.size(); ++number) {
        const TransactionEntry entry = transactions[TransactionId{number}];
        const Holder holder{entry.firstScn, entry.lastScn, entry.xid.sequence, TransactionId{number}};
        m_holders[slotKey(entry.container, entry.xid)].push_back(holder);
        if (entry.container > rootContainer) {
            m_holders[slotKey(anyPluggable, entry.xid)].push_back(holder);
        }
    }
}

TransactionId SlotHolders::at(ContainerId container, Xid xid, Scn scn) const {
    const Holder* holder = find(container, xid, scn);
    if (container == rootContainer && (holder == nullptr || holder->until < scn)) {
        const Holder* sharing = find(anyPluggable, xid, scn);
        holder = sharing != nullptr && sharing->until >= scn ? sharing : holder;
    }
    return holder != nullptr ? holder->transaction : TransactionId::None;
}

const SlotHolders::Holder* SlotHolders::find(ContainerId container, Xid xid, Scn scn) const {
    const auto slot = m_holders.find(slotKey(container, xid));
    if (slot == m_holders.end()) {
        return nullptr;
    }
    const std::vector<Holder>& holders = slot->second;
    auto holder = std::ranges::upper_bound(holders, scn, {}, &Holder::from);
    // One transaction can end at the very SCN at which the next takes its slot.
    for (int tries = 0; tries < 2 && holder != holders.begin(); ++tries) {
        --holder;
        if (holder->sequence == xid.sequence || xid.sequence == Xid::unknownSequence) {
            return &*holder;
        }
    }
    return nullptr;
}

std::span<const CausedVector> RedoCauses::of(const Record& record) {
    m_vectors.clear();
    std::size_t rest = record.bytes().size();
    for (const Vector& vector : record.vectors()) {
        m_vectors.push_back({vector.opcode, static_cast<std::uint32_t>(vector.bytes.size()), vector.container});
        rest -= vector.bytes.size();
    }
    if (m_vectors.empty()) {
        m_vectors.emplace_back();
    }
    m_vectors.front().bytes += static_cast<std::uint32_t>(rest);

    for (const VectorPair pair : m_pairer.pair(record)) {
        explainPair(record, pair);
    }
    for (std::size_t place = 0; place < record.vectors().size(); ++place) {
        if (m_vectors[place].transaction == TransactionId::None) {
            explainSingle(record, static_cast<VectorIndex>(place));
        }
    }
    // A record is one atomic step, so what names no transaction is the work of the one that its neighbours name.
    const auto isNamed = [](const CausedVector& vector) { return vector.transaction != TransactionId::None; };
    if (const auto named = std::ranges::find_if(m_vectors, isNamed); named != m_vectors.end()) {
        for (CausedVector& vector : m_vectors) {
            if (!isNamed(vector)) {
                vector.transaction = named->transaction;
                vector.change = named->change;
            }
        }
    }
    return m_vectors;
}

void RedoCauses::explainPair(const Record& record, VectorPair pair) try {
    if (pair.undo == noVector || record.vectors()[pair.undo].encrypted) {
        return;
    }
    const Vector& undo = record.vectors()[pair.undo];
    const DecodeContext context{record.layout()};
    UndoRecord decoded;
    if (undo.opcode == opcodes::undoRecord) {
        decoded = decodeUndoRecord(context, undo);
    } else {
        decoded.subject = decodeUndoApplied(context, undo);
        decoded.xid = {undo.undoSegment(), decoded.subject.slot, Xid::unknownSequence};
    }
    assign(record, pair.undo, decoded.xid, pair);
    CausedVector& caused = m_vectors[pair.undo];
    // An index-organized table is an index to the redo, but a table to its user.
    const bool isTable =
        caused.change != ChangeId::None && m_index.changes().object(caused.change) == decoded.subject.object;
    if (decoded.subject.opcode.layer == opcodes::indexUndo.layer && !isTable) {
        caused.index = decoded.subject.object;
    }
    if (pair.data != noVector) {
        CausedVector& data = m_vectors[pair.data];
        data = {data.opcode, data.bytes, data.container, caused.transaction, caused.change, caused.index};
    }
} catch (const DecodeError&) { // The index has reported it; its bytes still count.
    return;
}

void RedoCauses::explainSingle(const Record& record, VectorIndex place) try {
    const Vector& vector = record.vectors()[place];
    if (vector.opcode.layer == opcodes::indexUndo.layer && !m_vectors[place].index && !record.layout().legacy) {
        m_vectors[place].index = ObjectId{toNumber(vector.dataObject(record.layout()))};
    }
    const auto xidOf = vectorTraits(vector.opcode).transaction;
    if (const auto xid = vector.encrypted || xidOf == nullptr ? std::nullopt : xidOf({record.layout()}, vector)) {
        assign(record, place, *xid, {.data = place});
    }
} catch (const DecodeError&) { // The index has reported it; its bytes still count.
    return;
}

// Within one SCN, the order in the file is not the order of events, and the index does not keep sub-SCNs.
std::uint16_t RedoCauses::subScnAt(RecordPosition position) {
    auto& [known, subScn] = m_subScns[(position.block * 31 + position.offset / 4) % m_subScns.size()];
    if (known != position) {
        known = position;
        subScn =
            m_fetcher.fetch(m_index.catalogue().log(position.log), position, m_stored) ? m_stored.record.subScn() : 0;
    }
    return subScn;
}

void RedoCauses::assign(const Record& record, VectorIndex place, Xid xid, VectorPair order) {
    CausedVector& caused = m_vectors[place];
    caused.transaction = m_holders.at(caused.container, xid, record.scn());
    const TransactionTable& transactions = m_index.transactions();
    const TransactionEntry transaction = transactions[caused.transaction];
    if (transaction.members.count == 0) {
        return;
    }
    const ChangeTable& changes = m_index.changes();
    const auto isNotAfter = [&](std::uint32_t member) {
        const ChangeId id = transactions.member(transaction, member);
        if (changes.scn(id) != record.scn()) {
            return changes.scn(id) < record.scn();
        }
        const ChangeEntry entry = changes[id];
        const std::uint16_t subScn = entry.position == record.position() ? record.subScn() : subScnAt(entry.position);
        return std::tuple(subScn, entry.position, orderOf(entry.vectors)) <=
               std::tuple(record.subScn(), record.position(), orderOf(order));
    };
    // What comes before all changes, such as the begin, goes to the first.
    std::uint32_t member = std::max(partitionPoint(transaction.members.count, isNotAfter), 1U) - 1;
    while (member + 1 < transaction.members.count && changes[transactions.member(transaction, member + 1)].row > 0) {
        ++member; // The last row of an array operation stands for all.
    }
    while (member > 0 && changes.flags(transactions.member(transaction, member)).has(ChangeFlag::Folded)) {
        --member;
    }
    caused.change = transactions.member(transaction, member);
}

} // namespace redoscope
