#pragma once

#include "core/redo/log/LogFile.h"

namespace redoscope {

struct RecoveryHints {
    /// False for a compressed file, whose size() is a mere limit.
    bool sizeIsKnown = true;
    /// A file that was only found in a folder may well be no log, so it is not searched far for redo.
    bool isInFolder = false;
};

/// As openLog(), but it also reads a log that has lost its headers, or bytes from its middle. Nothing is written. A
/// sound log costs no more than with openLog(). One whose header was rebuilt needs placeAmongSiblings() next.
Result<LogFile> openAndRecoverLog(const std::shared_ptr<const ByteSource>& source, Problems& problems,
                                  const RecoveryHints& hints = {});

/// Gives each log whose header was rebuilt the database, thread and version of a copy of it, or of the log before or
/// after it, if exactly one thread of the set has room for it. Whatever comes of that is added to `problems`.
void placeAmongSiblings(std::vector<LogFile>& logs, Problems& problems);

} // namespace redoscope
