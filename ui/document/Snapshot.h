#pragma once

#include <memory>

namespace redoscope {
class Dictionary;
class Index;
} // namespace redoscope

namespace redoscope::ui {

/// The index and the dictionary of one moment. A job keeps a copy, so that both outlive whatever is opened next.
struct Snapshot {
    /// Null while no logs are open.
    std::shared_ptr<const Index> index;
    std::shared_ptr<const Dictionary> dictionary;
};

} // namespace redoscope::ui
