#include "core/query/FilterSieve.h"

#include "core/changes/ChangeReader.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::size_t verdictsKept = 1024;

/// A filter can have thousands of conditions, in a long IN list. Not each gets a table of verdicts.
constexpr std::size_t mostVerdictTables = 256;

} // namespace

FilterSieve::FilterSieve(const Filter& filter, ChangeReader& reader, TableCache& tables)
    : m_root(filter.root()), m_reader(reader), m_changes(reader.index().changes()), m_tables(tables) {}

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
        auto next = part.begin();
        std::size_t kept = 0;
        for (const ChangeId id : whole) {
            const bool isPart = next != part.end() && *next == id;
            next += isPart ? 1 : 0;
            whole[kept] = id;
            kept += isPart ? 0 : 1;
        }
        whole.resize(kept);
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
    const auto keepByNumber = [&](auto numberOf) {
        // Neighbours mostly have the same number.
        Verdict last;
        std::erase_if(changes, [&](ChangeId id) {
            if (const std::uint64_t number = numberOf(id); number != last.key || last.truth == Truth::Unknown) {
                last = {number, compareNumber(number, node)};
            }
            return last.truth != wanted;
        });
    };
    switch (node.field) {
    case FilterField::Scn:
        return keepByNumber([&](ChangeId id) { return toNumber(m_changes.scn(id)); });
    case FilterField::Time:
        return keepByNumber([&](ChangeId id) { return toNumber(m_changes.time(id)); });
    case FilterField::Container:
        return keepByNumber([&](ChangeId id) { return toNumber(m_changes.container(id)); });
    case FilterField::Object:
        return keepByNumber([&](ChangeId id) { return toNumber(m_changes.object(id)); });
    case FilterField::Rollback:
        return keepByNumber([&](ChangeId id) { return m_changes.flags(id).has(ChangeFlag::Rollback); });
    case FilterField::Undone:
        return keepByNumber([&](ChangeId id) { return m_changes.flags(id).has(ChangeFlag::Undone); });
    case FilterField::Operation: {
        std::array<bool, toNumber(Operation::Unsupported) + 1> passes{};
        for (std::size_t operation = 0; operation < passes.size(); ++operation) {
            passes[operation] = compareNumber(operation, node) == wanted;
        }
        // Without a branch, since operations come in no order that the processor could learn.
        std::size_t kept = 0;
        for (const ChangeId id : changes) {
            changes[kept] = id;
            kept += passes[toNumber(m_changes.operation(id))] ? 1 : 0;
        }
        return changes.resize(kept);
    }
    case FilterField::Owner:
    case FilterField::Table:
        return keepByTable(node, wanted, changes);
    case FilterField::Xid:
    case FilterField::Outcome:
    case FilterField::User:
    case FilterField::Host:
    case FilterField::Program:
        return keepByTransaction(node, wanted, changes);
    default:
        std::erase_if(changes, [&](ChangeId id) { return evaluate(node, id, m_reader) != wanted; });
    }
}

std::vector<FilterSieve::Verdict>& FilterSieve::verdictsOf(const FilterNode& node) {
    if (m_verdicts.size() >= mostVerdictTables && !m_verdicts.contains(&node)) {
        m_verdicts.clear();
    }
    return m_verdicts.try_emplace(&node, verdictsKept).first->second;
}

void FilterSieve::keepByTable(const FilterNode& node, Truth wanted, Changes& changes) {
    std::vector<Verdict>& known = verdictsOf(node);
    std::erase_if(changes, [&](ChangeId id) {
        if (m_changes.operation(id) == Operation::Ddl) { // It names its object itself.
            return evaluate(node, id, m_reader) != wanted;
        }
        const std::uint64_t serial = m_tables.of(id).serial;
        Verdict& verdict = known[serial % verdictsKept];
        if (verdict.key != serial) {
            verdict = {serial, evaluate(node, id, m_reader)};
        }
        return verdict.truth != wanted;
    });
}

void FilterSieve::keepByTransaction(const FilterNode& node, Truth wanted, Changes& changes) {
    const bool bySession = node.field != FilterField::Xid && node.field != FilterField::Outcome;
    std::vector<Verdict>* sessions = bySession ? &verdictsOf(node) : nullptr;
    // Not kept for longer, since a transaction that is open now will end.
    std::array<Verdict, 256> known;
    std::erase_if(changes, [&](ChangeId id) {
        const std::uint64_t transaction = toNumber(m_changes.transaction(id));
        Verdict& verdict = known[transaction % known.size()];
        if (verdict.key != transaction) {
            verdict = {transaction, bySession ? ofSession(node, id, *sessions) : evaluate(node, id, m_reader)};
        }
        return verdict.truth != wanted;
    });
}

Truth FilterSieve::ofSession(const FilterNode& node, ChangeId change, std::vector<Verdict>& known) {
    const Index& index = m_reader.index();
    const TransactionEntry transaction = index.transactions()[m_changes.transaction(change)];
    if (transaction.session == SessionId::None) {
        return evaluate(node, change, m_reader);
    }
    const std::uint64_t key = std::uint64_t{toNumber(transaction.container)} << 32 | toNumber(transaction.session);
    Verdict& verdict = known[key % verdictsKept];
    if (verdict.key == key) {
        return verdict.truth;
    }
    const Truth truth = evaluate(node, change, m_reader);
    // Without a logged name, the user comes from the transaction's user id.
    if (node.field != FilterField::User || !index.sessions()[transaction.session].user.empty()) {
        verdict = {key, truth};
    }
    return truth;
}

bool FilterSieve::hasClues(ChangeId change) {
    // A compensation has its values from another record, and a loaded block would be searched for each of its rows.
    if (!m_reader.index().catalogue().hasBytes() || !isRowOperation(m_changes.operation(change)) ||
        m_changes.flags(change).hasAny({ChangeFlag::Rollback, ChangeFlag::Loaded})) {
        return true;
    }
    const TableDefinition* table = m_tables.of(change).table;
    const ByteClues& clues = m_clues.try_emplace(table, *m_root, table).first->second;
    const auto position = clues.isEmpty() ? std::nullopt : m_changes.onlyRecord(change);
    const Record* record = position ? m_reader.record(*position) : nullptr;
    return record == nullptr || clues.foundIn(record->bytes());
}

} // namespace redoscope
