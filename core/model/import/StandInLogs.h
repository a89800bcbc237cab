#pragma once

#include "core/model/import/ViewRows.h"
#include "core/redo/log/LogFile.h"

namespace redoscope {

/// A log for each thread and sequence that the rows name, or one for all of them.
struct StandInLogs {
    std::vector<LogFile> logs;
    /// Of each row. Where the export has no RBA, a row lies as far into its log as its statement does into the text.
    std::vector<RecordPosition> positions;
    std::vector<ClockTick> clock;
};

StandInLogs standInsFor(const ViewRows& view, const std::shared_ptr<const ByteSource>& file);

} // namespace redoscope
