#pragma once

#include "core/index/Index.h"
#include "ui/base/JobSlot.h"
#include "ui/document/DictionaryState.h"
#include "ui/document/OpenRequest.h"
#include "ui/document/Snapshot.h"

class QTimer;

namespace redoscope::ui {

/// The open logs, their index and their dictionary, and the jobs that make them.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// What is open stays so until the new logs have proved readable. Dictionaries alone are added to those in use.
    void open(OpenRequest request);
    /// The second half of open(), for logs that come from somewhere else than files.
    void adopt(OpenedFiles opened);
    void unloadDictionaries();
    void close();
    /// Gives up opening; or stops indexing, and keeps what has been read.
    void cancel();

    bool hasLogs() const { return m_snapshot.index != nullptr; }
    bool isOpening() const { return m_opening; }
    bool isIndexing() const { return hasLogs() && m_progress.state == IndexState::Building; }
    const IndexProgress& progress() const { return m_progress; }

    const Snapshot& snapshot() const { return m_snapshot; }
    /// The parts of the snapshot's dictionary.
    DictionaryState& dictionaryState() { return m_dictionary; }
    const DictionaryState& dictionaryState() const { return m_dictionary; }
    /// What would open the same again.
    const OpenRequest& request() const { return m_request; }
    /// Of the logs and of the dictionaries.
    const Problems& problems() const { return m_problems; }

Q_SIGNALS:
    /// There is another index, or none: all ids from before are void.
    void logsReplaced();
    void dictionaryReplaced();
    /// Opening, indexing or learning from the logs has begun, advanced or ended.
    void activityChanged();
    /// Flags and outcomes are final now.
    void indexingEnded();
    void problemsChanged();
    /// One line for each cause.
    void openFailed(const QStringList& causes);

private:
    void adoptDictionary(LoadedDictionary loaded, std::vector<std::string> paths);
    void startIndexing(Catalogue catalogue, LoadedDictionary loaded);
    void poll();
    void gatherProblems();
    void setOpening(bool opening);

    OpenRequest m_request;
    Snapshot m_snapshot;
    IndexProgress m_progress;
    DictionaryState m_dictionary;
    Problems m_problems;
    bool m_opening = false;
    QTimer* m_pollTimer;
    JobSlot m_openJob;
    JobSlot m_indexJob;
};

} // namespace redoscope::ui
