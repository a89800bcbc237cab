#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/logminer/views/MiningOptions.h"
#include "core/logminer/views/Views.h"
#include "core/output/tables/RowPrinter.h"

#include <stop_token>
#include <variant>

// Oracle SQL on LogMiner's views, answered from the index. docs/queries.md has the subset.

namespace redoscope {
class Dictionary;
class Index;
} // namespace redoscope

namespace redoscope::logminer {

/// What START_LOGMNR would be told.
struct MiningRequest {
    MiningOptions options{MiningOption::SkipCorruption};
    RedoRange range;
    /// Keeps only these changes, and the START, COMMIT and ROLLBACK rows of their transactions.
    Filter filter;
    /// Statements over 4,000 bytes go on in further rows, marked by CSF.
    bool splitsLongSql = false;
};

struct DamagedBlock {
    LogId log{};
    std::uint32_t block = 0;
};

/// What a row of a result stands for. One that sums up several stands for nothing.
using RowOrigin = std::variant<std::monostate, ChangeId, TransactionId, DamagedBlock>;

struct ResultRow {
    std::vector<Datum> values;
    RowOrigin origin;
};

struct ResultReader {
    /// Comes first. A name that the select list repeats has _1, _2 and so on added.
    std::function<void(const std::vector<ViewColumn>&)> columns;
    /// Returns false to end the query.
    std::function<bool(ResultRow&&)> row;
    /// Optional. It is called often, also while no rows come.
    std::function<void()> working;
};

/// With an answer come the logs that could no longer be read for it.
using QueryOutcome = tl::expected<Problems, QueryError>;

/// In an index that still grows, a transaction has no START row and no user until it ends. A stop just ends the rows
/// early.
QueryOutcome runQuery(std::string_view sql, const MiningRequest& request, const Index& index,
                      const Dictionary& dictionary, const ResultReader& reader, const std::stop_token& stop = {});

/// Finds what can be found without the logs.
std::optional<QueryError> checkQuery(std::string_view sql);

} // namespace redoscope::logminer
