#pragma once

#include "core/sql/SafeStatements.h"

// All that a script says besides its statements.

namespace redoscope {

/// Any text as "--" comment lines, from which it cannot break out.
std::string commentLines(std::string_view text);

std::string scriptHeader(const Index& index, const Dictionary& dictionary, const Selection& selection,
                         const ScriptOptions& options, const ScriptReport& report);

std::string scriptFooter(const ScriptOptions& options);

std::string transactionComment(TransactionId transaction, const Index& index, const Dictionary& dictionary);

/// With its terminator, and in the SQL*Plus dialect with the check that it hits one row.
std::string runnableText(const SafeStatement& statement, const Change& change, ScriptDialect dialect);
void appendRunnableText(std::string& text, const SafeStatement& statement, const Change& change, ScriptDialect dialect);

} // namespace redoscope
