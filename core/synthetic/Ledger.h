#pragma once

#include "core/base/Identifiers.h"
#include "core/synthetic/ColumnValue.h"
#include "core/synthetic/DdlStatement.h"

#include <map>

namespace redoscope::synthetic {

/// An absent column is not logged; a Cell without a value is NULL.
using ColumnMap = std::map<ColumnNumber, Cell>;

enum class Outcome : std::uint8_t { Open, Committed, RolledBack };
enum class Operation : std::uint8_t { Insert, Update, Delete, Lock };

/// When and where a record was written.
struct Stamp {
    Scn scn{};
    std::uint16_t subScn = 0;
    RedoTime time{};
    std::uint16_t thread = 0;
    std::uint32_t sequence = 0;
    std::uint32_t resetlogsId = 0;
};

struct LedgerTransaction {
    ContainerId container{};
    Xid xid;
    Outcome outcome = Outcome::Open;
    Stamp start;
    /// The commit, or the end of the rollback.
    std::optional<Stamp> end;
    std::string user;
    std::string host;
    std::string program;
    std::string name;
    bool recursive = false;
    /// A later RESETLOGS went back to before it.
    bool abandoned = false;
    /// Forward inserts, updates and deletes, and how many of them were cancelled.
    std::uint64_t changes = 0;
    std::uint64_t undone = 0;
    /// Runs of undo with no work in between, leaving out one that ends in the full rollback.
    std::uint32_t partialRollbacks = 0;
};

/// One row inserted, updated, deleted or locked. A row that is undone has a second entry, its compensation: the
/// opposite operation with before and after swapped, at the first record that undoes a part of it.
struct LedgerChange {
    /// Where the first record of the change was written.
    Stamp at;
    /// The place in Ledger::transactions.
    std::size_t transaction = 0;
    ContainerId container{};
    Xid xid;
    Operation operation = Operation::Insert;
    /// As the redo has it: that of the index, for an index-organized table. Such a row has no ROWID.
    ObjectId objectId{};
    ObjectId tableId{};
    std::optional<RowId> rowId;
    bool rollback = false;
    bool undone = false;
    /// From a block image. It has no undo, so it is never undone, even if its transaction is rolled back.
    bool directPath = false;

    /// The columns that the redo holds, and no others: unstored trailing NULLs are absent.
    ColumnMap before;
    ColumnMap after;
    ColumnMap supplemental;
    /// The whole content for each LOB locator in before and after. That of a CLOB is UTF-16.
    std::map<ColumnNumber, ByteBuffer> lobsBefore;
    std::map<ColumnNumber, ByteBuffer> lobsAfter;
    /// The redo has an insert with empty LOBs and an update that fills them. This entry stands for both.
    bool lobsFilledLater = false;

    /// The row vectors that make up the change.
    std::uint32_t pieces = 1;
    /// The values above are always the true ones. Without supplemental logging, the redo may not tell them:
    bool groupingLogged = true;      ///< False if no flags tie several pieces together.
    bool columnNumbersLogged = true; ///< False for a clustered row, or an update of a piece other than the first.
    bool rowIdLogged = true;         ///< False for an update that leaves the head piece alone.
    bool valuesLogged = true;        ///< False for a compressed row, and an index-organized one.

    bool fullyLogged() const { return groupingLogged && columnNumbersLogged && rowIdLogged && valuesLogged; }
};

struct LedgerDdl {
    /// Where the first part of the statement was written.
    Stamp at;
    std::size_t transaction = 0;
    DdlStatement statement;
};

/// A row change that no reader can decode.
struct LedgerLoss {
    enum class Cause : std::uint8_t { Encrypted, NoLogging };

    Cause cause = Cause::Encrypted;
    ContainerId container{};
    Xid xid;
    ObjectId objectId{};
};

struct LedgerRow {
    std::optional<RowId> rowId;
    /// One for each column of the table. For a LOB it is the content.
    std::vector<Cell> values;

    bool operator==(const LedgerRow&) const = default;
};

struct LedgerTable {
    ContainerId container{};
    ObjectId objectId{};
    std::string owner;
    std::string name;
    /// Put there by Database::preload().
    std::vector<LedgerRow> initialRows;
    /// At the end, with and without the work of open transactions, and in the shape that DDL has left.
    std::vector<LedgerRow> rows;
    std::vector<LedgerRow> committedRows;
};

/// The known answer: what a reader should find in the logs. All lists are in the order of writing, which within one
/// incarnation is SCN order.
struct Ledger {
    std::vector<LedgerTransaction> transactions;
    /// Inserts, updates, deletes and their compensations. Cluster key rows are not listed.
    std::vector<LedgerChange> changes;
    std::vector<LedgerChange> locks;
    std::vector<LedgerDdl> ddl;
    std::vector<LedgerLoss> losses;
    /// In the order of creation, like Schema::tables.
    std::vector<LedgerTable> tables;
};

} // namespace redoscope::synthetic
