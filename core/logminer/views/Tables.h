#pragma once

#include "core/logminer/views/RowScan.h"
#include "core/logminer/views/VirtualTable.h"

namespace redoscope::logminer {

/// Makes all of views() known to the connection. The session has to outlive it.
void addViews(const Connection& connection, MiningSession& session);
/// Adds the functions that read the logs, such as MINE_VALUE and SCN_TO_TIMESTAMP.
void addMiningFunctions(const Connection& connection, MiningSession& session);

std::unique_ptr<VirtualTable> contentsOf(MiningSession& session);

/// A view with a row for each of some logs. An export has no logs, so these are empty for it.
struct LogView {
    View view;
    std::vector<std::vector<SqlValue>> (*rows)(const MiningSession&) = nullptr;
};

std::vector<LogView> logViews();

} // namespace redoscope::logminer
