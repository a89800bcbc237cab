#pragma once

#include "core/output/restore/RowSifting.h"

// What a restore says of itself, at the start of a script or of a control file.

namespace redoscope {

/// The plan's verdict, with what the DBA should know before the rows go into the target in any way.
ScriptReport reportOfRestore(const RestorePlan& plan);

/// The opening comment. In the sqlplus dialect, the commands follow that set the client up and check the database.
std::string restoreHeader(const RestorePlan& plan, const SiftedRows& sifted, const ScriptReport& report,
                          ScriptDialect dialect, std::string title);

} // namespace redoscope
