#pragma once

#include "core/import/ImportedChanges.h"

// Oracle inserts a row with empty LOBs and fills them in further rows. To the user that is one change.

namespace redoscope {

/// The calls of DBMS_LOB that follow one locator, each listed as a change until it is folded.
struct LobRun {
    Statement locator;
    std::vector<LobCall> calls;
    std::vector<ChangeId> changes;
};

/// If the calls give the whole value, folds them into `host`, the change before them, or else into one UPDATE.
void foldLobRun(const LobRun& run, ChangeId host, ImportedChanges& result);

/// If the UPDATE only fills the LOBs of the row that `insert` has just made, adds its values there and returns true.
bool foldLobFill(const Statement& update, const ImportedChange& change, ImportedChange& insert);

/// Whether the change is an INSERT whose row has no place yet.
bool awaitsRowId(const ImportedChange& change);

} // namespace redoscope
