#include "core/model/index/Index.h"

#include <algorithm>

namespace redoscope {

Index::Index(SharedSource source) : m_source(std::move(source)), m_problemsOfLogSet(catalogue().problems()) {
    m_progress.continuousUntil = catalogue().continuousUntil();
}

Problems Index::problems() const {
    const std::scoped_lock lock(m_mutex);
    Problems all = m_problemsOfLogSet;
    all.insert(all.end(), m_problems.begin(), m_problems.end());
    return all;
}

IndexProgress Index::progress() const {
    const std::scoped_lock lock(m_mutex);
    return m_progress;
}

std::size_t Index::addProblem(Problem problem) {
    const std::scoped_lock lock(m_mutex);
    m_problems.push_back(std::move(problem));
    return m_problems.size() - 1;
}

void Index::countProblemAgain(std::size_t place) {
    const std::scoped_lock lock(m_mutex);
    ++m_problems[place].occurrences;
}

void Index::setProgress(const IndexProgress& progress) {
    const std::scoped_lock lock(m_mutex);
    m_progress = progress;
}

void Index::continueFrom(const std::shared_ptr<Index>& earlier, const LogRenumbering& logs) {
    const bool isRead = earlier.use_count() > 1;
    // use_count() is a relaxed load. Dropping a copy decrements the same count with acquire and release, which pairs
    // with the last reader's decrement: all that it has read comes before what is taken and rewritten here.
    std::shared_ptr(earlier).reset();
    const std::vector<ColumnStorage*> from = earlier->columns();
    const std::vector<ColumnStorage*> to = columns();
    for (std::size_t place = 0; place < to.size(); ++place) {
        if (isRead) {
            to[place]->copyFrom(*from[place]);
        } else {
            to[place]->takeFrom(*from[place]);
        }
    }
    m_lobs.exchange(isRead ? earlier->m_lobs.contents() : earlier->m_lobs.exchange({}));
    m_sessions = earlier->m_sessions;
    m_problems = earlier->problemsOfIndexing();
    m_progress = earlier->progress();
    if (!logs.changesAny()) {
        return;
    }
    m_changes.renumber(logs);
    m_transactions.renumber(logs);
    m_lobs.renumber(logs);
    m_clock.rewrite([&](ClockTick& tick) { logs.apply(tick.log); });
    m_columnRemovals.rewrite([&](ColumnRemoval& removal) { logs.apply(removal.record.log); });
    for (Problem& problem : m_problems) {
        if (problem.record) {
            logs.apply(problem.record->log);
        }
    }
}

void Index::setProblemsOfLogSet(Problems problems) {
    const std::scoped_lock lock(m_mutex);
    m_problemsOfLogSet = std::move(problems);
}

Problems Index::problemsOfIndexing() const {
    const std::scoped_lock lock(m_mutex);
    return m_problems;
}

std::vector<ColumnStorage*> Index::columns() {
    std::vector<ColumnStorage*> all = m_changes.columns();
    std::ranges::copy(m_transactions.columns(), std::back_inserter(all));
    all.insert(all.end(), {&m_clock, &m_unseenLeafChanges, &m_columnRemovals});
    return all;
}

} // namespace redoscope
