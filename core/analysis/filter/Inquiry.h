#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/dictionary/KeyChoice.h"

#include <stop_token>

namespace redoscope {

class Index;

/// What a question is asked of. The index must be finished. After a stop, an answer is partial and to be dropped.
struct Inquiry {
    const Index& index;
    const Dictionary& dictionary;
    Selection selection;
    std::stop_token stop;
    /// Beside those of the dictionary.
    std::vector<KeyChoice> keys;
};

/// Gets the number of its worker (see workerCount()), that worker's reader, and a change.
using ChangeVisitor = std::function<void(unsigned, ChangeReader&, ChangeId)>;

/// Visits every change, selected or not, on all cores and in no set order.
void visitChanges(const Inquiry& inquiry, const ChangeVisitor& visit);

/// Those for which `test` holds, ascending.
std::vector<ChangeId> findChanges(const Inquiry& inquiry, const std::function<bool(ChangeReader&, ChangeId)>& test);

} // namespace redoscope
