#pragma once

#include "core/synthetic/SyntheticLogs.h"

#include <gtest/gtest.h>

namespace redoscope::synthetic {

/// Runs refdecode.py, a decoder that shares no code with the project, and compares its rows with the ledger. It reads
/// one file at a time, so no transaction that is rolled back may span logs, and no row change may. What it cannot
/// assemble is left out.
void expectReferenceRows(const SyntheticLogs& logs);

/// The opcodes of each record in file order, such as "5.2,5.1,11.2,5.19", according to refdecode.py.
std::vector<std::string> referenceOpcodes(const LogFile& file);

} // namespace redoscope::synthetic
