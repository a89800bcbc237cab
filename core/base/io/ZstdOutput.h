#pragma once

#include "core/base/io/OutputFile.h"

namespace redoscope {

/// Compresses into `target`, which has to outlive it. Its finish() ends the frame, and finishes the target.
std::unique_ptr<Output> zstdOutput(Output& target, std::string name);

} // namespace redoscope
