#pragma once

#include "app/cli/Job.h"

namespace redoscope::cli {

ExitStatus listLogs(Job& job);
ExitStatus verifyLogs(Job& job);
ExitStatus listRecords(Job& job);
ExitStatus dumpRecords(Job& job);
ExitStatus listTransactions(Job& job);
ExitStatus listChanges(Job& job);
ExitStatus exportScript(Job& job);
ExitStatus exportLob(Job& job);
ExitStatus listDictionary(Job& job);
ExitStatus exportSample(Job& job);

} // namespace redoscope::cli
