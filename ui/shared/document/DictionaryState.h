#pragma once

#include "core/session/Session.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

/// Holds the window's session, and keeps its names up with the loaded files, the typed-in names and the index.
class DictionaryState : public QObject {
    Q_OBJECT

public:
    DictionaryState();

    /// Takes effect at once, and sends no signal.
    void reset(Session session);
    /// For an index of the same logs and more. The names stay until learn() is called; it sends no signal.
    void continueWith(std::shared_ptr<const Index> index);
    /// Call it once the index is finished, or has caught up.
    void learn();
    /// Takes a copy of session() whose dictionaries were changed.
    void update(Session changed);
    /// Null takes the name away again. There must be logs.
    void setTypedName(ObjectKey key, std::shared_ptr<const TableDefinition> table);

    const Session& session() const { return m_session; }
    const std::shared_ptr<const Dictionary>& inUse() const { return m_inUse; }
    /// Meanwhile the dictionary in use is out of date.
    bool isLearning() const { return m_learning; }
    const Problems& loadingProblems() const { return m_session.loaded().problems; }
    const Dictionary& loaded() const { return m_session.loaded().dictionary; }
    const std::vector<DictionaryBuild>& builds() const { return m_session.names().builds; }
    /// Whether one of the builds is complete.
    bool usesBuild() const;

    /// These two are for the database of the open logs.
    const TypedNames& typedNames() const;
    bool hasUnsavedNames() const;
    bool hasUnsavedNamesOfAnyDatabase() const;
    void noteSaved(const Snapshot& snapshot);

Q_SIGNALS:
    void replaced();
    void learningChanged();
    void savedChanged();

private:
    struct Typed {
        TypedNames names;
        TypedNames saved;

        bool isUnsaved() const;
    };

    const Typed& typed() const;
    void update();
    void startLearning();
    void adopt();

    Session m_session;
    bool m_indexFinished = false;
    /// By DBID. Object ids mean nothing in another database, yet opening one should not lose the user's work.
    std::map<std::optional<std::uint32_t>, Typed> m_typed;

    std::shared_ptr<const Dictionary> m_inUse;
    bool m_learning = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
