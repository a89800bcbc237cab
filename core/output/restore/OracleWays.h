#pragma once

#include "core/output/rows/PastRows.h"

namespace redoscope {

/// One of Oracle's own ways to get data back. Redoscope only shows it.
struct OracleWay {
    /// Such as "Flashback query".
    Message title;
    /// What it needs, and what it overwrites.
    Message conditions;
    /// SQL or RMAN commands, to copy.
    std::string text;
};

/// The ways that can mend the accident, the least invasive first. None if the source is not Oracle.
std::vector<OracleWay> oracleWays(const Accident& accident, const TableName& table, ContainerId container,
                                  const Index& index, const Dictionary& dictionary);

/// The same for the accident of these rows or, if they have none, for their point in time.
std::vector<OracleWay> oracleWays(const PastRows& rows);

/// As plain lines, for a terminal or the header of a script.
std::string describeWays(const std::vector<OracleWay>& ways);

} // namespace redoscope
