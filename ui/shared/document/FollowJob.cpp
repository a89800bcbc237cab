#include "ui/shared/document/FollowJob.h"

#include "core/session/follow/Follower.h"

#include <QSettings>

#include <algorithm>
#include <condition_variable>

namespace redoscope::ui {
namespace {

FollowUpdate updateOf(const Follower& follower, const FollowNews& news) {
    FollowUpdate update{follower.index(), news.any, news.startedAgain, news.mayChangeNames};
    for (const FinishedWork& work : news.finished) {
        const TransactionTable& transactions = update.index->transactions();
        if (const TransactionEntry transaction = transactions[work.transaction]; transaction.members.count > 0) {
            const ChangeId first = transactions.member(transaction, 0);
            update.firstJudged = std::min(update.firstJudged, first);
            update.judgesLobs = update.judgesLobs || update.index->lobs().momentOf(first) != transaction.lobMoment;
        }
    }
    return update;
}

void pause(std::chrono::milliseconds duration, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
}

} // namespace

FollowJob::FollowJob() {
    connect(&m_job, &JobSlot::failed, this, [this] { Q_EMIT updated({.isLast = true}); });
}

void FollowJob::start(const FollowOptions& options) {
    const std::chrono::milliseconds interval(std::max(QSettings().value("follow/pollMilliseconds", 1000).toInt(), 1));
    m_finish = {};
    m_job.start([this, options, interval, wake = m_finish](const Job& job) mutable {
        const std::stop_callback onCancel(job.stopToken(), [&] { wake.request_stop(); });
        Follower follower(options);
        bool isFirst = true;
        const auto send = [&](FollowUpdate update, bool isLast) {
            update.isFreshStart = update.isFreshStart || isFirst;
            update.isLast = isLast;
            isFirst = isFirst && update.index == nullptr;
            job.post([this, update] { Q_EMIT updated(update); });
        };
        try {
            for (; !wake.stop_requested(); pause(interval, wake.get_token())) {
                send(updateOf(follower, follower.poll(job.stopToken())), false);
            }
            if (!job.isCancelled()) {
                send(updateOf(follower, follower.finish(job.stopToken())), true);
            }
        } catch (const std::exception& error) { // Out of memory, or of threads.
            follower.giveUp(error);
            send({follower.index(), true, true}, true);
        }
    });
}

bool continuesIndex(const Index& later, const Index& earlier) {
    const std::uint32_t count = earlier.changes().size();
    if (later.changes().size() < count || later.transactions().size() < earlier.transactions().size()) {
        return false;
    }
    const auto factsOfLast = [count](const Index& index) {
        const ChangeEntry change = index.changes()[ChangeId{count - 1}];
        return std::tuple(LogIdentity::of(index.catalogue().log(change.position.log)), change.position.block,
                          change.position.offset, change.vectors.data, change.row, change.transaction);
    };
    return count > 0 && factsOfLast(later) == factsOfLast(earlier);
}

} // namespace redoscope::ui
