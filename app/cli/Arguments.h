#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/dictionary/KeyChoice.h"
#include "core/output/tables/RowPrinter.h"
#include "core/session/Session.h"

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
    /// Empty for stdout.
    std::string outputFile;
    /// CSV has each text as it is, with no guard against a spreadsheet taking it for a formula.
    bool exactCsv = false;
};

} // namespace redoscope::cli
