#pragma once

#include "core/redo/log/LogFile.h"

namespace redoscope {

struct RecoveryHints {
    /// False for a compressed file, whose size() is a mere limit.
    bool sizeIsKnown = true;
    /// It may well be no log at all, and so is not searched far for redo.
    bool isBystander = false;
};

/// As openLog(), but it also reads a log that has lost its headers, or bytes from its middle. Nothing is written. A
/// sound log costs no more than with openLog(). One whose header was rebuilt needs placeAmongSiblings() next.
Result<LogFile> openAndRecoverLog(const std::shared_ptr<const ByteSource>& source, Problems& problems,
                                  const RecoveryHints& hints = {});

} // namespace redoscope
