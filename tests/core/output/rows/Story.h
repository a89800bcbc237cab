#pragma once

#include "core/synthetic/Schema.h"
#include "core/synthetic/SyntheticLogs.h"

// What really happened to the tables of a scenario. It uses none of the reader's code.
namespace redoscope::test::truth {

/// Names a column of a table for good, whatever DDL does to its name and its number.
using ColumnId = std::size_t;

/// A table between two DDL statements.
struct Shape {
    synthetic::TableSchema schema;
    /// One for each of the schema's columns.
    std::vector<ColumnId> ids;
};

struct DdlStep {
    enum class Kind : std::uint8_t { Create, Alter, DropColumn, Truncate, Drop };

    Kind kind = Kind::Alter;
    Shape after;
    /// What the writer's table held just before.
    std::vector<synthetic::LedgerRow> rowsBefore;
};

struct Story {
    synthetic::SyntheticLogs logs;
    /// Empty, or one for each of Ledger::ddl.
    std::vector<DdlStep> steps;
};

/// Several sessions at random work on tables with and without keys, preloaded rows, chained rows and LOBs, while DDL
/// reshapes, empties, drops and creates those tables. ROWIDs and keys are used again. Each four seeds in a row have all
/// levels of supplemental logging.
Story runDdlWorkload(std::uint64_t seed);

} // namespace redoscope::test::truth
