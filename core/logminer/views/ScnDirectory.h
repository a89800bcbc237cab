#pragma once

#include "core/base/Identifiers.h"

#include <functional>
#include <vector>

namespace redoscope::logminer {

/// Finds the part of a list that holds a range of SCNs. The list need only be roughly in order, as an export is.
class ScnDirectory {
public:
    /// `scnAt` gives nothing for an entry that does not count.
    ScnDirectory(std::uint32_t size, const std::function<std::optional<Scn>(std::uint32_t)>& scnAt);

    bool ascends() const { return m_ascends; }
    /// All entries before this place are below the SCN.
    std::uint32_t begin(Scn first) const;
    /// All entries from this place on are above the SCN.
    std::uint32_t end(Scn last) const;

private:
    std::uint32_t placeOf(std::ptrdiff_t page) const;

    std::uint32_t m_size;
    bool m_ascends = true;
    /// Each has one SCN for every page of entries.
    std::vector<Scn> m_highestSoFar;
    std::vector<Scn> m_lowestFromHere;
};

} // namespace redoscope::logminer
