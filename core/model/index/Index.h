#pragma once

#include "core/model/index/ChangeSource.h"
#include "core/model/index/ChangeTable.h"
#include "core/model/index/LobHistory.h"
#include "core/model/index/Sessions.h"
#include "core/model/index/TransactionTable.h"

namespace redoscope {

enum class IndexState : std::uint8_t { Building, Complete, Stopped };

struct IndexProgress {
    IndexState state = IndexState::Building;
    std::uint64_t bytesDone = 0;
    /// 0 until it is known.
    std::uint64_t bytesTotal = 0;
    std::uint64_t records = 0;
    /// Below this SCN no redo was found missing or damaged; infiniteScn if that holds to the end of an open log.
    Scn continuousUntil = infiniteScn;
};

/// What happened in a set of logs. One thread builds it (see buildIndex()) while any others read it: rows only ever
/// get added, though a change can later gain a flag, a partner or more parts.
class Index {
public:
    explicit Index(SharedSource source);
    explicit Index(Catalogue logs) : Index(sourceOf(std::move(logs))) {}

    const ChangeSource& source() const { return *m_source; }
    const SharedSource& sharedSource() const { return m_source; }
    bool has(Capability capability) const { return m_source->has(capability); }
    const Catalogue& catalogue() const { return m_source->catalogue(); }
    const ChangeTable& changes() const { return m_changes; }
    const TransactionTable& transactions() const { return m_transactions; }
    const Sessions& sessions() const { return *m_sessions; }
    const LobHistory& lobs() const { return m_lobs; }
    /// In SCN order. The times mostly ascend too, but a clock can be set back.
    const Column<ClockTick>& clock() const { return m_clock; }
    const Column<UnseenLeafChange>& unseenLeafChanges() const { return m_unseenLeafChanges; }
    /// In SCN order.
    const Column<ColumnRemoval>& columnRemovals() const { return m_columnRemovals; }

    /// The problems of the catalogue, then those found while indexing.
    Problems problems() const;
    IndexProgress progress() const;

    ChangeTable& changes() { return m_changes; }
    TransactionTable& transactions() { return m_transactions; }
    Sessions& sessions() { return *m_sessions; }
    LobHistory& lobs() { return m_lobs; }
    Column<ClockTick>& clock() { return m_clock; }
    Column<UnseenLeafChange>& unseenLeafChanges() { return m_unseenLeafChanges; }
    Column<ColumnRemoval>& columnRemovals() { return m_columnRemovals; }

    /// Returns the problem's place in problemsOfIndexing().
    std::size_t addProblem(Problem problem);
    void countProblemAgain(std::size_t place);
    void setProgress(const IndexProgress& progress);

    // The index as a whole.

    /// Makes a new index go on from one of fewer logs, with the same ids for changes, transactions and sessions. The
    /// earlier one is emptied if the caller is its only owner, and otherwise copied. So nobody may read it through a
    /// weak_ptr.
    void continueFrom(const std::shared_ptr<Index>& earlier, const LogRenumbering& logs);
    /// Replaces the problems that came from the catalogue.
    void setProblemsOfLogSet(Problems problems);
    Problems problemsOfIndexing() const;
    std::vector<ColumnStorage*> columns();
    /// Holds on to the memory that the columns have borrowed.
    void keepAlive(std::shared_ptr<const void> memory) { m_borrowed = std::move(memory); }
    std::shared_ptr<Sessions> sharedSessions() { return m_sessions; }

private:
    std::shared_ptr<const void> m_borrowed;
    SharedSource m_source;
    ChangeTable m_changes;
    TransactionTable m_transactions;
    std::shared_ptr<Sessions> m_sessions = std::make_shared<Sessions>();
    LobHistory m_lobs;
    Column<ClockTick> m_clock;
    Column<UnseenLeafChange> m_unseenLeafChanges;
    Column<ColumnRemoval> m_columnRemovals;

    mutable std::mutex m_mutex;
    Problems m_problemsOfLogSet;
    Problems m_problems;
    IndexProgress m_progress;
};

} // namespace redoscope
