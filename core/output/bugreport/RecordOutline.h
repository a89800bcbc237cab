#pragma once

#include "core/redo/log/LogFile.h"
#include "core/redo/log/Record.h"

namespace redoscope {

/// How a record decodes, without any value: a line for each field with its place, and for each fault its cause.
std::vector<std::string> outlineOf(const Record& record, const LogFile& log);

} // namespace redoscope
