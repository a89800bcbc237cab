#pragma once

#include "core/session/Session.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/DictionaryState.h"
#include "ui/shared/document/FollowJob.h"
#include "ui/shared/document/Snapshot.h"

class QTimer;

namespace redoscope::ui {

/// Runs the steps of a Session in jobs, and tells the panes of the results.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// What is open stays so until the new logs have proved readable. Dictionaries alone are added to those in use.
    void open(OpenRequest request);
    /// Indexes and shows a session that has logs. Without `scans`, it uses neither the cache nor earlier scans.
    void adopt(Session opened, std::shared_ptr<ScanStore> scans = nullptr);
    /// Opens these in place of the request's paths. Logs that were scanned before are not scanned again.
    void changeLogs(std::vector<std::string> paths);
    /// While it follows the index stays unfinished, and isIndexing() holds once it has caught up.
    void setFollowing(bool follow);
    /// Sends indexingEnded() while following, for the sake of rows that were judged before their transactions ended.
    void announceOutcomes() { Q_EMIT indexingEnded(); }
    void unloadDictionaries();
    /// The choices hold for the open logs, or for the next ones if none are open.
    void setDictionaryChoices(const DictionaryChoices& choices);
    void close();
    /// Gives up opening; or stops indexing or following, and keeps what has been read.
    void cancel();

    bool hasLogs() const { return m_snapshot.index != nullptr; }
    bool isOpening() const { return m_opening; }
    bool isFollowing() const { return m_following; }
    bool isIndexing() const { return hasLogs() && m_progress.state == IndexState::Building; }
    const IndexProgress& progress() const { return m_progress; }

    const Snapshot& snapshot() const { return m_snapshot; }
    /// The parts of the snapshot's dictionary.
    DictionaryState& dictionaryState() { return m_dictionary; }
    const DictionaryState& dictionaryState() const { return m_dictionary; }
    const Session& session() const { return m_dictionary.session(); }
    const OpenRequest& request() const { return session().request(); }
    /// Those of the dictionaries come first, because those of the logs grow.
    const Problems& problems() const { return m_problems; }

Q_SIGNALS:
    /// There is another index, or none: all ids from before are void.
    void logsReplaced();
    /// While following: the snapshot is about to get, and has got, another index, in which all ids hold but those of
    /// logs. Between the two come indexingEnded() and dictionaryReplaced(), so that everybody takes the new snapshot.
    void indexContinuing(const redoscope::Index& later);
    void indexContinued();
    /// While following: new redo has been read.
    void followed(const redoscope::ui::FollowUpdate& update);
    void dictionaryReplaced();
    /// Opening, indexing or learning from the logs has begun, advanced or ended.
    void activityChanged();
    /// Flags and outcomes are final now; while following, those of the transactions that have ended.
    void indexingEnded();
    void problemsChanged();
    /// One line for each cause.
    void openFailed(const QStringList& causes);

private:
    void open(OpenRequest request, std::shared_ptr<ScanStore> scans);
    void addDictionaries(const Session& opened);
    void adoptDictionaries(Session changed);
    void startIndexing(Session opened, std::shared_ptr<ScanStore> scans);
    void takeFollowed(const FollowUpdate& update);
    void continueWith(std::shared_ptr<const Index> index, bool keepsIds);
    void takeSnapshot();
    void poll();
    void gatherProblems();
    void setOpening(bool opening);

    Snapshot m_snapshot;
    IndexProgress m_progress;
    DictionaryState m_dictionary;
    Problems m_problems;
    bool m_opening = false;
    bool m_following = false;
    std::shared_ptr<ScanStore> m_scans;
    QTimer* m_pollTimer;
    JobSlot m_openJob;
    JobSlot m_indexJob;
    FollowJob m_followJob;
};

} // namespace redoscope::ui
