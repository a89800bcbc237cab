#pragma once

#include "core/analysis/filter/Inquiry.h"
#include "core/model/changes/Names.h"

namespace redoscope {

/// Each level logs more than the one before.
enum class LoggingLevel : std::uint8_t { Off, Minimal, Key, All };

/// off, minimal, key or all
std::string_view toString(LoggingLevel level);

enum class UndoByKey : std::uint8_t { Yes, Partly, No, NoUpdates, UnknownKey };

/// yes, partly, no, no_updates or unknown_key
std::string_view toString(UndoByKey verdict);

/// What the redo shows of one table's supplemental logging.
struct SupplementalAdvice {
    TableName table;
    /// The lowest level that its changes prove. Nothing if they prove none, as array operations and direct loads do
    /// not.
    std::optional<LoggingLevel> level;
    /// The real level may be higher: only updates that leave the key alone show more than minimal logging.
    bool atLeast = false;
    /// Some changes show a higher level, so the setting was changed within the logs.
    bool mixed = false;
    std::uint64_t changes = 0;
    std::uint64_t redoBytes = 0;
    /// How many of the redo bytes supplemental logging added.
    std::uint64_t supplementalBytes = 0;
    std::uint64_t updates = 0;
    /// The updates that log a whole key, or all columns of a table that has none.
    std::uint64_t updatesWithKey = 0;
    UndoByKey undoByKey = UndoByKey::NoUpdates;
    /// The ALTER statements that would make all updates log their key; none if they do.
    std::vector<std::string> fix;
};

/// For each table of a user that has selected changes, by name.
std::vector<SupplementalAdvice> adviseOnSupplementalLogging(const Inquiry& inquiry);

} // namespace redoscope
