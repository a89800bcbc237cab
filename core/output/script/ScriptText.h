#pragma once

#include "core/output/script/SafeStatements.h"
#include "core/output/script/Script.h"

// All that a script says besides its statements.

namespace redoscope {

/// Any text as "--" comment lines, from which it cannot break out.
std::string commentLines(std::string_view text);

/// The opening comment, followed by the commands that set the client up and check the database.
std::string scriptHeader(const Planning& planning, const Selection& selection, const ScriptReport& report);
/// `nextPart` counts from 1, and is 0 after the last part.
std::string scriptFooter(const ScriptOptions& options, std::size_t nextPart);
std::string transactionComment(TransactionId unit, const Planning& planning);

/// Appends the statement with its terminator and, in the SQL*Plus dialect, with a check of its row count.
void appendRunnableText(std::string& text, const SafeStatement& statement, Scn scn, ScriptDialect dialect);

} // namespace redoscope
