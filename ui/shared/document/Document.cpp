#include "ui/shared/document/Document.h"

#include "core/model/import/ImportProblems.h"
#include "core/model/mining/IndexCache.h"
#include "core/model/mining/ScanStore.h"
#include "core/output/rows/RowRecovery.h"
#include "core/redo/log/LogProblems.h"
#include "core/session/follow/Follower.h"
#include "core/synthetic/Sample.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/FreedAside.h"

#include <QStandardPaths>
#include <QTimer>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr std::chrono::milliseconds pollInterval{100};
/// Used until there are rows to show.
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

/// The request named dictionaries, and no file that was even meant to be a log.
bool holdsOnlyDictionaries(const Session& opened) {
    const auto isNoFault = [](const Problem& problem) {
        return problem.is(problems::noLogs) || problem.is(problems::filesSkipped);
    };
    return opened.index() == nullptr && (opened.request().paths.empty() || !opened.dictionaryPaths().empty()) &&
           std::ranges::all_of(opened.logProblems(), isNoFault);
}

/// Dictionaries that come alone are added to those in use, and share their choices unless they bring their own.
Session openBeside(OpenRequest request, std::vector<std::string> dictionaries, const DictionaryChoices& choices) {
    if (request.sample) {
        // Only the files just written are opened: another version of the sample may have left others there.
        auto files = synthetic::writeSample(
            nativePath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)) + "/sample");
        if (!files) {
            throw MessageError(files.error().toMessage());
        }
        request.paths = std::move(*files);
    }
    Session opened = Session::openLogs(request, OpenQuestions::Warn);
    if (opened.index() != nullptr) {
        opened.loadDictionaries();
    } else if (holdsOnlyDictionaries(opened)) {
        for (const std::string& path : opened.dictionaryPaths()) {
            if (std::ranges::count(dictionaries, path) == 0) {
                dictionaries.push_back(path);
            }
        }
        const bool hasChoices = request.dictionaryChoices != DictionaryChoices{};
        opened.setDictionaries(dictionaries,
                               loadDictionary(dictionaries, hasChoices ? request.dictionaryChoices : choices));
    }
    return opened;
}

/// The row timelines are freed before the index and the dictionary into which they point.
struct OwningRecovery {
    explicit OwningRecovery(const Snapshot& snapshot)
        : inputs(snapshot), recovery(*inputs.index, *inputs.dictionary, inputs.dictionaryProblems) {}

    Snapshot inputs;
    RowRecovery recovery;
};

} // namespace

Document::Document() : m_snapshot{nullptr, std::make_shared<Dictionary>()}, m_pollTimer(new QTimer(this)) {
    connect(m_pollTimer, &QTimer::timeout, this, &Document::poll);
    connect(&m_dictionary, &DictionaryState::replaced, this, [this] {
        takeSnapshot();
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
    OpenRequest changed = request();
    // A dictionary that was found in a folder stays in use when the folder gives way to some of its logs.
    if (!std::ranges::all_of(changed.paths,
                             [&](const std::string& path) { return std::ranges::count(paths, path) > 0; })) {
        changed.dictionaries = session().dictionaryPaths();
    }
    changed.paths = std::move(paths);
    changed.sample = false;
    open(std::move(changed), m_scans);
}

void Document::open(OpenRequest request, std::shared_ptr<ScanStore> scans) {
    const OpenRequest& inUse = session().request();
    // A dictionary that came before any logs was meant for the next ones.
    if (!hasLogs() && !request.sample && request.dictionaries.empty()) {
        request.dictionaries = inUse.dictionaries;
    }
    if (!hasLogs() && !request.sample && request.dictionaryChoices == DictionaryChoices{}) {
        request.dictionaryChoices = inUse.dictionaryChoices;
    }
    m_openJob.start([this, request = std::move(request), scans = std::move(scans),
                     dictionaries = session().dictionaryPaths(), choices = inUse.dictionaryChoices](const Job& job) {
        job.post([this, scans, opened = std::make_shared<Session>(openBeside(request, dictionaries, choices))] {
            if (opened->index() != nullptr) {
                adopt(std::move(*opened), scans);
            } else if (holdsOnlyDictionaries(*opened)) {
                addDictionaries(*opened);
            } else {
                Q_EMIT openFailed(causesOf(opened->logProblems()));
            }
            setOpening(false);
        });
    });
    setOpening(true);
}

void Document::adopt(Session opened, std::shared_ptr<ScanStore> scans) {
    m_scans = std::move(scans);
    startIndexing(std::move(opened), m_scans);
}

void Document::addDictionaries(const Session& opened) {
    const LoadedDictionary& loaded = opened.loaded();
    // One that lacks only its encoding is kept, and a banner asks for that.
    if (loaded.dictionary.sources().size() <= m_dictionary.loaded().sources().size() &&
        affectsResult(loaded.problems) && std::ranges::none_of(loaded.problems, isEncodingProblem)) {
        Q_EMIT openFailed(causesOf(loaded.problems));
        return;
    }
    Session changed = session();
    changed.setDictionaries(opened.dictionaryPaths(), loaded);
    adoptDictionaries(std::move(changed));
}

void Document::adoptDictionaries(Session changed) {
    if (hasLogs() && indexOrganizedTables(changed.loaded().dictionary) != indexOrganizedTables(m_dictionary.loaded())) {
        // By now the paths may name other files than those that the catalogue has open.
        startIndexing(std::move(changed), nullptr);
    } else {
        m_dictionary.update(std::move(changed));
    }
}

void Document::unloadDictionaries() {
    // The character sets are those of the logs, but the container and the encoding were those of the dictionaries.
    DictionaryChoices kept = request().dictionaryChoices;
    kept.container.reset();
    kept.encoding.clear();
    Session changed = session();
    changed.setDictionaries({}, loadDictionary({}, kept));
    adoptDictionaries(std::move(changed));
}

void Document::setDictionaryChoices(const DictionaryChoices& choices) {
    DictionaryChoices chosen = choices;
    chosen.encoding = request().dictionaryChoices.encoding; // The dictionaries have been read in it.
    Session changed = session();
    changed.choose(chosen);
    adoptDictionaries(std::move(changed));
}

void Document::startIndexing(Session opened, std::shared_ptr<ScanStore> scans) {
    m_followJob.cancel();
    m_following = false;
    opened.resetIndex(makeFreedAside<Index>(opened.index()->sharedSource()));
    m_dictionary.reset(std::move(opened));
    takeSnapshot();
    m_progress = m_snapshot.index->progress();
    m_indexJob.start([this, copy = session(), scans = std::move(scans)](const Job& job) {
        copy.buildIndex({.scans = scans}, job.stopToken(), scans != nullptr);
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
            .paths = request().paths,
            .choice = {catalogue.databases().front().id, request().history.resetlogsId},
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
    if (update.mayChangeNames && !update.isLast) {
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
    m_dictionary.continueWith(std::move(index));
    takeSnapshot();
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
    m_dictionary.reset({});
    takeSnapshot();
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

void Document::takeSnapshot() {
    m_snapshot = {session().index(), m_dictionary.inUse(), session().dictionaryProblems()};
    // For a new index, m_progress is still that of the one before.
    if (hasLogs() && !isIndexing() && m_snapshot.index->progress().state != IndexState::Building) {
        const auto owner = makeFreedAside<OwningRecovery>(m_snapshot);
        m_snapshot.recovery = {owner, &owner->recovery};
    }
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
    Problems found = session().dictionaryProblems();
    std::ranges::move(session().logProblems(), std::back_inserter(found));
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
