#include "core/index/Index.h"

namespace redoscope {

Index::Index(Catalogue catalogue) : m_catalogue(std::move(catalogue)), m_problems(m_catalogue.problems()) {
    m_progress.continuousUntil = m_catalogue.continuousUntil();
}

Problems Index::problems() const {
    const std::scoped_lock lock(m_mutex);
    return m_problems;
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

} // namespace redoscope
