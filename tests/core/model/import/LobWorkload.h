#pragma once

#include "core/synthetic/SyntheticLogs.h"

namespace redoscope::test {

/// A row of V$LOGMNR_CONTENTS, before CSF cuts it.
struct MinedRow {
    std::uint64_t scn = 0;
    Xid xid;
    std::string operation;
    int code = 0;
    bool rollback = false;
    std::string table;
    std::string rowId;
    std::string redo;
    /// Counts the redo records, and the rows of each.
    std::uint32_t record = 0;
    std::uint32_t placeInRecord = 0;
};

/// The same work twice: as synthetic logs, and as the rows that LogMiner is documented to give for it.
struct LobWorkload {
    synthetic::SyntheticLogs logs;
    std::vector<MinedRow> rows;
    /// Each value is unique. These begin the ones that were rolled back.
    std::vector<std::string> undoneValues;
};

/// Two sessions change a table with a CLOB and a BLOB, and roll back to savepoints and altogether. The seed also
/// chooses between the row shapes of releases 19 and 23.
LobWorkload runLobWorkload(std::uint64_t seed);

} // namespace redoscope::test
