#pragma once

#include "core/synthetic/engine/RowPlan.h"
#include "core/synthetic/engine/TableState.h"
#include "core/synthetic/engine/Transaction.h"
#include "core/synthetic/vectors/Supplement.h"

namespace redoscope::synthetic {

/// One change to one row of a heap table.
struct RowChange {
    Operation operation = Operation::Insert;
    RowAddress head;
    /// The whole row; empty on the side where there is none.
    std::vector<Cell> before;
    std::vector<Cell> after;
    RowPlan plan;
    LobMap lobsBefore;
    LobMap lobsAfter;
};

/// Turns planned row changes into vectors and ledger entries.
class RowLogger {
public:
    RowLogger(Transaction& transaction, TableState& table) : m_transaction(&transaction), m_table(&table) {}

    /// Adds the columns that supplemental logging asks for. `row` is the row before the change, or the new one.
    void addSupplementalColumns(RowChange& change, const StoredRow& row) const;

    /// What a reader should make of the change.
    LedgerChange describe(const RowChange& change) const;

    /// These write the vectors and enter the change in the ledger.
    void log(const RowChange& change);
    /// Each change is one step of the same kind on a whole row, and all are in one block.
    void logArray(std::span<const RowChange> changes);

    /// Writes the vectors alone.
    void write(Verb verb, const RowAddress& head, const RowPlan& plan);
    void expect(const RowChange& change);
    /// Writes the 11.14 that takes a cell out of a piece. It is no DML, so it has no supplement and is not in the
    /// ledger.
    void writeColumnDrop(const RowPiece& piece, std::uint16_t position);

private:
    BlockChange startChange(const RowOperation& redo) const;
    RowContext context(bool isUndo) const;
    void noteWhatIsNotLogged(const RowChange& change, LedgerChange& entry) const;

    Transaction* m_transaction;
    TableState* m_table;
};

/// The columns that the level of supplemental logging wants with an update, whether they change or not.
std::vector<ColumnNumber> identifyingColumns(const TableSchema& table, SupplementalLogging databaseLevel);

} // namespace redoscope::synthetic
