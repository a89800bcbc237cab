#include "core/analysis/filter/FilterSieve.h"

#include "core/analysis/filter/KeepIf.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::size_t verdictsKept = 1024;

/// A filter can have thousands of conditions, in a long IN list. Not each gets a table of verdicts.
constexpr std::size_t mostVerdictTables = 256;

/// A condition on a number, worked out once for each side of its operand.
class NumberTest {
public:
    NumberTest(const FilterNode& node, Truth wanted) : m_low(node.operand.low), m_high(node.operand.high) {
        // Where a subtraction or addition wraps round, no number lies on that side.
        m_passes = {compareNumber(m_low - 1, node) == wanted, compareNumber(m_low, node) == wanted,
                    compareNumber(m_high + 1, node) == wanted};
    }

    bool operator()(std::uint64_t number) const {
        return m_passes[static_cast<std::size_t>(number >= m_low) + static_cast<std::size_t>(number > m_high)];
    }

private:
    std::uint64_t m_low;
    std::uint64_t m_high;
    /// Below, within and above the operand.
    std::array<bool, 3> m_passes{};
};

} // namespace

FilterSieve::FilterSieve(const FilterNode* root, ChangeReader& reader, TableCache& tables)
    : m_root(root), m_reader(reader), m_changes(reader.index().changes()), m_tables(tables) {}

void FilterSieve::narrow(Changes& changes) {
    if (m_root == nullptr) {
        return;
    }
    if (!m_root->readsLogs()) {
        keep(*m_root, Truth::True, changes);
        return;
    }
    for (const FilterNode& child : m_root->children) {
        if (m_root->kind == FilterNode::Kind::All && !child.readsLogs()) {
            keep(child, Truth::True, changes);
        }
    }
    std::erase_if(changes,
                  [&](ChangeId id) { return !hasClues(id) || evaluate(*m_root, id, m_reader) != Truth::True; });
}

void FilterSieve::keep(const FilterNode& node, Truth wanted, Changes& changes) {
    if (changes.empty()) {
        return;
    }
    if (node.kind == FilterNode::Kind::Compare) {
        keepCompared(node, wanted, changes);
    } else if (node.kind == FilterNode::Kind::Not) {
        keep(node.children.front(), wanted == Truth::True ? Truth::False : Truth::True, changes);
    } else if ((node.kind == FilterNode::Kind::All) == (wanted == Truth::True)) {
        for (const FilterNode& child : node.children) {
            keep(child, wanted, changes);
        }
    } else {
        keepIfAnyChild(node, wanted, changes);
    }
}

void FilterSieve::keepIfAnyChild(const FilterNode& node, Truth wanted, Changes& changes) {
    // `part` is always a subsequence of `whole`, in whatever order that is.
    const auto remove = [](Changes& whole, const Changes& part) {
        keepIf(whole, [next = part.begin(), end = part.end()](ChangeId id) mutable {
            const bool isPart = next != end && *next == id;
            next += isPart ? 1 : 0;
            return !isPart;
        });
    };
    Changes failed = changes;
    Changes passed;
    for (const FilterNode& child : node.children) {
        passed = failed;
        keep(child, wanted, passed);
        if (!passed.empty()) {
            remove(failed, passed);
        }
    }
    remove(changes, failed);
}

void FilterSieve::keepCompared(const FilterNode& node, Truth wanted, Changes& changes) {
    const Index& index = m_reader.index();
    const auto keepByNumber = [&](auto numberOf) {
        ChangeCursor keys(m_changes);
        keepIf(changes, [&, passes = NumberTest(node, wanted)](ChangeId id) { return passes(numberOf(keys, id)); });
    };
    switch (node.field) {
    case FilterField::Scn:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return toNumber(keys.scn(id)); });
    case FilterField::Time:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return toNumber(keys.time(id)); });
    case FilterField::Container:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return toNumber(keys.container(id)); });
    case FilterField::Object:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return toNumber(keys.object(id)); });
    case FilterField::Rollback:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return keys.flags(id).has(ChangeFlag::Rollback); });
    case FilterField::Undone:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return keys.flags(id).has(ChangeFlag::Undone); });
    case FilterField::Operation:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return toNumber(keys.operation(id)); });
    case FilterField::Block:
        return keepByNumber([](ChangeCursor& keys, ChangeId id) { return keys.block(id); });
    case FilterField::Thread:
        return keepByNumber(
            [&](ChangeCursor& keys, ChangeId id) { return index.catalogue().log(keys.log(id)).header.thread; });
    case FilterField::Sequence:
        return keepByNumber(
            [&](ChangeCursor& keys, ChangeId id) { return index.catalogue().log(keys.log(id)).header.sequence; });
    case FilterField::Owner:
    case FilterField::Table:
        return keepByTable(node, wanted, changes);
    case FilterField::Xid:
        return keepByXid(node, wanted, changes);
    case FilterField::Outcome:
        return keepByOutcome(node, wanted, changes);
    case FilterField::User:
    case FilterField::Host:
    case FilterField::Program:
        return keepBySession(node, wanted, changes);
    default:
        keepIf(changes, [&](ChangeId id) { return evaluate(node, id, m_reader) == wanted; });
    }
}

