#pragma once

#include "core/output/restore/OracleWays.h"
#include "ui/shared/document/Snapshot.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// One of the sets of rows that a request can mean: those of one table that it deleted from, or one dropped column.
struct RowsChoice {
    QString label;
    RowsRequest request;

    /// There is at least one, and the first is the likeliest. Any thread may ask.
    static std::vector<RowsChoice> allFor(const RowsRequest& request, const Snapshot& snapshot,
                                          const std::stop_token& stop);

    Q_DECLARE_TR_FUNCTIONS(RowsChoice)
};

/// The rows to restore, with all that does not depend on where they go. It owns what it reads.
struct ChosenRows {
    enum class Destination : std::uint8_t { OwnTable, NewOwnTable, SideTable };

    /// It reads the logs, so it belongs on a worker.
    ChosenRows(Snapshot source, const RowsRequest& request, const std::stop_token& stop);

    Snapshot snapshot;
    PastRows rows;
    std::vector<OracleWay> ways;
    /// The table itself where nothing speaks against that. Deleted rows go to a side table, since Undo is for the
    /// other.
    Destination proposed = Destination::SideTable;
};

} // namespace redoscope::ui
