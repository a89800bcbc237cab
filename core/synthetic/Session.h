#pragma once

#include "core/synthetic/DdlStatement.h"
#include "core/synthetic/Table.h"
#include "core/synthetic/UpdateOptions.h"

#include <functional>

namespace redoscope::synthetic {

struct Engine;
struct SessionIdentity;
class Transaction;
struct TransactionTraits;

struct Assignment {
    std::string column;
    ColumnValue value;
};

using Assignments = std::vector<Assignment>;

enum class LoadLogging : std::uint8_t { Logging, NoLogging };

struct Savepoint {
    std::uint64_t transaction = 0;
    std::size_t undoRecords = 0;
    std::size_t restorers = 0;
};

/// One connection. As in Oracle, its first change begins a transaction. Keys are not checked for duplicates; any
/// other mistake in a scenario, such as changing a row that another session has locked, throws std::logic_error.
class Session {
public:
    Session(Engine& engine, const SessionOptions& options, std::uint16_t number);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const SessionOptions& options() const;
    /// The XID of the open transaction, once it has changed something.
    std::optional<Xid> xid() const;
    /// The row exists, and no other session has locked it.
    bool canChange(const Row& row) const;

    /// Begins a transaction with a record of its own, as SET TRANSACTION NAME does.
    Xid begin(std::string name = {});
    /// Begins the transaction of a server of a parallel statement, whose PXID names the coordinator's transaction.
    /// The scenario has to commit each of them.
    Xid beginParallel(Xid coordinator);

    /// Columns left out are NULL.
    Row insert(Table& table, const ColumnValues& values);
    void update(const Row& row, const Assignments& assignments, const UpdateOptions& options = {});
    void remove(const Row& row);
    /// SELECT FOR UPDATE
    void lock(const Row& row);

    /// DBMS_LOB on a LOB that is not NULL. Each is one update in the ledger. Offsets count from 0; they and the length
    /// are in bytes, or characters of a CLOB.
    void writeLob(const Row& row, std::string_view column, std::size_t offset, const ColumnValue& data);
    void appendLob(const Row& row, std::string_view column, const ColumnValue& data);
    void trimLob(const Row& row, std::string_view column, std::size_t length);

    /// Array operations on rows of one table: 11.11, 11.19 and 11.12, which carry no supplemental columns. Rows that
    /// these cannot take get ordinary vectors: chained, clustered or compressed ones, those with LOBs, and scattered
    /// columns.
    std::vector<Row> insertMany(Table& table, const std::vector<ColumnValues>& rows);
    void updateMany(const std::vector<Row>& rows, const Assignments& assignments);
    void removeMany(const std::vector<Row>& rows);

    /// INSERT /*+ APPEND */: whole blocks are logged as images (19.1), or with NoLogging only as invalid (19.2). The
    /// rows must be plain ones of one piece. Earlier savepoints of the transaction are lost.
    std::vector<Row> directLoad(Table& table, const std::vector<ColumnValues>& rows,
                                LoadLogging logging = LoadLogging::Logging);
    /// Commits, then logs the text in a transaction of its own. The tables of the scenario do not change.
    /// `work` makes the changes to the dictionary that go with it.
    void executeDdl(const DdlStatement& statement, const std::function<void()>& work = {});

    Savepoint savepoint();
    void rollbackTo(const Savepoint& savepoint);
    void commit();
    void rollback();

private:
    friend class Database;
    friend class TableDdl;

    Xid beginWith(TransactionTraits traits);
    Transaction& transaction();
    void endTransaction();

    Engine* m_engine;
    std::unique_ptr<SessionIdentity> m_identity;
    std::unique_ptr<Transaction> m_transaction;
    /// No rollback to a savepoint can take back a direct load.
    std::size_t m_restorersAtLastLoad = 0;
};

} // namespace redoscope::synthetic
