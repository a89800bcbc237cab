#pragma once

#include "core/analysis/filter/GoTo.h"
#include "ui/shared/document/Context.h"

namespace redoscope::ui {

class JobSlot;

/// Finds a place on a worker, selects it, and brings its list to the front. If the filter hides it, the filter is
/// cleared; Back restores it. `done` hears whether there was such a place.
void reveal(const Context& context, JobSlot& slot, const std::function<Place(const Inquiry&)>& find,
            const std::function<void(bool)>& done);

} // namespace redoscope::ui
