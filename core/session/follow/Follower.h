#pragma once

#include "core/model/mining/Indexer.h"
#include "core/session/follow/FollowedLogs.h"

namespace redoscope {

class Merger;

constexpr std::chrono::seconds defaultPatience{10};

struct FollowOptions {
    /// Files and folders.
    std::vector<std::string> paths;
    HistoryChoice choice;
    IndexOptions indexing;
    /// How long a missing or unfinished log may hold up those after it.
    FollowClock::duration patience = defaultPatience;
    /// Where an earlier run left off: to begin after these logs is a gap.
    LogByThread needed;
};

/// A transaction that has ended, or else a change that has none.
struct FinishedWork {
    TransactionId transaction = TransactionId::None;
    ChangeId change = ChangeId::None;
    /// Where the record lies that finished it. That is the same in every run, whichever logs are left.
    std::uint16_t thread = 0;
    RedoPlace place;
};

/// What one poll brought.
struct FollowNews {
    std::vector<FinishedWork> finished;
    /// Redo was read, or the logs have changed.
    bool any = false;
    /// Session::learnNames() may find something new.
    bool mayChangeNames = false;
    /// Redo has turned up that belongs before some that was read, so the index was built again, with other ids, and
    /// `finished` has all from the start.
    bool startedAgain = false;
};

/// Keeps an index up with logs that are still being written. Each poll reads only the redo that is new; transactions
/// stay unsettled until their end is read. One thread calls it, while any others read the index.
class Follower {
public:
    explicit Follower(FollowOptions options);
    Follower(const Follower&) = delete;
    Follower& operator=(const Follower&) = delete;
    ~Follower();

    /// Reads all that is ready, unless it is stopped. Throws if memory or threads run out.
    FollowNews poll(const std::stop_token& stop = {});
    /// Reads also what was being waited for, and settles the open transactions, as buildIndex() would. It is the last
    /// call.
    FollowNews finish(const std::stop_token& stop = {});
    /// In place of finish(), after an exception.
    void giveUp(const std::exception& error);

    /// Null until there is a log. When the logs change it is another, with the same changes and transactions under the
    /// same ids; the earlier one stays as it was for whoever holds it.
    std::shared_ptr<const Index> index() const { return m_index; }
    Problems problems() const;

    /// For each thread, the first log that a later run cannot do without, once all finished work has been dealt with.
    LogByThread needed() const;
    FollowedLogs& logs() { return m_logs; }
    /// The thread without whose redo that of the others cannot be put in order.
    std::optional<std::uint16_t> awaitedThread() const;

private:
    /// How far a thread's redo has been handed to its stream.
    struct Cursor {
        LogSerial log;
        std::uint32_t block = firstRedoBlock;
        bool logIsDone = false;
    };

    bool step(const std::stop_token& stop, bool lastCall);
    void adoptCatalogue();
    bool canGoOnWith(const Catalogue& catalogue) const;
    void addNewRedo(const ThreadLogs& thread, bool lastCall);
    void noteFinished(std::uint16_t thread, const RedoPlace& place);

    FollowOptions m_options;
    FollowedLogs m_logs;
    std::shared_ptr<Index> m_index;
    std::unique_ptr<Merger> m_merger;
    std::map<std::uint16_t, Cursor> m_cursors;

    FollowNews m_news;
    std::uint32_t m_changesNoted = 0;
    std::uint32_t m_settledNoted = 0;
    /// A dictionary build is known by inserts into tables of its own, and ends with a log switch.
    std::set<ObjectId> m_objects;
    bool m_hasNewObjects = false;
    /// The containers seen, each with whether the work was recursive. A new one can change which a dictionary fits.
    std::set<std::pair<ContainerId, bool>> m_containers;
};

} // namespace redoscope
