#include "core/logminer/views/ScnDirectory.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

constexpr std::uint32_t pageSize = 64;

} // namespace

ScnDirectory::ScnDirectory(std::uint32_t size, const std::function<std::optional<Scn>(std::uint32_t)>& scnAt)
    : m_size(size), m_highestSoFar(size / pageSize + 1), m_lowestFromHere(m_highestSoFar.size(), infiniteScn) {
    Scn highest{};
    for (std::uint32_t place = 0; place <= size; ++place) {
        const std::uint32_t page = place / pageSize;
        if (const auto scn = place < size ? scnAt(place) : std::nullopt) {
            m_ascends = m_ascends && *scn >= highest;
            highest = std::max(highest, *scn);
            m_lowestFromHere[page] = std::min(m_lowestFromHere[page], *scn);
        }
        m_highestSoFar[page] = highest;
    }
    for (std::size_t page = m_lowestFromHere.size() - 1; page > 0; --page) {
        m_lowestFromHere[page - 1] = std::min(m_lowestFromHere[page - 1], m_lowestFromHere[page]);
    }
}

std::uint32_t ScnDirectory::placeOf(std::ptrdiff_t page) const {
    return static_cast<std::uint32_t>(std::min<std::ptrdiff_t>(page * pageSize, m_size));
}

std::uint32_t ScnDirectory::begin(Scn first) const {
    return placeOf(std::ranges::lower_bound(m_highestSoFar, first) - m_highestSoFar.begin());
}

std::uint32_t ScnDirectory::end(Scn last) const {
    return placeOf(std::ranges::upper_bound(m_lowestFromHere, last) - m_lowestFromHere.begin());
}

} // namespace redoscope::logminer
