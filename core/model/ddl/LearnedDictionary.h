#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"

#include <stop_token>

namespace redoscope {

/// A copy of the dictionary that DBMS_LOGMNR_D.BUILD wrote into the redo.
struct DictionaryBuild {
    ContainerId container{};
    /// Absent where that end of it is not in the logs.
    std::optional<LogId> beginLog;
    std::optional<LogId> endLog;
    /// The SCNs of its first and last row in the logs.
    Scn firstScn{};
    Scn lastScn{};
    /// Only a complete build is used.
    bool complete = false;
};

struct LearnedDictionary {
    Dictionary dictionary;
    std::vector<DictionaryBuild> builds;
    Problems problems;
};

/// Adds to the loaded sources what the logs hold: the built-in tables, dictionary builds, tables that are created or
/// dropped in the logs, and each table's versions through the DDL in them. It reads only the changes to the dictionary,
/// so it can be called again whenever the loaded sources change. The index must be finished.
LearnedDictionary learnFromLogs(const Index& index, const Dictionary& loaded, const std::stop_token& stop = {});

} // namespace redoscope
