#pragma once

#include "core/changes/ChangeReader.h"
#include "core/changes/NamedChange.h"
#include "core/sql/Script.h"

#include <map>
#include <set>

namespace redoscope {

/// A flag for each change of an index.
class ChangeSet {
public:
    explicit ChangeSet(const Index& index) : m_members(index.changes().size()) {}

    bool contains(ChangeId id) const { return toNumber(id) < m_members.size() && m_members[toNumber(id)]; }

    void insert(ChangeId id) {
        if (toNumber(id) >= m_members.size()) {
            m_members.resize(std::size_t{toNumber(id)} + 1);
        }
        m_members[toNumber(id)] = true;
    }

private:
    std::vector<bool> m_members;
};

/// One table, across its partitions, and whatever names and shapes it has had.
struct TableKey {
    ContainerId container{};
    /// Its newest definition; null if it has none.
    const TableDefinition* table = nullptr;

    auto operator<=>(const TableKey&) const = default;
};

/// Whether the change still stands at the end of its transaction, and that was not rolled back.
bool hasEffect(ChangeId id, const Index& index);

bool isFromDameng(const Index& index);

/// What a column of one definition is in the next, after one piece of DDL; null if it is gone.
const ColumnDefinition* successorOf(const ColumnDefinition& column, const TableDefinition& from,
                                    const TableDefinition& to);

/// The changes as a script sees them. An undo script runs on the tables as they are after all that the logs and the
/// dictionaries know of, so for it every change takes on the newest names and column numbers.
class ScriptSource {
public:
    ScriptSource(ChangeReader& reader, const ScriptOptions& options) : m_reader(reader), m_options(options) {}

    ChangeReader& reader() const { return m_reader; }
    const Index& index() const { return m_reader.index(); }
    const ScriptOptions& options() const { return m_options; }

    Operation statementFor(Operation logged) const { return m_options.isUndo() ? opposite(logged) : logged; }

    TableKey tableOf(ChangeId id);
    NamedChange read(ChangeId id);
    /// Also marks a column that an update rewrites with the same bytes as not written.
    void adapt(NamedChange& change);

    /// The keys by which the table's rows can be found, the best first.
    const std::vector<ColumnNumbers>& keysOf(const TableDefinition& table);

    /// What adapt() has renamed or dropped so far, in English.
    const std::set<std::string>& adaptations() const { return m_adaptations; }
    void addAdaptationsOf(const ScriptSource& other) {
        m_adaptations.insert(other.m_adaptations.begin(), other.m_adaptations.end());
    }

private:
    /// Oldest first, each with the SCN from which it holds.
    using Lineage = std::vector<std::pair<Scn, const TableDefinition*>>;
    /// By the column's old number.
    using Successors = std::map<ColumnNumber, const ColumnDefinition*>;

    const Lineage& lineageOf(ChangeId id);
    const Successors& successors(const NamedChange& change, const Lineage& lineage);

    ChangeReader& m_reader;
    const ScriptOptions& m_options;
    std::unordered_map<std::uint64_t, Lineage> m_lineages;
    std::map<const TableDefinition*, Successors> m_successors;
    std::map<const TableDefinition*, std::vector<ColumnNumbers>> m_keys;
    std::set<std::string> m_adaptations;
};

} // namespace redoscope
