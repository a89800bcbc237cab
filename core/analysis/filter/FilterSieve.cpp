#include "core/analysis/filter/FilterSieve.h"

#include "core/model/changes/ChangeReader.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::size_t verdictsKept = 1024;

/// A filter can have thousands of conditions, in a long IN list. Not each gets a table of verdicts.
constexpr std::size_t mostVerdictTables = 256;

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
                  [&](ChangeId id) { return !passesPrefilter(id) || evaluate(*m_root, id, m_reader) != Truth::True; });
}

void FilterSieve::keep(const FilterNode& node, Truth wanted, Changes& changes) {
    if (changes.empty()) {
        return;
    }
    if (node.kind == FilterNode::Kind::Compare) {
        keepCompared(node, wanted, changes);
    } else if (node.kind == FilterNode::Kind::Not) {
        keep(node.children.front(), wanted == Truth::True ? Truth::False : Truth::True, changes);
    } else if (node.needsAllChildren(wanted == Truth::True)) {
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
    if (const auto narrowByNumber = node.field->value.narrow) {
        narrowByNumber(node, wanted, m_reader.index(), changes);
    } else if (node.tests(FieldScope::Table)) {
        keepByTable(node, wanted, changes);
    } else if (node.tests(FieldScope::Session)) {
        keepBySession(node, wanted, changes);
    } else {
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
        if (keys.operation(id) == Operation::Ddl) { // DDL names its object itself.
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
                (node.field != FilterField::user || !m_reader.index().sessions()[settled->session].user.empty())) {
                ofSession = {key, verdict.truth};
            }
        }
        return verdict.truth == wanted;
    });
}

bool FilterSieve::passesPrefilter(ChangeId change) {
    // A compensation has its values from another record, and a loaded block would be searched for each of its rows.
    if (!m_reader.index().has(Capability::Records) || !isRowOperation(m_changes.operation(change)) ||
        m_changes.flags(change).hasAny({ChangeFlag::Rollback, ChangeFlag::Loaded})) {
        return true;
    }
    const TableDefinition* table = m_tables.of(change).table;
    const ValuePrefilter& prefilter = m_prefilters.try_emplace(table, *m_root, table).first->second;
    const auto position = prefilter.isEmpty() ? std::nullopt : m_changes.onlyRecord(change);
    const Record* record = position ? m_reader.record(*position) : nullptr;
    return record == nullptr || prefilter.foundIn(record->bytes());
}

} // namespace redoscope
