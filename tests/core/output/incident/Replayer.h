#pragma once

#include "tests/core/output/incident/Model.h"
#include "tests/support/TestFiles.h"

namespace redoscope::test::incident {

struct Replayed {
    /// Why the run stopped and rolled back, if it did.
    std::optional<std::string> stop;
    FoundTables tables;
};

/// Runs many scripts in one JVM, each on tables of its own in H2. As under SQL*Plus, a run stops at an error, and at an
/// UPDATE or DELETE that does not hit its one row.
///
/// H2 has no ROWID, so each table has a hidden column of that name. It is NULL in the rows that a script inserts.
class Replayer {
public:
    /// The tables get their columns and ROWIDs from the History, and only those constraints that are named.
    void add(const History& history, const Tables& tables, Constraints constraints, std::string_view script);

    /// In the order of add(). Throws if H2 itself fails.
    std::vector<Replayed> run() const;

private:
    TemporaryFolder m_folder;
    std::size_t m_scripts = 0;
};

} // namespace redoscope::test::incident
