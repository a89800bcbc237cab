#pragma once

#include "core/output/script/Script.h"
#include "tests/core/output/incident/Incident.h"

namespace redoscope::test::incident {

/// What the DBA asks for. All parts that are given have to hold.
struct Request {
    ScriptDirection direction = ScriptDirection::Undo;
    /// Without one, the default applies.
    std::optional<ConflictPolicy> conflicts;

    std::optional<Xid> xid;
    std::optional<std::string> user;
    std::optional<ShopTable> table;
    std::optional<std::string> operation;
    /// The first step, and the one after the last.
    std::optional<std::pair<std::size_t, std::size_t>> steps;
    bool boundsAreTimes = false;
    bool namesContainer = false;

    bool coversStep(std::size_t step) const { return !steps || (step >= steps->first && step < steps->second); }
    /// Whether it passes the filter, whatever the bounds.
    bool matches(const RowEvent& event, const PlayedTransaction& transaction) const;
    std::string filter() const;
    std::string describe() const;
};

/// The undo with default options comes first. The others vary the conflict policy or the direction.
std::vector<Request> drawRequests(const Incident& incident, std::uint64_t seed);

} // namespace redoscope::test::incident
