#include "tests/core/output/incident/Request.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::test::incident {
namespace {

/// Mostly a change of the accident, and else any that was committed.
std::optional<RowEvent> drawComplaint(const History& history, synthetic::SeededRandom& random) {
    const bool ofAccident = random.percent(85);
    std::vector<RowEvent> events = history.events;
    std::erase_if(events, [&](const RowEvent& event) {
        const PlayedTransaction& transaction = history.transactionOf(event);
        return transaction.ending != Ending::Committed || (ofAccident && transaction.user != culprit);
    });
    return events.empty() ? std::nullopt : std::optional(random.pick(events));
}

Request drawUndo(const Incident& incident, const RowEvent& complaint, synthetic::SeededRandom& random) {
    const PlayedTransaction& transaction = incident.history.transactionOf(complaint);
    Request request{.boundsAreTimes = random.percent(50),
                    .namesContainer = incident.circumstances.secondContainer && random.percent(75)};
    const int lot = random.below(100);
    if (lot < 30) {
        request.xid = transaction.xid;
    } else if (lot < 62) {
        request.user = transaction.user;
    }
    if (lot >= 52 && lot < 78) {
        request.table = complaint.table;
        request.operation = complaint.operation();
    }
    if (lot >= 70) {
        const std::size_t step = transaction.lastStep;
        const std::size_t end = incident.moments.size() - 1;
        request.steps = {step - std::min<std::size_t>(step, random.below(3)),
                         random.percent(25) ? end : std::min<std::size_t>(end, step + random.between(1, 2))};
    }
    return request;
}

} // namespace

bool Request::matches(const RowEvent& event, const PlayedTransaction& transaction) const {
    return (!xid || xid == transaction.xid) && (!user || user == transaction.user) &&
           (!table || table == event.table) && (!operation || operation == event.operation());
}

std::string Request::filter() const {
    std::vector<std::string> parts;
    if (xid) {
        parts.push_back(fmt::format("xid = '{}'", toString(*xid)));
    }
    if (user) {
        parts.push_back(fmt::format("user = '{}'", *user));
    }
    if (table) {
        parts.push_back(fmt::format("table = '{}'", shapeOf(*table).name));
    }
    if (operation) {
        parts.push_back(fmt::format("operation = '{}'", *operation));
    }
    if (namesContainer) {
        parts.emplace_back("con_id = 3");
    }
    return join(parts, " and ");
}

std::string Request::describe() const {
    std::string text =
        fmt::format("--{} --filter \"{}\"", direction == ScriptDirection::Undo ? "undo" : "redo", filter());
    if (conflicts) {
        text += conflicts == ConflictPolicy::Skip ? " --conflicts skip" : " --conflicts undo";
    }
    if (steps) {
        text += fmt::format(", within the {} of steps {} to {}", boundsAreTimes ? "times" : "SCNs", steps->first,
                            steps->second - 1);
    }
    return text;
}

std::vector<Request> drawRequests(const Incident& incident, std::uint64_t seed) {
    synthetic::SeededRandom random(~seed);
    const std::optional<RowEvent> complaint = drawComplaint(incident.history, random);
    if (!complaint) {
        return {};
    }
    std::vector<Request> requests(3, drawUndo(incident, *complaint, random));
    requests[1].conflicts = ConflictPolicy::Skip;
    requests[2].conflicts = ConflictPolicy::UndoToo;
    // A redo starts from the first tables, so it needs all work up to some commit, and tables that keep their shape.
    if (!incident.circumstances.lostLog && incident.history.ddl.empty() && random.percent(50)) {
        const std::size_t step = incident.history.transactionOf(*complaint).lastStep;
        requests.push_back({.direction = ScriptDirection::Redo,
                            .steps = std::pair{0, random.percent(50) ? step + 1 : incident.moments.size() - 1},
                            .boundsAreTimes = random.percent(50),
                            .namesContainer = incident.circumstances.secondContainer});
    }
    return requests;
}

} // namespace redoscope::test::incident
