#pragma once

#include "core/analysis/filter/Selection.h"

#include <memory>
#include <stop_token>

namespace redoscope {

class Dictionary;
class Index;

/// What became of the changes that were offered.
struct SelectorCounts {
    /// Those that pass Selection::lists(), and so would be listed without a range or a filter.
    std::uint32_t listed = 0;
    /// Those that were left out only for being system changes.
    std::uint32_t hiddenSystem = 0;
};

/// isSelected() for many changes at once, and many times faster. One selector serves one thread. Selection and reader
/// have to outlive it, and the dictionary must not change meanwhile.
class Selector {
public:
    /// So many changes at a time stay in the processor's cache from one test to the next.
    static constexpr std::uint32_t bestCount = 2048;

    Selector(const Selection& selection, ChangeReader& reader);
    Selector(const Selector&) = delete;
    Selector& operator=(const Selector&) = delete;
    ~Selector();

    /// Keeps the selected changes, in their order.
    SelectorCounts narrow(std::vector<ChangeId>& changes);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// A Selector on each core. One thread calls it at a time.
class ParallelSelector {
public:
    ParallelSelector(const Index& index, const Dictionary& dictionary, Selection selection);
    ParallelSelector(const ParallelSelector&) = delete;
    ParallelSelector& operator=(const ParallelSelector&) = delete;
    ~ParallelSelector();

    /// Appends the selected ones among the changes from `first` up to `end`, ascending. Stopped, it leaves some out.
    SelectorCounts select(std::uint32_t first, std::uint32_t end, std::vector<ChangeId>& selected,
                          const std::stop_token& stop = {});

private:
    struct Worker;

    Selection m_selection;
    std::vector<std::unique_ptr<Worker>> m_workers;
};

} // namespace redoscope
