#pragma once

#include "core/base/io/BulkMemory.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace redoscope {

/// One change of a unit has to come after another. Both are given by their place in the unit.
struct Prerequisite {
    std::uint32_t of = 0;
    std::uint32_t needs = 0;
    /// A foreign key can be deferred, and a key that is only partly logged need not clash.
    bool canYield = false;

    auto operator<=>(const Prerequisite&) const = default;
};

/// Tarjan's strongly connected components, without recursion. They come out with their prerequisites first, and
/// otherwise in the order of their places.
class ComponentSearch {
public:
    /// The prerequisites are sorted.
    ComponentSearch(std::size_t size, const BulkVector<Prerequisite>& prerequisites)
        : m_prerequisites(prerequisites), m_lowest(size), m_component(size, none) {
        for (std::uint32_t start = 0; start < size; ++start) {
            if (m_lowest[start] == 0) {
                search(start);
            }
        }
    }

    /// Components are counted in their order.
    std::uint32_t componentOf(std::uint32_t place) const { return m_component[place]; }

private:
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    struct Visit {
        std::uint32_t place = 0;
        std::uint32_t number = 0;
        std::span<const Prerequisite> rest;
    };

    void enter(std::uint32_t place) {
        m_lowest[place] = ++m_visits;
        m_open.push_back(place);
        m_path.push_back({place, m_visits, std::ranges::equal_range(m_prerequisites, place, {}, &Prerequisite::of)});
    }

    void search(std::uint32_t start) {
        enter(start);
        while (!m_path.empty()) {
            Visit& visit = m_path.back();
            if (visit.rest.empty()) {
                leave(visit);
                m_path.pop_back();
            } else if (const std::uint32_t next = visit.rest.front().needs; m_lowest[next] == 0) {
                enter(next);
            } else {
                if (m_component[next] == none) {
                    m_lowest[visit.place] = std::min(m_lowest[visit.place], m_lowest[next]);
                }
                visit.rest = visit.rest.subspan(1);
            }
        }
    }

    void leave(const Visit& visit) {
        if (m_lowest[visit.place] != visit.number) {
            return;
        }
        while (m_component[visit.place] == none) {
            m_component[m_open.back()] = m_components;
            m_open.pop_back();
        }
        ++m_components;
    }

    const BulkVector<Prerequisite>& m_prerequisites;
    /// The lowest number of a visit that the place is known to reach; 0 before its own visit.
    BulkVector<std::uint32_t> m_lowest;
    BulkVector<std::uint32_t> m_component;
    BulkVector<std::uint32_t> m_open;
    BulkVector<Visit> m_path;
    std::uint32_t m_visits = 0;
    std::uint32_t m_components = 0;
};

} // namespace redoscope
