#pragma once

#include "core/analysis/filter/TypedNames.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

/// Makes the dictionary in use from its three parts: the files that are loaded, the names that are typed in, and what
/// the logs teach once they are indexed.
class DictionaryState : public QObject {
    Q_OBJECT

public:
    DictionaryState();

    /// Takes effect at once, and sends no signal. The index can be null.
    void reset(std::shared_ptr<const Index> index, LoadedDictionary loaded);
    /// For an index of the same logs and more. The names stay until learn() is called; it sends no signal.
    void continueWith(std::shared_ptr<const Index> index);
    /// Call it once the index is finished, or has caught up.
    void learn();
    void setLoaded(LoadedDictionary loaded);
    /// Null takes the name away again. There must be logs.
    void setTypedName(ObjectKey key, std::shared_ptr<const TableDefinition> table);

    const std::shared_ptr<const Dictionary>& inUse() const { return m_inUse; }
    /// While it is, what is in use is out of date.
    bool isLearning() const { return m_learning; }
    const Problems& loadingProblems() const { return m_loaded.problems; }
    const Dictionary& loaded() const { return m_loaded.dictionary; }
    const std::vector<DictionaryBuild>& builds() const { return m_builds; }
    /// Whether one of them is complete.
    bool usesBuild() const;
    Problems problems() const;

    /// For the database of the open logs, since the window was opened.
    const TypedNames& typedNames() const;
    /// For that database.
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
    Dictionary given() const;
    /// What is in use until the logs are indexed.
    LearnedDictionary unfitted() const;
    void update();
    void startLearning();
    void adopt(LearnedDictionary learned);

    std::shared_ptr<const Index> m_index;
    bool m_indexFinished = false;
    LoadedDictionary m_loaded;
    /// By DBID. Object ids mean nothing in another database, yet opening one should not lose the user's work.
    std::map<std::optional<std::uint32_t>, Typed> m_typed;

    std::shared_ptr<const Dictionary> m_inUse;
    std::vector<DictionaryBuild> m_builds;
    Problems m_learningProblems;
    bool m_learning = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
