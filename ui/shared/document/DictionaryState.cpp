#include "ui/shared/document/DictionaryState.h"

#include "core/model/changes/Names.h"
#include "core/model/ddl/DictionaryFit.h"
#include "ui/shared/document/FollowJob.h"
#include "ui/shared/document/FreedAside.h"

#include <algorithm>
#include <utility>

namespace redoscope::ui {
namespace {

constexpr ProblemKind learningFailed{
    "dictionary_not_learned", Severity::Error,
    QT_TRANSLATE_NOOP("Problem",
                      msg("the DDL in the logs could not be followed, so names and types may be wrong: {0}"))};

std::optional<std::uint32_t> databaseOf(const Index* index) {
    return index != nullptr ? std::optional(index->catalogue().databases().front().id) : std::nullopt;
}

} // namespace

DictionaryState::DictionaryState() : m_inUse(std::make_shared<Dictionary>()) {
    connect(&m_job, &JobSlot::failed, this, [this](const QString& cause) {
        LearnedDictionary standIn = unfitted();
        standIn.problems.push_back({&learningFailed, {}, {cause.toStdString()}});
        adopt(std::move(standIn));
    });
}

void DictionaryState::reset(std::shared_ptr<const Index> index, LoadedDictionary loaded) {
    m_job.cancel();
    m_index = std::move(index);
    m_indexFinished = m_learning = false;
    m_loaded = std::move(loaded);
    LearnedDictionary first = unfitted();
    m_inUse = makeFreedAside<Dictionary>(std::move(first.dictionary));
    m_builds.clear();
    m_learningProblems = std::move(first.problems);
}

void DictionaryState::continueWith(std::shared_ptr<const Index> index) {
    const auto earlier = std::exchange(m_index, std::move(index));
    const auto same = [&](std::optional<LogId> log) {
        return log ? findSameLog(m_index->catalogue(), earlier->catalogue().log(*log)) : log;
    };
    for (DictionaryBuild& build : m_builds) {
        build.beginLog = same(build.beginLog);
        build.endLog = same(build.endLog);
    }
    for (Problem& problem : m_learningProblems) {
        if (const auto log = problem.record ? same(problem.record->log) : std::nullopt) {
            problem.record->log = *log;
        } else {
            problem.record.reset();
        }
    }
    if (m_learning) { // From the earlier index.
        startLearning();
    }
}

void DictionaryState::learn() {
    m_indexFinished = true;
    update();
}

void DictionaryState::setLoaded(LoadedDictionary loaded) {
    m_loaded = std::move(loaded);
    update();
}

void DictionaryState::setTypedName(ObjectKey key, std::shared_ptr<const TableDefinition> table) {
    TypedNames& names = m_typed[databaseOf(m_index.get())].names;
    if (table != nullptr) {
        names[key] = std::move(table);
    } else {
        names.erase(key);
    }
    update();
}

bool DictionaryState::usesBuild() const {
    return std::ranges::any_of(m_builds, &DictionaryBuild::complete);
}

Problems DictionaryState::problems() const {
    Problems all = m_loaded.problems;
    all.insert(all.end(), m_learningProblems.begin(), m_learningProblems.end());
    return all;
}

const TypedNames& DictionaryState::typedNames() const {
    return typed().names;
}

bool DictionaryState::hasUnsavedNames() const {
    return typed().isUnsaved();
}

bool DictionaryState::hasUnsavedNamesOfAnyDatabase() const {
    return std::ranges::any_of(m_typed, [](const auto& entry) { return entry.second.isUnsaved(); });
}

void DictionaryState::noteSaved(const Snapshot& snapshot) {
    // Definitions are compared by address, and those in use are copies if they were given a character set.
    Dictionary asTyped;
    for (std::size_t place = 0; place < snapshot.dictionary->sources().size(); ++place) {
        if (const DictionarySource& source = snapshot.dictionary->given(place); source.precedence == Precedence::User) {
            asTyped.add(source);
        }
    }
    m_typed[databaseOf(snapshot.index.get())].saved = typedNamesIn(asTyped);
    Q_EMIT savedChanged();
}

bool DictionaryState::Typed::isUnsaved() const {
    return !std::ranges::includes(saved, names);
}

const DictionaryState::Typed& DictionaryState::typed() const {
    static const Typed none;
    const auto found = m_typed.find(databaseOf(m_index.get()));
    return found != m_typed.end() ? found->second : none;
}

Dictionary DictionaryState::given() const {
    return m_index != nullptr ? withTypedNames(loaded(), typedNames(), m_index->catalogue()) : loaded();
}

LearnedDictionary DictionaryState::unfitted() const {
    return {.dictionary = given(),
            .problems = m_index != nullptr ? checkDictionary(loaded(), m_index->source()) : loaded().contradictions()};
}

void DictionaryState::update() {
    if (!m_indexFinished) {
        adopt(unfitted());
        return;
    }
    startLearning();
    m_learning = true;
    Q_EMIT learningChanged();
}

void DictionaryState::startLearning() {
    m_job.start([this, index = m_index, dictionary = given()](const Job& job) {
        const auto learned = std::make_shared<LearnedDictionary>(fitDictionary(*index, dictionary, job.stopToken()));
        job.post([this, learned] { adopt(std::move(*learned)); });
    });
}

void DictionaryState::adopt(LearnedDictionary learned) {
    m_inUse = makeFreedAside<Dictionary>(std::move(learned.dictionary));
    m_builds = std::move(learned.builds);
    m_learningProblems = std::move(learned.problems);
    m_learning = false;
    Q_EMIT replaced();
    Q_EMIT learningChanged();
}

} // namespace redoscope::ui
