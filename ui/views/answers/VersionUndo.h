#pragma once

#include "core/model/index/Entries.h"
#include "ui/shared/document/Snapshot.h"

#include <QCoreApplication>

#include <stop_token>

namespace redoscope::ui {

/// What has to be undone for a row to be as one version of its history shows it.
struct VersionUndo {
    /// Ascending. Empty if no undo would give that version.
    std::vector<ChangeId> changes;
    /// For the first line of the dialog: which version it is, or why it cannot be restored.
    QString text;

    /// The version is the one that the change left, or with `isFirstSight` the one that it found. The snapshot must
    /// have a recovery. It reads the logs, so it belongs on a worker.
    static VersionUndo of(ChangeId change, bool isFirstSight, const Snapshot& snapshot, const std::stop_token& stop);

    Q_DECLARE_TR_FUNCTIONS(VersionUndo)
};

} // namespace redoscope::ui
