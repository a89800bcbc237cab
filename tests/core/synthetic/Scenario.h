#pragma once

#include "core/synthetic/Database.h"
#include "tests/core/synthetic/ReferenceDecoder.h"
#include "tests/support/TestFiles.h"

namespace redoscope::synthetic {

/// The vectors of the first log that carry data or undo it, in file order: "11.2 11.6 11.6 5.6 11.3 5.11".
/// Undo records, and the vectors that begin and end transactions, are left out.
std::string dataOpcodes(const SyntheticLogs& logs);

/// ID, then A, B, C and so on, which hold text.
std::vector<Column> textColumns(int count);

} // namespace redoscope::synthetic
