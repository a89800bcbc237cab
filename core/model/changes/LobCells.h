#pragma once

#include "core/model/changes/LobReader.h"
#include "core/model/changes/NamedChange.h"

namespace redoscope {

/// The content of a LOB that lies outside its row, or else a remark on what the logs tell of it.
Cell lobCell(LobReader& lobs, const Change& change, Side side, Bytes stored, const LobLocator& locator,
             const ColumnType& type);

/// What a LOB_WRITE, LOB_TRIM or LOB_ERASE did.
Message describeLobWork(LobReader& lobs, const Change& change, const ColumnType& type);

} // namespace redoscope
