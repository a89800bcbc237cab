#pragma once

#include "core/synthetic/DataDictionary.h"
#include "tests/core/output/incident/History.h"

namespace redoscope::test::incident {

/// The row changes of one SQL statement, in the order in which they are logged.
using Statement = std::vector<RowEvent>;

/// Where the incident stands. All containers share it.
struct Progress {
    std::size_t step = 0;
    int log = 0;
    /// The log that the DBA will lack.
    std::optional<int> lostLog;
    std::string story;

    /// Work that is done now will lie in a gap between two logs.
    bool isInGap() const { return log > 0 && log == lostLog; }
};

/// Runs statements in one container, both on the synthetic database and on the History. Like Oracle, it checks
/// constraints at the end of a statement, and lets no transaction touch a row or a key that another has locked.
class Recorder {
public:
    /// Only the first container can have DDL, since the writer keeps Oracle's dictionary there.
    Recorder(synthetic::Database& database, Progress& progress, std::optional<ContainerId> container);

    const History& history() const { return m_history; }
    /// As of now.
    std::vector<synthetic::TableSchema> schemas() const;
    std::vector<synthetic::DataDictionary::Entry> dictionaryEntries() const { return m_dictionary.value().entries(); }
    synthetic::Session& sessionOf(const std::string& user) { return *clientOf(user).session; }

    /// Adds rows that are older than the logs.
    void preload(const Statement& inserts);
    /// Does nothing, and returns false, if the statement would fail or wait.
    bool run(const std::string& user, const Statement& statement);
    /// Runs it, and rolls back to a savepoint before it.
    void runAndTakeBack(const std::string& user, const Statement& statement);
    void commit(const std::string& user) { end(clientOf(user), Ending::Committed); }
    void rollback(const std::string& user) { end(clientOf(user), Ending::RolledBack); }
    void commitAll();

    /// Commits all transactions first. A table that others refer to cannot be truncated or dropped.
    void runDdl(DdlKind kind, ShopTable table);
    /// Drops a column in no log, after the last one.
    void dropColumnLater(ShopTable table);

private:
    struct Client {
        synthetic::Session* session = nullptr;
        std::optional<std::size_t> transaction;
        KeyValues locks;
    };

    Client& clientOf(const std::string& user);
    bool mayRun(const Client& client, const Statement& statement) const;
    bool makesLookAlike(const RowEvent& event) const;
    bool looksLikeLateCascade(const Client& client, const RowEvent& event) const;
    void log(Client& client, const Statement& statement);
    void write(synthetic::Session& session, const RowEvent& event);
    void end(Client& client, Ending ending);

    void logDdl(DdlKind kind, ShopTable table, DataObjectId segment);
    void applyDdl(DdlKind kind, ShopTable table, DataObjectId segment);
    void forgetColumn(ShopTable table, std::size_t column);
    void createTable(ShopTable table, DataObjectId segment);
    synthetic::ColumnValues storedValues(ShopTable table, const Fields& row) const;
    void remember(RowNumber number, const synthetic::Row& row);
    void tell(std::string_view line);

    synthetic::Database* m_database;
    Progress* m_progress;
    std::optional<ContainerId> m_container;
    std::optional<synthetic::DataDictionary> m_dictionary;
    History m_history;
    std::map<std::string, Client> m_clients;
    std::array<synthetic::Table*, shopTables.size()> m_tables{};
    std::map<RowNumber, std::pair<synthetic::Row, RowId>> m_stored;
    std::array<std::vector<RowId>, shopTables.size()> m_freeRowIds;
    KeyValues m_keysEverHeld;
    int m_statements = 0;
    std::uint32_t m_lastSegment = 90'000;
};

} // namespace redoscope::test::incident
