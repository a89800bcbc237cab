#pragma once

#include "core/redo/log/Catalogue.h"
#include "core/redo/log/RecordFetcher.h"

#include <deque>

namespace redoscope {

struct ChosenRecord {
    const LogFile* log = nullptr;
    StoredRecord stored;
    /// The time of its LWN.
    RedoTime time{};
};

/// Reads the records at ascending positions. Each is found as a scan of its block finds it, so that a position within
/// some value cannot pass for the start of a record. It fails once they exceed `mostBytes`, with `tooLarge`.
Result<void> readChosenRecords(const Catalogue& catalogue, std::span<const RecordPosition> positions,
                               std::size_t mostBytes, const Problem& tooLarge, std::deque<ChosenRecord>& into);

/// Finds the record at an RBA without an index.
Result<RecordPosition> findRecordAt(const Catalogue& catalogue, const Rba& rba);

} // namespace redoscope
