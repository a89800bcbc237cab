#pragma once

#include "core/redo/log/LogFile.h"

namespace redoscope {

/// A log that keeps its headers when its file is reused or removed, so that it stays in the catalogue of an index that
/// refers to it. Its blocks come from whichever copy it was last given.
class PinnedLog {
public:
    /// Nothing if the file has changed since the headers were read. All that were made from `earlier` read from the
    /// new copy as well.
    static std::optional<PinnedLog> of(const LogFile& copy, const PinnedLog* earlier = nullptr);

    const LogFile& log() const { return m_log; }
    void readFrom(const LogFile& copy);

private:
    class Backing;
    class Source;

    LogFile m_log;
    std::shared_ptr<Backing> m_backing;
};

} // namespace redoscope
