#pragma once

#include "core/model/mining/Events.h"

namespace redoscope {

/// Appends what an 11.14 removes, or in a rollback puts back. It does not throw: a fault is a part of the event.
///
/// VectorPairer does not list 11.14, since it gives no change and is rare. So it is paired with its undo here.
void addRemovalEvent(const Record& record, VectorIndex vector, std::vector<Event>& into);

} // namespace redoscope
