#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/synthetic/SyntheticLogs.h"

namespace redoscope::fuzz {

/// Synthetic logs from which seeds are cut.
struct Scenario {
    synthetic::SyntheticLogs logs;
    Dictionary dictionary;
};

constexpr std::size_t scenarioCount = 26;

/// Short random workloads in all layouts; then DDL on a logged dictionary, and a dictionary build. Each is made when it
/// is first asked for.
const Scenario& scenario(std::size_t number);

/// A few small transactions on one table, in a handful of blocks.
synthetic::SyntheticLogs tinyLogs(const synthetic::DatabaseOptions& options = {}, bool switchLog = false);

} // namespace redoscope::fuzz