std::vector<FilterSieve::Verdict>& FilterSieve::verdictsOf(const FilterNode& node) {
    if (m_verdicts.size() >= mostVerdictTables && !m_verdicts.contains(&node)) {
        m_verdicts.clear();
    }
    return m_verdicts.try_emplace(&node, verdictsKept).first->second;
}

void FilterSieve::keepByTable(const FilterNode& node, Truth wanted, Changes& changes) {
    const std::span known = verdictsOf(node);
    ChangeCursor keys(m_changes);
    keepIf(changes, [&](ChangeId id) {
        if (keys.operation(id) == Operation::Ddl) { // It names its object itself.
            return evaluate(node, id, m_reader) == wanted;
        }
        const std::uint64_t serial = m_tables.of(id, keys).serial;
        Verdict& verdict = known[serial % verdictsKept];
        if (verdict.key != serial) {
            verdict = {serial, evaluate(node, id, m_reader)};
        }
        return verdict.truth == wanted;
    });
}

void FilterSieve::keepByXid(const FilterNode& node, Truth wanted, Changes& changes) {
    const NumberTest passes(node, wanted);
    const bool nullPasses = compareNumber(std::nullopt, node) == wanted;
    ChangeCursor keys(m_changes);
    TransactionCursor transactions(m_reader.index().transactions());
    keepIf(changes, [&](ChangeId id) {
        const TransactionId transaction = keys.transaction(id);
        return transaction == TransactionId::None ? nullPasses : passes(orderOf(transactions.xid(transaction)));
    });
}

void FilterSieve::keepByOutcome(const FilterNode& node, Truth wanted, Changes& changes) {
    const NumberTest passes(node, wanted);
    const TransactionTable& table = m_reader.index().transactions();
    ChangeCursor keys(m_changes);
    TransactionCursor transactions(table);
    keepIf(changes, [&](ChangeId id) {
        const TransactionId transaction = keys.transaction(id);
        const TransactionEntry* settled = transactions.settled(transaction);
        return passes(toNumber(settled != nullptr ? settled->outcome : table.outcome(transaction)));
    });
}

void FilterSieve::keepBySession(const FilterNode& node, Truth wanted, Changes& changes) {
    const std::span sessions = verdictsOf(node);
    // Not kept for longer, since a transaction that is open now will end.
    std::array<Verdict, 256> byTransaction;
    ChangeCursor keys(m_changes);
    TransactionCursor transactions(m_reader.index().transactions());
    keepIf(changes, [&](ChangeId id) {
        const TransactionId transaction = keys.transaction(id);
        const TransactionEntry* settled = transactions.settled(transaction);
        const bool hasSession = settled != nullptr && settled->session != SessionId::None;
        const std::uint64_t key =
            hasSession ? std::uint64_t{toNumber(settled->container)} << 32 | toNumber(settled->session) : 0;
        Verdict& ofSession = sessions[key % verdictsKept];
        if (hasSession && ofSession.key == key) [[likely]] {
            return ofSession.truth == wanted;
        }
        Verdict& verdict = byTransaction[toNumber(transaction) % byTransaction.size()];
        if (verdict.key != toNumber(transaction)) {
            verdict = {toNumber(transaction), evaluate(node, id, m_reader)};
            // Without a logged name, the user comes from the transaction's user id.
            if (hasSession &&
                (node.field != FilterField::User || !m_reader.index().sessions()[settled->session].user.empty())) {
                ofSession = {key, verdict.truth};
            }
        }
        return verdict.truth == wanted;
    });
}

bool FilterSieve::hasClues(ChangeId change) {
    // A compensation has its values from another record, and a loaded block would be searched for each of its rows.
    if (!m_reader.index().has(Capability::Records) || !isRowOperation(m_changes.operation(change)) ||
        m_changes.flags(change).hasAny({ChangeFlag::Rollback, ChangeFlag::Loaded})) {
        return true;
    }
    const TableDefinition* table = m_tables.of(change).table;
    const ValuePrefilter& clues = m_clues.try_emplace(table, *m_root, table).first->second;
    const auto position = clues.isEmpty() ? std::nullopt : m_changes.onlyRecord(change);
    const Record* record = position ? m_reader.record(*position) : nullptr;
    return record == nullptr || clues.foundIn(record->bytes());
}

} // namespace redoscope
