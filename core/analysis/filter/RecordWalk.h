#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/redo/log/Catalogue.h"
#include "core/redo/log/Record.h"

namespace redoscope {

/// Gets each record with the time of its LWN, and returns whether to go on.
using RecordCallback = std::function<bool(const LogFile&, const Record&, RedoTime)>;

/// Visits the records within a range in file order, log by log. It needs no index. Returns the damage that it met.
Problems walkRecords(const Catalogue& catalogue, const RedoRange& range, const RecordCallback& visit);

/// The records that hold a part of a selected change, ascending.
std::vector<RecordPosition> recordsOfSelection(const Selection& selection, ChangeReader& reader);

} // namespace redoscope
