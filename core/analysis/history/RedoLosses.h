#pragma once

#include "core/model/index/Index.h"

namespace redoscope {

/// The stretches of SCNs in which changes can be missing.
class RedoLosses {
public:
    explicit RedoLosses(const Index& index);

    bool isEmpty() const { return m_gaps.empty() && m_unevenBefore == Scn{} && m_unevenFrom == infiniteScn; }
    /// Whether the logs can lack a change between these two: in a gap, in damage, or in a thread that is not there yet
    /// or any more.
    bool isBetween(Scn earlier, Scn later) const;
    /// Where the first gap or damage that reaches beyond the SCN begins.
    std::optional<Scn> firstGapAfter(Scn scn) const;
    /// Whether a gap or damage that reaches beyond the SCN can hold that time.
    bool hasGapAt(RedoTime time, Scn after) const;

private:
    struct Gap {
        Scn first{};
        Scn next = infiniteScn;
        RedoTime firstTime{};
        RedoTime lastTime{0xFFFFFFFF};
    };

    void addThread(const Catalogue& catalogue, const ThreadLogs& thread);
    void addDamage(const Index& index);

    /// Sorted by their first SCN.
    std::vector<Gap> m_gaps;
    /// Outside these SCNs, some thread of a cluster has no logs.
    Scn m_unevenBefore{};
    Scn m_unevenFrom = infiniteScn;
};

} // namespace redoscope
