#pragma once

#include "core/output/rows/PastRows.h"
#include "ui/views/data/DataRows.h"

#include <mutex>

namespace redoscope::ui {

/// The rows of a table as of a point, its deleted rows, or the values of a dropped column.
class PastDataRows final : public DataRows {
public:
    /// It selects the rows, and so belongs on a worker. The snapshot must have its recovery.
    PastDataRows(const Snapshot& snapshot, const RowsRequest& request, const std::stop_token& stop);

    const PastRows& past() const { return m_past; }
    /// Few rows are counted at once. For more, this is empty until count() has read them all.
    std::optional<RowCounts> counts() const;
    void count(const std::stop_token& stop) const;

    std::uint32_t size() const override { return static_cast<std::uint32_t>(m_past.size()); }
    std::unique_ptr<Reader> reader() const override;

private:
    PastRows m_past;
    mutable std::mutex m_mutex;
    mutable std::optional<RowCounts> m_counts;
};

} // namespace redoscope::ui
