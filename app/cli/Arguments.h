#pragma once

#include "core/sql/Script.h"

#include <variant>

namespace redoscope::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    Failed = 1,
    WrongUsage = 2,
    /// Done, but something is missing from the result.
    Incomplete = 3,
};

enum class Format : std::uint8_t { Table, Csv, JsonLines };

class Job;

struct Arguments {
    ExitStatus (*command)(Job&) = nullptr;
    std::vector<std::string> paths;
    std::vector<std::string> dictionaries;
    HistoryChoice history;
    Selection selection;
    Format format = Format::Table;
    ScriptOptions script;
    /// Empty for stdout.
    std::string outputFile;
    bool raw = false;
    bool hex = false;
    bool scan = false;
    std::optional<Rba> rba;
    std::string lobColumn;
    bool oldLob = false;
    /// Of the dictionary command: dictionaries and logs alike.
    std::vector<std::string> unsortedPaths;
    bool exportScript = false;
    bool byColumn = false;
    bool builtIn = false;
};

/// Prints help, the version or what is wrong by itself, and then returns the status to exit with.
std::variant<Arguments, ExitStatus> parseArguments(int count, const char* const* values);

} // namespace redoscope::cli
