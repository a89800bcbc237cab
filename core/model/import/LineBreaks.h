#pragma once

#include "core/model/import/ImportOptions.h"
#include "core/model/import/ViewRows.h"

namespace redoscope {

/// For an export whose line ends were all CR LF, and are now LF. A break inside a string was either. Unless the
/// statements or `given` tell which, those that have one are marked as not known.
void settleLineBreaks(ViewRows& view, std::optional<LineBreak> given, ImportLog& log);

} // namespace redoscope
