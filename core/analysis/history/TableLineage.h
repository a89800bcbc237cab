#pragma once

#include "core/dictionary/KeyChoice.h"
#include "core/model/changes/ChangeReader.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <unordered_map>

namespace redoscope {

/// One table, across its partitions, and whatever names and shapes it has had.
struct TableKey {
    ContainerId container{};
    /// Its newest definition; null if it has none.
    const TableDefinition* table = nullptr;
    /// It tells apart the tables that have no definition, and is 0 for the others.
    ObjectId object{};

    auto operator<=>(const TableKey&) const = default;
};

/// Whether the change still stands at the end of its transaction, and that was not rolled back.
bool hasEffect(ChangeId id, const Index& index);
bool isFromDameng(const Index& index);

/// What a column of one definition is in the next, after one piece of DDL; null if it is gone.
const ColumnDefinition* successorOf(const ColumnDefinition& column, const TableDefinition& from,
                                    const TableDefinition& to);

/// Follows each table through the definitions that the dictionary has for it. One lineage serves one thread; index,
/// dictionary and keys have to outlive it.
class TableLineage {
public:
    TableLineage(const Index& index, const Dictionary& dictionary, const std::vector<KeyChoice>& keys)
        : m_reader(index, dictionary), m_choices(keys) {}

    ChangeReader& reader() { return m_reader; }
    const Index& index() const { return m_reader.index(); }
    const Dictionary& dictionary() const { return m_reader.dictionary(); }
    const std::vector<KeyChoice>& keyChoices() const { return m_choices; }

    TableKey tableOf(ChangeId id);
    /// The definition that the change's table had at another time; null if it has none.
    const TableDefinition* definitionAt(ChangeId id, Scn scn);
    /// The definitions that the change's table has had, oldest first, each with the SCN from which it holds.
    using Versions = std::vector<std::pair<Scn, const TableDefinition*>>;
    const Versions& versionsOf(ChangeId id);
    const Versions& versionsOf(ObjectKey object);
    /// Whether the table has no other definition, which means that the dictionary was not followed through its DDL.
    bool isOnlyVersion(ChangeId id, const TableDefinition& definition) {
        return std::ranges::all_of(versionsOf(id), [&](const auto& version) { return version.second == &definition; });
    }
    /// The keys by which the table's rows can be found, the best first.
    const std::vector<ColumnNumbers>& keysOf(const TableDefinition& table);

    /// Gives the change the newest names and column numbers of its table, and drops the columns that are gone.
    void modernise(NamedChange& change);
    /// Reads a change with the newest names, and with only the columns that it really changes marked as written.
    NamedChange readModern(ChangeId id);
    /// What modernise() has renamed or dropped so far.
    const std::set<Message>& renamings() const { return m_renamings; }

private:
    /// What each column is now, by its old number; null if it was dropped.
    using Successors = std::map<ColumnNumber, const ColumnDefinition*>;

    const Successors& successors(const NamedChange& change, const Versions& versions);

    ChangeReader m_reader;
    const std::vector<KeyChoice>& m_choices;
    std::unordered_map<std::uint64_t, Versions> m_versions;
    /// The entry that was asked for last, since each change is asked about several times in a row.
    const std::pair<const std::uint64_t, Versions>* m_last = nullptr;
    std::map<const TableDefinition*, Successors> m_successors;
    std::map<const TableDefinition*, std::vector<ColumnNumbers>> m_keys;
    std::set<Message> m_renamings;
};

/// An update logs all columns of a row that moves or is compressed. Those with the same bytes are marked as not
/// written.
void ignoreUnchangedColumns(NamedChange& change);

/// Asked now and then during long work, on the thread that began it. Once it says no, the result is worthless.
using KeepGoing = std::function<bool()>;

/// A TableLineage for each core, for work that reads many changes.
class LineagePool {
public:
    LineagePool(const TableLineage& like, KeepGoing keepGoing);

    /// Calls `work(worker, lineage, item)` for each item below `count`, on all cores. Each worker's items ascend.
    void forEach(std::size_t count, const std::function<void(unsigned, TableLineage&, std::size_t)>& work);
    bool keepGoing() const { return m_keepGoing(); }

private:
    std::deque<TableLineage> m_lineages;
    KeepGoing m_keepGoing;
};

} // namespace redoscope
