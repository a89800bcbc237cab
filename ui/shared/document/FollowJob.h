#pragma once

#include "core/model/index/Index.h"
#include "ui/shared/base/JobSlot.h"

namespace redoscope {
struct FollowOptions;
}

namespace redoscope::ui {

/// What a poll brought.
struct FollowUpdate {
    /// Null while there is no log to read.
    std::shared_ptr<const Index> index;
    bool hasNews = false;
    /// The index does not continue that of the update before; there is none before the first.
    bool isFreshStart = false;
    bool mayChangeNames = false;
    /// The first change of the transactions that ended in this poll, and whether any of them changed LOBs.
    ChangeId firstJudged = ChangeId::None;
    bool judgesLobs = false;
    bool isLast = false;
};

/// Runs a Follower off the GUI thread.
class FollowJob : public QObject {
    Q_OBJECT

public:
    FollowJob();

    void start(const FollowOptions& options);
    /// Reads what is there, settles the open transactions and sends a last update.
    void finish() { m_finish.request_stop(); }
    /// No more updates come.
    void cancel() { m_job.cancel(); }

Q_SIGNALS:
    void updated(const redoscope::ui::FollowUpdate& update);

private:
    std::stop_source m_finish;
    JobSlot m_job;
};

/// Whether the ids of changes and transactions mean in the one index what they meant in the other.
bool continuesIndex(const Index& later, const Index& earlier);

} // namespace redoscope::ui
