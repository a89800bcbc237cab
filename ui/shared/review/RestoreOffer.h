#pragma once

#include "core/output/rows/RowsRequest.h"
#include "ui/shared/document/Snapshot.h"

#include <QCoreApplication>

#include <stop_token>

namespace redoscope::ui {

/// The way to get back what some changes took away.
struct RestoreOffer {
    /// A request for deleted rows names no table, since the changes can be to several.
    RowsRequest request;

    /// For a command or a button.
    static QString textFor(RowsRequest::Kind kind);

    /// For the first DROP, TRUNCATE, DROP COLUMN or DELETE among the picks that took effect. The snapshot must have a
    /// recovery. Any thread may ask.
    static std::optional<RestoreOffer> of(const Selection& picks, const Snapshot& snapshot,
                                          const std::stop_token& stop = {});

    Q_DECLARE_TR_FUNCTIONS(RestoreOffer)
};

/// Visits each change of the picked transactions and each picked change once, until `visit` returns false.
void forEachPicked(const Selection& picks, const Index& index, const std::function<bool(ChangeId)>& visit);

/// Whether it deleted a row of a user's table, and was not rolled back.
bool deletesUsersRow(ChangeId change, const Snapshot& snapshot);

} // namespace redoscope::ui
