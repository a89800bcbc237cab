#pragma once

#include "tests/core/output/incident/Request.h"

namespace redoscope::test::incident {

/// What a script that does only a part of its job may leave of one row.
struct Latitude {
    bool mayBeThere = false;
    bool mayBeGone = true;
    /// For each column, the value that it had and those that the script is right to give it on its way.
    std::vector<std::set<Datum>> values;

    bool admits(const Fields& row) const;
};

/// What is right for a request. It is worked out from the History alone, with none of the product's code.
struct Expectation {
    /// The tables on which the script is run, and what an exact one makes of them.
    Tables start;
    Tables wanted;
    std::array<std::map<RowNumber, Latitude>, shopTables.size()> latitudes;
    /// How many row changes are asked for.
    std::size_t changes = 0;

    /// Why the verdict cannot be exact, if it cannot.
    std::optional<std::string> obstacle;
    /// Why it need not be. With neither an obstacle nor a doubt, it has to be exact.
    std::optional<std::string> doubt;
    /// One of `alsoUndone` that has nothing to do with what was asked for.
    std::optional<Xid> bystander;
};

/// What becomes of the transactions that are open at the end of the logs, before the script runs.
enum class OpenWork : std::uint8_t { RollsBack, Commits };

/// `alsoUndone` are the transactions that a script claims to undo as conflicts.
Expectation expect(const Incident& incident, const Request& request, const std::vector<Xid>& alsoUndone = {},
                   OpenWork openWork = OpenWork::RollsBack);

/// Rows as a database returns them, without their numbers.
using FoundTables = std::array<std::vector<Fields>, shopTables.size()>;

/// These return a line for each row that is wrong.
std::string differences(const FoundTables& found, const Tables& wanted);
std::string harmDone(const FoundTables& found, const Expectation& expectation);

} // namespace redoscope::test::incident
