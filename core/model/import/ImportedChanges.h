#pragma once

#include "core/model/import/ExportedDates.h"
#include "core/model/import/ImportOptions.h"
#include "core/model/import/ImportedTables.h"
#include "core/model/index/ChangeSource.h"
#include "core/model/index/Sessions.h"

namespace redoscope {

struct ImportedChange {
    ChangeEntry entry;
    std::optional<RowId> rowId;
    ImportedTableId table = ImportedTableId::None;
    /// SQL_REDO, which takes far less room than its values and is parsed again when they are asked for.
    std::string text;
    /// Set where the text alone does not tell all: SQL_UNDO or other rows have added to it.
    std::unique_ptr<Statement> statement;
    /// Without its data.
    std::unique_ptr<LobCall> lobCall;
    /// Why it is not all there.
    std::string fault;
    bool parsed = false;

    /// Only if it is `parsed`.
    Statement currentStatement() const { return statement ? *statement : parseStatement(text); }
};

struct ImportedTransaction {
    TransactionEntry entry;
    std::vector<ChangeId> members;
    std::vector<RollbackRun> rollbacks;
    StatedBounds exported;
};

/// All that an export tells. Ids are places in these lists.
struct ImportedChanges {
    std::vector<ImportedChange> changes;
    std::vector<ImportedTransaction> transactions;
    /// In commit order, with those that never end at the back.
    std::vector<TransactionId> settled;
    std::vector<OracleSession> sessions;
    std::vector<ClockTick> clock;
    ImportedTables tables;
    bool dameng = false;
    /// Otherwise row numbers stand in.
    bool hasScns = false;
    DateHabits dates;
    const CoarseTimes* coarseTimes = nullptr;
    std::uint64_t rows = 0;
    Scn continuousUntil = infiniteScn;

    ImportedChange& operator[](ChangeId id) { return changes[toNumber(id)]; }
    const ImportedChange& operator[](ChangeId id) const { return changes[toNumber(id)]; }
};

/// Whether the statement is LogMiner's for a row that it had no dictionary for: numbered columns, and stored bytes.
bool isInStoredBytes(const Statement& statement);

} // namespace redoscope
