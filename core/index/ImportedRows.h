#pragma once

#include <functional>
#include <stop_token>

namespace redoscope {

class Index;
struct IndexProgress;

/// Changes that come from an export of V$LOGMNR_CONTENTS, not from redo bytes. The catalogue then lists stand-ins for
/// the logs, so that every position still names one, but there is no record to be read there.
class ImportedRows {
public:
    ImportedRows() = default;
    ImportedRows(const ImportedRows&) = delete;
    ImportedRows& operator=(const ImportedRows&) = delete;
    virtual ~ImportedRows() = default;

    /// What buildIndex() does for an export.
    virtual void fill(Index& index, const std::function<void(const IndexProgress&)>& onProgress,
                      const std::stop_token& stop) const = 0;
};

} // namespace redoscope
