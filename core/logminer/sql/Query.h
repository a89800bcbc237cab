#pragma once

#include "core/logminer/views/MiningOptions.h"
#include "core/logminer/views/Views.h"
#include "core/output/tables/RowPrinter.h"

#include <functional>
#include <stop_token>
#include <variant>

// Oracle SQL on LogMiner's views, answered from the index. docs/queries.md has the subset.

namespace redoscope {
class Dictionary;
class Index;
} // namespace redoscope

namespace redoscope::logminer {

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
    /// Is called before the first row. A name that the select list repeats has _1, _2 and so on added.
    std::function<void(const std::vector<ViewColumn>&)> columns;
    /// Returns false to end the query.
    std::function<bool(ResultRow&&)> row;
    /// Optional. It is called often, also while no rows come.
    std::function<void()> working;
};

/// A query that succeeds gives the problems of logs that could no longer be read while it ran.
using QueryOutcome = tl::expected<Problems, QueryError>;

/// In an index that still grows, a transaction has no START row and no user until it ends. A stop just ends the rows
/// early.
QueryOutcome runQuery(std::string_view sql, const MiningRequest& request, const Index& index,
                      const Dictionary& dictionary, const ResultReader& reader, const std::stop_token& stop = {});

/// Finds the errors that show without running the query.
std::optional<QueryError> checkQuery(std::string_view sql);

} // namespace redoscope::logminer
