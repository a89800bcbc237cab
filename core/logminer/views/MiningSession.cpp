#include "core/logminer/views/MiningSession.h"

#include "core/model/index/ChangeSource.h"

#include <algorithm>

namespace redoscope::logminer {

bool hasEnded(const TransactionEntry& transaction) {
    return transaction.outcome == Outcome::Committed || transaction.outcome == Outcome::RolledBack;
}

MiningSession::MiningSession(const Index& index, const Dictionary& dictionary, const MiningRequest& request,
                             std::function<bool()> goOn)
    : m_reader(index, dictionary), m_request(request), m_goOn(std::move(goOn)), m_breaks(findBreaks(index)) {
    const Catalogue& catalogue = index.catalogue();
    if (!index.has(Capability::LogHeaders)) { // Dameng's XID is one number.
        m_byteOrder = index.source().vendor() == Vendor::Dameng ? ByteOrder::Big : ByteOrder::Little;
    } else if (!catalogue.threads().empty()) {
        m_byteOrder = catalogue.log(catalogue.threads().front().entries.front().log).layout.byteOrder;
    }
}

void MiningSession::countStep() {
    constexpr std::uint32_t stepsBetween = 256;
    ++m_steps;
    if (m_steps % stepsBetween == 0 && !goOn()) {
        throw QueryError(msg("the query was stopped"));
    }
}

std::shared_ptr<const NamedChange> MiningSession::named(ChangeId id) {
    if (m_lastReadId != id) {
        m_lastRead = std::make_shared<const NamedChange>(readNamed(m_reader, id));
        m_lastReadId = id;
        const auto& error = m_lastRead->raw.readError;
        if (error && std::ranges::find(m_problems, error->file, &Problem::file) == m_problems.end()) {
            m_problems.push_back(*error);
        }
    }
    return m_lastRead;
}

TableName MiningSession::tableNameOf(ChangeId id) {
    const ChangeEntry entry = index().changes()[id];
    const bool imported = !index().has(Capability::StoredValues);
    if (entry.operation == Operation::Ddl || imported) {
        const auto change = named(id);
        const bool hasName = imported ? change->definition != nullptr : !change->raw.ddl.objectName.empty();
        return hasName || entry.object != ObjectId{} ? change->table : TableName{};
    }
    return entry.object != ObjectId{} ? tableName(entry, tableOf(entry, dictionary())) : TableName{};
}

const MiningSession::Directories& MiningSession::directories() {
    if (m_directories) {
        return *m_directories;
    }
    const ChangeTable& changes = index().changes();
    const TransactionTable& transactions = index().transactions();
    const auto ofChange = [&](std::uint32_t id) {
        countStep();
        return changes.scn(ChangeId{id});
    };
    const auto ofStart = [&](std::uint32_t id) {
        const TransactionEntry transaction = transactions[TransactionId{id}];
        return transaction.flags.has(TransactionFlag::BeginSeen) ? std::optional(transaction.firstScn) : std::nullopt;
    };
    const auto ofEnd = [&](std::uint32_t place) {
        const TransactionEntry transaction = transactions[transactions.settled(place)];
        return hasEnded(transaction) ? std::optional(transaction.lastScn) : std::nullopt;
    };
    m_directories = {{changes.size(), ofChange}, {transactions.size(), ofStart}, {transactions.settledCount(), ofEnd}};
    return *m_directories;
}

std::vector<TransactionId> MiningSession::transactionsWith(Xid xid) {
    const TransactionTable& transactions = index().transactions();
    if (m_byXid.empty()) {
        m_byXid.reserve(transactions.size());
        for (std::uint32_t id = 0; id < transactions.size(); ++id) {
            m_byXid.emplace_back(transactions[TransactionId{id}].xid, TransactionId{id});
        }
        std::ranges::sort(m_byXid);
    }
    std::vector<TransactionId> found;
    for (auto entry = std::ranges::lower_bound(m_byXid, std::pair(xid, TransactionId{}));
         entry != m_byXid.end() && entry->first == xid; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

ByteBuffer MiningSession::rawXid(Xid xid) const {
    ByteBuffer bytes;
    const auto append = [&](std::uint32_t value, int size) {
        for (int i = 0; i < size; ++i) {
            bytes.push_back(
                static_cast<std::uint8_t>(value >> 8 * (m_byteOrder == ByteOrder::Little ? i : size - 1 - i)));
        }
    };
    append(xid.segment, 2);
    append(xid.slot, 2);
    append(xid.sequence, 4);
    return bytes;
}

std::optional<Xid> MiningSession::xidIn(Bytes raw) const {
    return raw.size() == 8 ? std::optional(LogLayout{m_byteOrder}.xid(raw, 0)) : std::nullopt;
}

} // namespace redoscope::logminer
