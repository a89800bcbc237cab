#pragma once

#include "core/output/restore/RestorePlan.h"

namespace redoscope {

/// How a script or a data file holds the rows.
struct RowOutput {
    /// Appends one row, which has a known cell for each of the plan's columns. It runs on any thread, and throws
    /// Refusal for a value that it cannot write exactly.
    PastRows::Render append;
    /// Gets the text of each row, in order, on the calling thread. False ends the work.
    std::function<bool(std::string_view)> take;
};

/// What reading the rows has shown, beyond what is in the plan's report.
struct SiftedRows {
    /// The first rows that are left out, each with its reason, in English.
    std::vector<std::string> firstLeftOut;
    /// For each of the plan's columns, whether a row that is written has NULL there.
    std::vector<bool> hasNull;
};

/// Reads all rows, hands on those that can be restored, and completes the plan: its verdict, its counts and its CREATE
/// TABLE, which lacks any constraint that the rows would break. If the plan is then refused or cancelled, or if the
/// output has ended the work, what was handed on has to be dropped.
SiftedRows siftRows(RestorePlan& plan, const RowOutput& output, const std::stop_token& stop);

} // namespace redoscope
