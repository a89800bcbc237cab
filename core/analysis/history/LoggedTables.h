#pragma once

#include "core/analysis/history/DdlEffects.h"
#include "core/analysis/history/TableLineage.h"
#include "core/base/io/BulkMemory.h"

namespace redoscope {

/// DDL in the logs that bears on one table.
struct TableEvent {
    ChangeId ddl = ChangeId::None;
    DdlEffect effect;
};

/// Appends the event. One that flashes a DROP back takes that DROP off the list.
void addTableEvent(std::vector<TableEvent>& events, const TableEvent& event);

/// All that the logs hold of one table.
struct LoggedTable {
    TableKey key;
    /// Its row changes and their compensations, of any outcome, ascending. There is at least one.
    BulkVector<ChangeId> changes;
    /// The DDL that took effect, ascending. A DROP that was flashed back is not among them.
    std::vector<TableEvent> events;

    /// The first event after the change for which the test holds; null if there is none.
    const TableEvent* firstAfter(ChangeId change, const std::function<bool(const DdlEffect&)>& test) const;
    const TableEvent* firstAfter(ChangeId change, DdlEffect::Kind kind) const;
    /// Whether the column was added after the change, or dropped before it.
    bool lackedColumn(ChangeId change, const std::string& column) const;
};

/// Sorts the changes of an index by their table. It reads only DDL. Once it is made, any thread may use it.
class LoggedTables {
public:
    /// Takes the first `count` changes, since an index that is being followed grows.
    LoggedTables(TableLineage& lineage, std::uint32_t count, const KeepGoing& keepGoing);

    /// The key has to be that of a row change.
    const LoggedTable& operator[](const TableKey& key) const { return m_tables.at(key); }
    const std::map<TableKey, LoggedTable>& all() const { return m_tables; }
    /// All DDL that took effect, with its effects on any table, whether or not that has row changes. Ascending.
    const std::vector<TableEvent>& events() const { return m_events; }

private:
    void addDdl(ChangeId id, TableLineage& lineage);
    /// The tables that the statement empties without naming them.
    std::vector<LoggedTable*> tablesReached(const DdlEffect& effect, ContainerId container,
                                            const Dictionary& dictionary);
    std::vector<LoggedTable*> tablesMeant(const NamedChange& ddl, const DdlEffect& effect, TableLineage& lineage);

    std::map<TableKey, LoggedTable> m_tables;
    /// The tables under each name that they have had.
    std::multimap<std::string, LoggedTable*> m_byName;
    std::vector<TableEvent> m_events;
};

/// Whether it is a change of a row, of its own: no DDL, no lock, and no part of another change.
bool isOfRow(const ChangeTable& changes, ChangeId id);

} // namespace redoscope
