#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/dictionary/KeyChoice.h"
#include "core/output/tables/RowPrinter.h"
#include "core/session/Session.h"

#include <set>

namespace redoscope::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    Failed = 1,
    WrongUsage = 2,
    /// Done, but something is missing from the result.
    Incomplete = 3,
};

/// What all commands take. Each keeps its other options to itself.
struct Arguments : OpenRequest {
    Selection selection;
    std::vector<KeyChoice> keys;
    Format format = Format::Table;
    /// Where the table goes; empty for stdout. Job::output() writes there, so a command need not look at this.
    std::string tableFile;
    /// Where a result goes that is no table; empty for stdout.
    std::string outputFile;
    /// CSV has each text as it is, with no guard against a spreadsheet taking it for a formula.
    bool exactCsv = false;
    /// The long names of the options on the command line, the command's own among them.
    std::set<std::string> given;

    bool has(const std::string& option) const { return given.contains(option); }
};

} // namespace redoscope::cli
