#include "ui/shared/document/DictionaryState.h"

#include "ui/shared/document/FreedAside.h"

#include <algorithm>
#include <utility>

namespace redoscope::ui {
namespace {

constexpr ProblemKind learningFailed{
    "dictionary_not_learned", Severity::Error,
    msg("the DDL in the logs could not be followed, so names and types may be wrong: {0}")};

std::optional<std::uint32_t> databaseOf(const Index* index) {
    return index != nullptr ? std::optional(index->catalogue().databases().front().id) : std::nullopt;
}

} // namespace

DictionaryState::DictionaryState() : m_inUse(std::make_shared<Dictionary>()) {
    connect(&m_job, &JobSlot::failed, this, [this](const QString& cause) {
        m_session.resetNames(typedNames());
        m_session.addDictionaryProblem({&learningFailed, {}, {cause.toStdString()}});
        adopt();
    });
}

void DictionaryState::reset(Session session) {
    m_job.cancel();
    m_indexFinished = m_learning = false;
    m_session = std::move(session);
    m_session.resetNames(typedNames());
    m_inUse = makeFreedAside<Dictionary>(m_session.dictionary());
}

void DictionaryState::continueWith(std::shared_ptr<const Index> index) {
    m_session.continueWith(std::move(index));
    if (m_learning) { // The running job has the earlier index.
        startLearning();
    }
}

void DictionaryState::learn() {
    m_indexFinished = true;
    update();
}

void DictionaryState::update(Session changed) {
    m_session = std::move(changed);
    update();
}

void DictionaryState::setTypedName(ObjectKey key, std::shared_ptr<const TableDefinition> table) {
    TypedNames& names = m_typed[databaseOf(m_session.index().get())].names;
    if (table != nullptr) {
        names[key] = std::move(table);
    } else {
        names.erase(key);
    }
    update();
}

bool DictionaryState::usesBuild() const {
    return std::ranges::any_of(builds(), &DictionaryBuild::complete);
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
    const auto found = m_typed.find(databaseOf(m_session.index().get()));
    return found != m_typed.end() ? found->second : none;
}

void DictionaryState::update() {
    if (!m_indexFinished) {
        m_session.resetNames(typedNames());
        adopt();
        return;
    }
    startLearning();
    m_learning = true;
    Q_EMIT learningChanged();
}

void DictionaryState::startLearning() {
    m_job.start([this, session = std::make_shared<Session>(m_session), typed = typedNames()](const Job& job) {
        session->learnNames(job.stopToken(), typed);
        job.post([this, session] {
            m_session = std::move(*session);
            adopt();
        });
    });
}

void DictionaryState::adopt() {
    m_inUse = makeFreedAside<Dictionary>(m_session.dictionary());
    m_learning = false;
    Q_EMIT replaced();
    Q_EMIT learningChanged();
}

} // namespace redoscope::ui
