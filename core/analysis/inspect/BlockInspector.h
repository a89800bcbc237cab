#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "core/redo/log/LogFile.h"

namespace redoscope {

/// The header fields of one block, and what is wrong with it. `bytes` is short where the file is cut.
FieldTree inspectBlock(const LogFile& log, std::uint32_t number, Bytes bytes);

/// Reads the block first.
Result<FieldTree> inspectBlock(const LogFile& log, std::uint32_t number);

} // namespace redoscope
