#include "core/output/plan/Dependencies.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace redoscope {

namespace {

/// Moves each access to the place that its rank gives. An access that is to stay at place n has the rank 3n + 1, so
/// that others can go just before it or just after it.
void sortByRank(std::span<Access> accesses, const std::vector<std::size_t>& ranks) {
    if (std::ranges::is_sorted(ranks)) {
        return;
    }
    std::vector<std::size_t> order(accesses.size());
    std::iota(order.begin(), order.end(), std::size_t{});
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return ranks[place]; });
    const std::vector<Access> unsorted(accesses.begin(), accesses.end());
    std::ranges::transform(order, accesses.begin(), [&](std::size_t place) { return unsorted[place]; });
}

/// A row gives a key up before the next row takes it.
void releaseBeforeTaking(std::span<Access> accesses) {
    std::vector<std::size_t> ranks;
    std::vector<std::size_t> takings;
    /// For each row, how many takings there were up to its own.
    std::unordered_map<std::uint32_t, std::size_t> takenAt;
    for (std::size_t place = 0; place < accesses.size(); ++place) {
        const Access& access = accesses[place];
        ranks.push_back(3 * place + 1);
        if (access.role == Access::Role::Takes) {
            takings.push_back(place);
            takenAt[access.row] = takings.size();
        } else if (access.role == Access::Role::Releases && takenAt[access.row] < takings.size()) {
            ranks.back() = 3 * takings[takenAt[access.row]];
        }
    }
    sortByRank(accesses, ranks);
}

/// Children refer to a key only while a row has it.
void referWhileTaken(std::span<Access> accesses) {
    std::vector<std::size_t> ranks;
    std::optional<std::size_t> release;
    bool isTaken = false;
    /// References made while no row is known to have the key.
    std::vector<std::size_t> early;
    for (std::size_t place = 0; place < accesses.size(); ++place) {
        const Access::Role role = accesses[place].role;
        ranks.push_back(3 * place + 1);
        if (role == Access::Role::Releases) {
            release = place;
            isTaken = false;
            early.clear();
        } else if (role == Access::Role::Takes) {
            std::ranges::for_each(std::exchange(early, {}), [&](std::size_t child) { ranks[child] = 3 * place + 2; });
            isTaken = true;
        } else if (role == Access::Role::Refers && !isTaken) {
            early.push_back(place);
        } else if (role == Access::Role::StopsReferring && !isTaken && release) {
            ranks.back() = 3 * *release;
        }
    }
    sortByRank(accesses, ranks);
}

bool isOfKey(const Access& access) {
    return access.role == Access::Role::Takes || access.role == Access::Role::Releases;
}

} // namespace

Dependencies::Dependencies(BulkVector<Access> accesses, const WorkUnits& units) : m_accesses(std::move(accesses)) {
    std::ranges::sort(m_accesses, {},
                      [](const Access& access) { return std::tuple(access.subject, access.change, access.role); });
    for (auto first = m_accesses.begin(); first != m_accesses.end();) {
        const auto end = std::find_if(first + 1, m_accesses.end(), [&](const Access& access) {
            return access.subject != first->subject || units.unitOf(access.change) != units.unitOf(first->change);
        });
        if (end - first > 1 && std::any_of(first, end, isOfKey)) {
            releaseBeforeTaking({first, end});
            referWhileTaken({first, end});
        }
        first = end;
    }
    m_byChange.resize(m_accesses.size());
    std::iota(m_byChange.begin(), m_byChange.end(), 0U);
    std::ranges::sort(m_byChange, {}, [this](std::uint32_t place) { return m_accesses[place].change; });
}

void Dependencies::forEachPair(const std::function<void(const Access&, const Access&)>& visit) const {
    // The newest alteration of the subject, or else its first access.
    std::size_t since = 0;
    for (std::size_t place = 0; place < m_accesses.size(); ++place) {
        const Access& later = m_accesses[place];
        since = m_accesses[since].subject == later.subject ? since : place;
        for (std::size_t other = since; other < (later.alters() ? place : std::min(place, since + 1)); ++other) {
            const Access& earlier = m_accesses[other];
            if (earlier.change != later.change && (earlier.alters() || later.alters())) {
                visit(earlier, later);
            }
        }
        since = later.alters() ? place : since;
    }
}

Dependencies::Walk::Walk(const Dependencies& dependencies, Towards towards, Test test)
    : m_dependencies(dependencies), m_towards(towards), m_test(std::move(test)),
      m_reported(dependencies.m_accesses.size()) {}

void Dependencies::Walk::from(ChangeId change, const std::function<void(const Access&)>& visit) {
    const BulkVector<Access>& accesses = m_dependencies.m_accesses;
    const auto changeAt = [&](std::uint32_t place) { return accesses[place].change; };
    const auto next = [this](std::size_t place) { return m_towards == Towards::Later ? place + 1 : place - 1; };
    for (const std::size_t start : std::ranges::equal_range(m_dependencies.m_byChange, change, {}, changeAt)) {
        const Access& own = accesses[start];
        if (m_test && !m_test(own)) {
            continue;
        }
        const Reported reach = own.alters() ? Reported::All : Reported::Alterations;
        // Before the first access the place wraps round, and so is beyond the last.
        for (std::size_t place = next(start);
             place < accesses.size() && accesses[place].subject == own.subject && m_reported[place] < reach;
             place = next(place)) {
            m_reported[place] = reach;
            if (accesses[place].change != change && (own.alters() || accesses[place].alters())) {
                visit(accesses[place]);
            }
        }
    }
}

} // namespace redoscope
