#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/base/Flags.h"
#include "core/base/Message.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace redoscope::logminer {

/// The options of DBMS_LOGMNR.START_LOGMNR, with Oracle's values.
enum class MiningOption : std::uint16_t {
    CommittedDataOnly = 2,
    SkipCorruption = 4,
    DdlDictTracking = 8,
    DictFromOnlineCatalog = 16,
    DictFromRedoLogs = 32,
    NoSqlDelimiter = 64,
    PrintPrettySql = 512,
    NoRowIdInStatement = 2048,
};

using MiningOptions = Flags<MiningOption>;

/// What START_LOGMNR would be told.
struct MiningRequest {
    MiningOptions options{MiningOption::SkipCorruption};
    RedoRange range;
    /// Keeps only these changes, and the START, COMMIT and ROLLBACK rows of their transactions.
    Filter filter;
    /// Statements over 4,000 bytes go on in further rows, marked by CSF.
    bool splitsLongSql = false;
};

struct NamedOption {
    MiningOption option;
    std::string_view name;
};

std::span<const NamedOption> namedOptions();

/// Takes names and numbers, joined by + or commas: 2130, or DBMS_LOGMNR.COMMITTED_DATA_ONLY + NO_SQL_DELIMITER.
tl::expected<MiningOptions, Message> parseMiningOptions(std::string_view text);

/// Why LogMiner would not start with these options together.
std::optional<Message> findConflict(MiningOptions options);

} // namespace redoscope::logminer
