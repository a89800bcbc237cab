#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/dictionary/KeyChoice.h"

#include <stop_token>

namespace redoscope {

class Index;

/// The input of an analysis. The index must be finished. After a stop, a result is partial and has to be dropped.
struct Inquiry {
    const Index& index;
    const Dictionary& dictionary;
    Selection selection;
    std::stop_token stop;
    /// The keys that the user has chosen, in addition to the dictionary's.
    std::vector<KeyChoice> keys;
};

/// Calls `work(worker, first, end)` on all cores, for batches of the items below `count`. Each worker's batches ascend.
/// `keepGoing` can be empty. Otherwise the calling thread asks it now and then, and stops when it returns false.
void forEachBatch(std::size_t count, std::size_t batchSize, const std::function<bool()>& keepGoing,
                  const std::function<void(unsigned, std::size_t, std::size_t)>& work);

/// Gets the number of its worker (see workerCount()), that worker's reader, and a change.
using ChangeVisitor = std::function<void(unsigned, ChangeReader&, ChangeId)>;

/// Visits every change, selected or not, on all cores and in no set order.
void visitChanges(const Inquiry& inquiry, const ChangeVisitor& visit);

/// The changes for which `test` holds, ascending.
std::vector<ChangeId> findChanges(const Inquiry& inquiry, const std::function<bool(ChangeReader&, ChangeId)>& test);

} // namespace redoscope
