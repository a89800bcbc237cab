#pragma once

#include "core/output/plan/Footprint.h"
#include "core/output/plan/WorkUnits.h"

namespace redoscope {

/// Which changes depend on which: the accesses of each subject, in the order in which they can be made one at a time.
///
/// That is the order of the logs, but for one thing. Oracle checks constraints only when a statement ends, so within a
/// transaction a row can take a key before another gives it up, and a parent can go before its children do.
class Dependencies {
public:
    Dependencies(BulkVector<Access> accesses, const WorkUnits& units);

    /// Each pair that depends directly: nothing alters their subject in between.
    void forEachPair(const std::function<void(const Access& earlier, const Access& later)>& visit) const;

    enum class Towards : std::uint8_t { Earlier, Later };

    /// Finds what depends on some changes, or what they depend on. It takes linear time however many it starts from,
    /// since it does not report again what it has reported before.
    class Walk {
    public:
        using Test = std::function<bool(const Access&)>;

        /// It goes only by those accesses of the starting changes that pass the test.
        Walk(const Dependencies& dependencies, Towards towards, Test test = {});

        void from(ChangeId change, const std::function<void(const Access&)>& visit);

    private:
        enum class Reported : std::uint8_t { Nothing, Alterations, All };

        const Dependencies& m_dependencies;
        Towards m_towards;
        Test m_test;
        /// For each access, what has been reported from there to the end of its subject.
        BulkVector<Reported> m_reported;
    };

private:
    /// Sorted by subject, and then in the order in which they can be made.
    BulkVector<Access> m_accesses;
    /// Places in m_accesses, sorted by change.
    BulkVector<std::uint32_t> m_byChange;
};

} // namespace redoscope
