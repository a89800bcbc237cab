#pragma once

#include "core/synthetic/Database.h"

namespace redoscope::synthetic {

// Loads for benchmarks. For a large one, give the database a LogFolder and a log size, and turn its ledger off.

/// Eight interleaved connections on a five-column table with a primary key index and key logging. A transaction has 1
/// to 12 changes, of which 45% are inserts, 40% updates and 15% deletes, and one in fifty is rolled back. A million
/// changes take about 600 MB. Memory does not grow with the count: old rows are forgotten.
void runOltpWorkload(Database& database, std::uint64_t changes, std::uint64_t seed = 1);

/// Rows of 200 columns, of which every third has a CLOB of up to 16,000 characters and a BLOB of up to 32 KB. Four
/// rows make a transaction, and one of them is then updated. A thousand rows take about 20 MB.
void runWideWorkload(Database& database, std::uint64_t rows, std::uint64_t seed = 1);

/// One transaction that inserts all the rows into the five-column table.
void runHugeTransaction(Database& database, std::uint64_t rows, std::uint64_t seed = 1);

/// One transaction that deletes all rows of the five-column table, which has had them since before the logs.
void runMassDelete(Database& database, std::uint64_t rows, std::uint64_t seed = 1);

} // namespace redoscope::synthetic
