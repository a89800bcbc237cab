#pragma once

#include "core/model/index/ChangeTable.h"

namespace redoscope {

/// The ids of the changes at an SCN. Where there are none, `first` is that of the next change, or else the count.
RowRange changesAt(const ChangeTable& changes, Scn scn);

} // namespace redoscope
