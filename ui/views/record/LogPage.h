#pragma once

#include "core/analysis/inspect/LogExcerpt.h"
#include "ui/shared/document/Snapshot.h"
#include "ui/shared/hex/HexPages.h"

namespace redoscope::ui {

/// A page of a log, coloured by the records and blocks in it.
struct LogPage : HexPage {
    LogExcerpt excerpt;
};

/// Every page that it gives is a LogPage.
HexPages::Reader logPageReader(const Snapshot& snapshot, LogId log);

} // namespace redoscope::ui
