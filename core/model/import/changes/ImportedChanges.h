#pragma once

#include "core/model/import/ImportOptions.h"
#include "core/model/import/changes/ImportedTables.h"
#include "core/model/import/statements/ExportedDates.h"
#include "core/model/index/ChangeSource.h"
#include "core/model/index/Sessions.h"

namespace redoscope {

/// Why a change is incomplete. Every row of an export can have one, so equal causes share their Message.
struct ImportFault {
    Message cause;
    /// The line of a row that is kept as text only for this cause; otherwise 0.
    std::uint32_t textLine = 0;

    bool empty() const { return cause.empty(); }
    Message toMessage() const {
        return textLine != 0 ? msg("line {0} of the export is kept as text only: {1}", textLine, cause) : cause;
    }
};

struct ImportedChange {
    ChangeEntry entry;
    std::optional<RowId> rowId;
    ImportedTableId table = ImportedTableId::None;
    /// SQL_REDO, which takes far less room than its values and is parsed again when they are asked for.
    std::string text;
    /// Set where the text alone does not tell all: SQL_UNDO or other rows have added to it.
    std::unique_ptr<Statement> statement;
    /// The call of DBMS_LOB that the change stands for, without the data that it writes.
    std::unique_ptr<LobCall> lobCall;
    ImportFault fault;
    bool parsed = false;

    /// Call this only if `parsed` is set.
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
    /// Whether the export has exact SCNs. If not, row numbers take their place.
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
