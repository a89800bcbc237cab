#pragma once

#include "core/output/bugreport/BugReport.h"
#include "tests/support/Mined.h"

namespace redoscope::test {

std::vector<RecordPosition> allRecordsOf(const Catalogue& catalogue);

/// Of all records. Throws if it is refused.
BugReport reportOfAll(const Catalogue& catalogue, const Dictionary& dictionary = {});

Catalogue reopenReport(const BugReport& report);

/// A line for each change and each transaction, with all that is known of it but its values and names.
std::vector<std::string> shapeOf(Mined& mined);

/// The addresses and opcodes of the records that do not decode as their originals.
std::string unlikeRecordsOf(const BugReport& report);

/// Changes the bytes of a record in its log, and puts the checksums right.
void patchRecord(ByteBuffer& file, const Record& record, Bytes part, Bytes replacement);

/// Calls `visit` for each record of a log in memory. It may patch the record.
void forEachRecordOf(const ByteBuffer& file, const std::function<void(const Record&)>& visit);

} // namespace redoscope::test
