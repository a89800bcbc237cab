#pragma once

#include "core/model/import/ImportOptions.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/index/ChangeSource.h"

namespace redoscope {

// An import goes through the subfolders in turn: `text` cuts the file into fields, `rows` reads and orders the rows of
// the view, `changes` assembles changes and transactions with the parser in `statements`, and `source` serves them.

/// Whether the file is an export of V$LOGMNR_CONTENTS, judging by its first bytes.
bool looksLikeExport(const std::string& path);

/// Reads the whole export. If it cannot be used, its catalogue has no threads, and its problems say why.
SharedSource importExport(const std::string& path, const ImportOptions& options = {},
                          OpenQuestions questions = OpenQuestions::Fail);

/// The redo logs among these files and folders; or, if there are none, the export among them.
SharedSource openLogsOrExport(const std::vector<std::string>& paths, const HistoryChoice& choice = {},
                              const ImportOptions& options = {}, OpenQuestions questions = OpenQuestions::Fail);

/// Scripts for SQL*Plus and disql that export all the columns we use. Neither has been run on a database yet.
std::string_view sqlPlusExportScript();
std::string_view disqlExportScript();

} // namespace redoscope
