#pragma once

#include <functional>
#include <memory>

namespace redoscope::ui {

/// Runs it on a worker if this is the GUI thread, and otherwise at once.
void runOffGuiThread(std::function<void()> work);

/// std::make_shared() for what can be huge. Whichever pane lets go of it last, the GUI thread does not wait while it
/// is taken apart.
template <typename Value, typename... Arguments>
std::shared_ptr<Value> makeFreedAside(Arguments&&... arguments) {
    return {new Value(std::forward<Arguments>(arguments)...),
            [](Value* value) { runOffGuiThread([value] { delete value; }); }};
}

} // namespace redoscope::ui
