#pragma once

#include "core/logminer/functions/Sql.h"
#include "core/logminer/functions/SqlValue.h"
#include "core/logminer/views/RowScan.h"

namespace redoscope::logminer {

/// One row of V$LOGMNR_CONTENTS. It reads the logs only for what the index does not hold, and only when asked.
class ContentsRow {
public:
    ContentsRow(MiningSession& session, const ScannedRow& row);

    MiningSession& session() const { return m_session; }
    const RowKey& key() const { return m_row.key; }
    std::optional<std::uint32_t> sequence() const { return m_row.sequence; }

    /// Each is null where the row has none.
    const ChangeEntry* change() const { return m_change ? &*m_change : nullptr; }
    const RedoBreak* redoBreak() const;
    const TransactionEntry* transaction();
    const NamedChange* named();

    /// Valid only for a row that has a transaction().
    TransactionId transactionId() const { return m_change ? m_change->transaction : TransactionId{key().id}; }

    Scn scn();
    RedoTime time();
    RecordPosition position();
    std::optional<ContainerId> container();
    /// The values of OPERATION and OPERATION_CODE.
    std::pair<std::string_view, SqlValue> operation();
    const TableName& table();
    /// Empty where the logs do not tell.
    const OracleSession& user();

    /// SQL_REDO and SQL_UNDO; of a statement that is split, only this row's piece.
    SqlValue redoText();
    SqlValue undoText();
    bool continues();
    void nextPiece() { ++m_row.key.piece; }

private:
    std::vector<std::string> piecesOf(std::string statement) const;
    SqlValue currentOf(const std::vector<std::string>& pieces) const;

    MiningSession& m_session;
    ScannedRow m_row;
    std::optional<ChangeEntry> m_change;
    std::optional<TransactionEntry> m_transaction;
    std::shared_ptr<const NamedChange> m_named;
    std::optional<TableName> m_table;
    std::optional<OracleSession> m_user;
    std::optional<std::vector<std::string>> m_redo;
    std::optional<std::vector<std::string>> m_undo;
};

struct ContentsColumn {
    std::string_view name;
    SqlType type = SqlType::Null;
    /// Null for a column that we cannot fill.
    SqlValue (*read)(ContentsRow&) = nullptr;
    /// It can be named, but * leaves it out.
    bool hidden = false;
};

/// All of LogMiner's columns, in its order, and then Dameng's ROLL_BACK.
std::span<const ContentsColumn> contentsColumns();

} // namespace redoscope::logminer
