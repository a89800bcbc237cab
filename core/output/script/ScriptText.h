#pragma once

#include "core/output/script/SafeStatements.h"
#include "core/output/script/Script.h"

// All that a script says besides its statements.

namespace redoscope {

/// Any text as "--" comment lines, from which it cannot break out.
std::string commentLines(std::string_view text);

/// A list under a title, for a header. If `count` is more than there are items, a last line says how many are missing.
std::string headerSection(std::string_view title, const std::vector<std::string>& items, std::uint64_t count = 0);
/// Statements under a title, for the DBA to copy.
std::string headerCommands(std::string_view title, const std::vector<std::string>& statements);
/// On one line, in English.
std::string describeSelection(const Selection& selection);

/// What one kind of script says of itself, in whole lines.
struct HeaderTexts {
    std::string title;
    /// They follow the lines about the database, the logs and the dictionaries.
    std::string facts;
    /// It comes last.
    std::string closing;
};

/// The opening comment of any script. The planning gives the inputs and the container, but not the options.
std::string headerComment(const Planning& planning, const ScriptOptions& options, const ScriptReport& report,
                          const HeaderTexts& texts);
/// The commands that set the client up and check the database.
std::string sessionSetUp(const Planning& planning, const ScriptOptions& options);

/// For a redo or an undo: the opening comment, followed by the commands that set the client up and check the database.
std::string scriptHeader(const Planning& planning, const Selection& selection, const ScriptReport& report);
/// `nextPart` counts from 1, and is 0 after the last part.
std::string scriptFooter(const ScriptOptions& options, std::size_t nextPart);
std::string transactionComment(TransactionId unit, const Planning& planning);

/// Appends the statement with its terminator and, in the SQL*Plus dialect, with a check of its row count.
void appendRunnableText(std::string& text, const SafeStatement& statement, Scn scn, ScriptDialect dialect);

} // namespace redoscope
