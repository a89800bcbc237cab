#include "ui/shared/document/Document.h"

#include "core/model/import/ImportProblems.h"
#include "core/model/mining/IndexCache.h"
#include "core/model/mining/ScanStore.h"
#include "core/session/follow/Follower.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/FreedAside.h"

#include <QTimer>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr std::chrono::milliseconds pollInterval{100};
/// Until there are rows to show.
constexpr std::chrono::milliseconds firstPollInterval{15};

QStringList causesOf(const Problems& problems) {
    QStringList causes;
    for (const Problem& problem : problems) {
        causes << problemText(problem);
    }
    return causes;
}

bool isSame(const Problem& left, const Problem& right) {
    return left.kind == right.kind && left.occurrences == right.occurrences && left.file == right.file &&
           left.arguments == right.arguments;
}

/// Dictionaries that come alone are added to those in use, and share their encoding.
OpenedFiles openBeside(const OpenRequest& request, const OpenRequest& inUse) {
    OpenedFiles opened = openFiles(request, inUse.dictionaries);
    if (!opened.source && request.dictionaryChoices == DictionaryChoices{} &&
        !inUse.dictionaryChoices.encoding.empty()) {
        opened.loaded = loadDictionary(opened.request.dictionaries, inUse.dictionaryChoices);
    }
    return opened;
}

} // namespace

Document::Document() : m_snapshot{nullptr, std::make_shared<Dictionary>()}, m_pollTimer(new QTimer(this)) {
    connect(m_pollTimer, &QTimer::timeout, this, &Document::poll);
    connect(&m_dictionary, &DictionaryState::replaced, this, [this] {
        takeSnapshot(m_snapshot.index);
        Q_EMIT dictionaryReplaced();
        gatherProblems();
    });
    connect(&m_dictionary, &DictionaryState::learningChanged, this, &Document::activityChanged);
    connect(&m_followJob, &FollowJob::updated, this, &Document::takeFollowed);
    connect(&m_openJob, &JobSlot::failed, this, [this](const QString& cause) {
        setOpening(false);
        Q_EMIT openFailed({cause});
    });
}

void Document::open(OpenRequest request) {
    open(std::move(request), makeFreedAside<ScanStore>(IndexCache::ofUser().folder));
}

void Document::changeLogs(std::vector<std::string> paths) {
    OpenRequest request = m_request;
    request.paths = std::move(paths);
    request.sample = false;
    open(std::move(request), m_scans);
}

void Document::open(OpenRequest request, std::shared_ptr<ScanStore> scans) {
    // A dictionary that came before any logs was meant for the next ones.
    if (!hasLogs() && !request.sample && request.dictionaries.empty()) {
        request.dictionaries = m_request.dictionaries;
    }
    if (!hasLogs() && !request.sample && request.dictionaryChoices == DictionaryChoices{}) {
        request.dictionaryChoices = m_request.dictionaryChoices;
    }
    m_openJob.start([this, request = std::move(request), scans = std::move(scans), inUse = m_request](const Job& job) {
        job.post([this, scans, opened = std::make_shared<OpenedFiles>(openBeside(request, inUse))] {
            adopt(std::move(*opened), scans);
            setOpening(false);
        });
    });
    setOpening(true);
}

void Document::adopt(OpenedFiles opened) {
    adopt(std::move(opened), nullptr);
}

void Document::adopt(OpenedFiles opened, std::shared_ptr<ScanStore> scans) {
    if (opened.source) {
        m_request = std::move(opened.request);
        m_scans = std::move(scans);
        startIndexing(std::move(opened.source), std::move(opened.loaded), m_scans);
    } else if (!opened.failures.empty()) {
        Q_EMIT openFailed(causesOf(opened.failures));
    } else if (opened.loaded.dictionary.sources().size() <= m_dictionary.loaded().sources().size() &&
               affectsResult(opened.loaded.problems) &&
               std::ranges::none_of(opened.loaded.problems, isEncodingProblem)) {
        // One that lacks only its encoding is kept, and a banner asks for that.
        Q_EMIT openFailed(causesOf(opened.loaded.problems));
    } else {
        if (opened.request.dictionaryChoices == DictionaryChoices{}) {
            opened.loaded.dictionary.choose(m_request.dictionaryChoices);
        }
        adoptDictionary(std::move(opened.loaded), std::move(opened.request.dictionaries));
    }
}

void Document::adoptDictionary(LoadedDictionary loaded, std::vector<std::string> paths) {
    const bool rescan =
        hasLogs() && indexOrganizedTables(loaded.dictionary) != indexOrganizedTables(m_dictionary.loaded());
    m_request.dictionaries = std::move(paths);
    m_request.dictionaryChoices = loaded.dictionary.choices();
    if (rescan) {
        // By now the paths may name other files than those that the catalogue has open.
        startIndexing(m_snapshot.index->sharedSource(), std::move(loaded), nullptr);
    } else {
        m_dictionary.setLoaded(std::move(loaded));
    }
}

