#include "ui/document/Document.h"

#include "core/changes/Names.h"
#include "core/mining/Indexer.h"
#include "ui/base/DisplayText.h"

#include <QTimer>

namespace redoscope::ui {
namespace {

constexpr std::chrono::milliseconds pollInterval{100};

QStringList causesOf(const Problems& problems) {
    QStringList causes;
    for (const Problem& problem : problems) {
        causes << problemText(problem);
    }
    return causes;
}

bool isSame(const Problem& left, const Problem& right) {
    return left.kind == right.kind && left.occurrences == right.occurrences && left.file == right.file;
}

} // namespace

Document::Document() : m_snapshot{nullptr, std::make_shared<Dictionary>()}, m_pollTimer(new QTimer(this)) {
    m_pollTimer->setInterval(pollInterval);
    connect(m_pollTimer, &QTimer::timeout, this, &Document::poll);
    connect(&m_dictionary, &DictionaryState::replaced, this, [this] {
        m_snapshot.dictionary = m_dictionary.inUse();
        Q_EMIT dictionaryReplaced();
        gatherProblems();
    });
    connect(&m_dictionary, &DictionaryState::learningChanged, this, &Document::activityChanged);
    connect(&m_openJob, &JobSlot::failed, this, [this](const QString& cause) {
        setOpening(false);
        Q_EMIT openFailed({cause});
    });
}

void Document::open(OpenRequest request) {
    // A dictionary that came before any logs was meant for the next ones.
    if (!hasLogs() && !request.sample && request.dictionaries.empty()) {
        request.dictionaries = m_request.dictionaries;
    }
    m_openJob.start([this, request = std::move(request), inUse = m_request.dictionaries](const Job& job) {
        job.post([this, opened = std::make_shared<OpenedFiles>(openFiles(request, inUse))] {
            adopt(std::move(*opened));
            setOpening(false);
        });
    });
    setOpening(true);
}

void Document::adopt(OpenedFiles opened) {
    if (opened.catalogue) {
        m_request = std::move(opened.request);
        startIndexing(std::move(*opened.catalogue), std::move(opened.loaded));
    } else if (!opened.failures.empty()) {
        Q_EMIT openFailed(causesOf(opened.failures));
    } else if (opened.loaded.dictionary.sources().size() <= m_dictionary.loaded().sources().size() &&
               affectsResult(opened.loaded.problems)) {
        Q_EMIT openFailed(causesOf(opened.loaded.problems));
    } else {
        adoptDictionary(std::move(opened.loaded), std::move(opened.request.dictionaries));
    }
}

void Document::adoptDictionary(LoadedDictionary loaded, std::vector<std::string> paths) {
    const bool rescan =
        hasLogs() && indexOrganizedTables(loaded.dictionary) != indexOrganizedTables(m_dictionary.loaded());
    m_request.dictionaries = std::move(paths);
    if (rescan) {
        startIndexing(m_snapshot.index->catalogue(), std::move(loaded));
    } else {
        m_dictionary.setLoaded(std::move(loaded));
    }
}

void Document::unloadDictionaries() {
    adoptDictionary({}, {});
}

void Document::startIndexing(Catalogue catalogue, LoadedDictionary loaded) {
    const auto index = std::make_shared<Index>(std::move(catalogue));
    m_dictionary.reset(index, std::move(loaded));
    m_snapshot = {index, m_dictionary.inUse()};
    m_progress = index->progress();
    m_indexJob.start([this, index, dictionary = m_snapshot.dictionary](const Job& job) {
        buildIndex(*index, {.indexOrganized = indexOrganizedTables(*dictionary)}, job.stopToken());
        job.post([this] { poll(); });
    });
    m_pollTimer->start();
    m_problems.clear();
    Q_EMIT logsReplaced();
    Q_EMIT problemsChanged();
    gatherProblems();
    Q_EMIT activityChanged();
}

void Document::close() {
    m_openJob.cancel();
    m_indexJob.cancel();
    m_pollTimer->stop();
    m_request = {};
    m_dictionary.reset(nullptr, {});
    m_snapshot = {nullptr, m_dictionary.inUse()};
    Q_EMIT logsReplaced();
    gatherProblems();
    setOpening(false);
}

void Document::cancel() {
    if (m_opening) {
        m_openJob.cancel();
        setOpening(false);
    } else {
        m_indexJob.cancel();
    }
}

void Document::poll() {
    if (!isIndexing()) {
        return;
    }
    m_progress = m_snapshot.index->progress();
    gatherProblems();
    if (!isIndexing()) {
        m_pollTimer->stop();
        m_dictionary.learn();
        Q_EMIT indexingEnded();
    }
    Q_EMIT activityChanged();
}

void Document::gatherProblems() {
    // Those of the index come last, because they grow.
    Problems found = m_dictionary.problems();
    if (hasLogs()) {
        std::ranges::move(checkDictionary(m_dictionary.loaded(), m_snapshot.index->catalogue()),
                          std::back_inserter(found));
        std::ranges::move(m_snapshot.index->problems(), std::back_inserter(found));
    }
    if (!std::ranges::equal(found, m_problems, isSame)) {
        m_problems = std::move(found);
        Q_EMIT problemsChanged();
    }
}

void Document::setOpening(bool opening) {
    m_opening = opening;
    Q_EMIT activityChanged();
}

} // namespace redoscope::ui
