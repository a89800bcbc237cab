#pragma once

#include "core/base/Problem.h"

#include <memory>

namespace redoscope {
class Dictionary;
class Index;
class RowRecovery;
} // namespace redoscope

namespace redoscope::ui {

/// The index and the dictionary of one moment. A job keeps a copy, so that both outlive whatever is opened next.
struct Snapshot {
    /// Null while no logs are open.
    std::shared_ptr<const Index> index;
    std::shared_ptr<const Dictionary> dictionary;
    /// What went wrong in loading the dictionary and in fitting it to the logs. A script's verdict needs them.
    Problems dictionaryProblems = {};
    /// Null until the index is finished and has its names. It keeps the index and the dictionary alive.
    std::shared_ptr<const RowRecovery> recovery = {};
};

} // namespace redoscope::ui