void Document::unloadDictionaries() {
    // The character sets are those of the logs, but the container and the encoding were those of the dictionaries.
    DictionaryChoices kept = m_request.dictionaryChoices;
    kept.container.reset();
    kept.encoding.clear();
    adoptDictionary(loadDictionary({}, kept), {});
}

void Document::setDictionaryChoices(const DictionaryChoices& choices) {
    LoadedDictionary loaded{m_dictionary.loaded(), m_dictionary.loadingProblems()};
    // The encoding is the one that they were read in.
    DictionaryChoices chosen = choices;
    chosen.encoding = m_request.dictionaryChoices.encoding;
    loaded.dictionary.choose(chosen);
    adoptDictionary(std::move(loaded), m_request.dictionaries);
}

void Document::startIndexing(SharedSource source, LoadedDictionary loaded, std::shared_ptr<ScanStore> scans) {
    m_followJob.cancel();
    m_following = false;
    const auto index = makeFreedAside<Index>(std::move(source));
    m_dictionary.reset(index, std::move(loaded));
    takeSnapshot(index);
    m_progress = index->progress();
    m_indexJob.start([this, index, scans = std::move(scans), dictionary = m_snapshot.dictionary](const Job& job) {
        loadOrBuildIndex(*index, scans != nullptr ? IndexCache::ofUser() : IndexCache(),
                         {.indexOrganized = indexOrganizedTables(*dictionary), .scans = scans}, job.stopToken());
        job.post([this] { poll(); });
    });
    m_pollTimer->start(firstPollInterval);
    m_problems.clear();
    Q_EMIT logsReplaced();
    Q_EMIT problemsChanged();
    gatherProblems();
    Q_EMIT activityChanged();
}

void Document::setFollowing(bool follow) {
    if (follow && !m_following && hasLogs() && !isIndexing()) {
        const Catalogue& catalogue = m_snapshot.index->catalogue();
        FollowOptions options{
            .paths = m_request.paths,
            .choice = {catalogue.databases().front().id, m_request.choice.resetlogsId},
            .indexing = {.indexOrganized = indexOrganizedTables(m_dictionary.loaded()), .scans = m_scans}};
        for (const ThreadLogs& thread : catalogue.threads()) {
            options.needed[thread.thread] = LogSerial::of(catalogue.log(thread.entries.back().log));
        }
        m_followJob.start(options);
        m_following = true;
    } else if (!follow && m_following && isIndexing()) {
        m_followJob.finish();
    } else if (!follow) { // It has not caught up yet, so what is shown is still the finished index.
        m_followJob.cancel();
        m_following = false;
    }
    Q_EMIT activityChanged();
}

void Document::takeFollowed(const FollowUpdate& update) {
    m_following = !update.isLast;
    if (update.index != nullptr && update.index != m_snapshot.index) {
        continueWith(update.index, !update.isFreshStart || continuesIndex(*update.index, *m_snapshot.index));
    } else if (update.hasNews) {
        Q_EMIT followed(update);
    }
    if (update.teachesNames && !update.isLast) {
        m_dictionary.learn();
    }
    gatherProblems();
    if (update.isLast && !isIndexing()) {
        Q_EMIT activityChanged();
    } else if (update.hasNews || update.isLast) {
        poll();
    }
}

void Document::continueWith(std::shared_ptr<const Index> index, bool keepsIds) {
    if (keepsIds) {
        Q_EMIT indexContinuing(*index);
    }
    m_progress.state = IndexState::Building;
    m_dictionary.continueWith(index);
    takeSnapshot(std::move(index));
    m_problems.clear();
    Q_EMIT problemsChanged();
    if (keepsIds) {
        Q_EMIT indexingEnded();
        Q_EMIT dictionaryReplaced();
        Q_EMIT indexContinued();
    } else {
        Q_EMIT logsReplaced();
    }
}

void Document::close() {
    m_followJob.cancel();
    m_following = false;
    m_scans.reset();
    m_openJob.cancel();
    m_indexJob.cancel();
    m_pollTimer->stop();
    m_request = {};
    m_dictionary.reset(nullptr, {});
    takeSnapshot(nullptr);
    Q_EMIT logsReplaced();
    gatherProblems();
    setOpening(false);
}

void Document::cancel() {
    if (m_opening) {
        m_openJob.cancel();
        setOpening(false);
    } else if (m_following) {
        setFollowing(false);
    } else {
        m_indexJob.cancel();
    }
}

void Document::takeSnapshot(std::shared_ptr<const Index> index) {
    m_snapshot = {std::move(index), m_dictionary.inUse(), m_dictionary.problems()};
}

void Document::poll() {
    if (!isIndexing()) {
        return;
    }
    m_progress = m_snapshot.index->progress();
    if (m_snapshot.index->changes().size() > 0 && m_pollTimer->intervalAsDuration() != pollInterval) {
        m_pollTimer->setInterval(pollInterval);
    }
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
