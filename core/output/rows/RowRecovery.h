#pragma once

#include "core/dictionary/KeyChoice.h"
#include "core/output/rows/PastRows.h"

#include <map>

namespace redoscope {

struct RecoveryState;

/// A table of which the logs hold rows or dropped values, or which they show being dropped or truncated.
struct RecoverableTable {
    ObjectKey object;
    /// Its newest name.
    TableName name;
    std::uint64_t changes = 0;
    /// Its DDL that removed data, oldest first.
    std::vector<Accident> accidents;
    /// Those of which the logs hold the values.
    std::vector<std::string> droppedColumns;
};

/// Gives tables back as they were. It keeps the row timeline of each table that it is asked about, so that a second
/// question costs far less than the first. The index must be finished; it and the dictionary have to outlive this and
/// its results. Any thread may ask, and waits for the one before it. After a stop, a result has to be dropped.
class RowRecovery {
public:
    /// It does no work yet.
    RowRecovery(const Index& index, const Dictionary& dictionary, Problems dictionaryProblems = {},
                std::vector<KeyChoice> keys = {});

    /// The users' tables, sorted by name.
    std::vector<RecoverableTable> tables(const std::stop_token& stop = {}) const;
    /// The table that a row change or DDL is to, as tables() lists it; nothing if there is none.
    std::optional<RecoverableTable> tableOf(ChangeId change, const std::stop_token& stop = {}) const;

    /// A request that cannot be met gives no rows, and a verdict that says why.
    PastRows select(const RowsRequest& request, const std::stop_token& stop = {}) const;

    /// What all changes of the row tell of it just before this one, by the column numbers of this change. A column that
    /// is absent is not known.
    std::map<ColumnNumber, PastCell> rowBefore(ChangeId change, const std::stop_token& stop = {}) const;
    /// The later changes of the same row that took effect, ascending. To undo them gives the row as this one left it.
    std::vector<ChangeId> changesAfter(ChangeId change, const std::stop_token& stop = {}) const;

private:
    std::shared_ptr<RecoveryState> m_state;
};

} // namespace redoscope
