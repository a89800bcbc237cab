#pragma once

#include "ui/views/case/Case.h"

// A case file is an SQLite database; docs/case-files.md has its tables. Any thread may call these.
namespace redoscope::ui {

/// Judges by the first bytes of the file.
bool looksLikeCaseFile(const QString& path);

Result<Case> readCaseFile(const QString& path);

/// The bytes of the file. Throws std::runtime_error.
QByteArray encodeCaseFile(const Case& content);

} // namespace redoscope::ui
