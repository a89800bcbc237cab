#pragma once

#include "core/synthetic/LogFolder.h"
#include "core/synthetic/SyntheticLogs.h"
#include "core/synthetic/log/LogHeader.h"

namespace redoscope::synthetic {

/// Turns the blocks of finished logs into files: archived copies, and at the end the online groups.
class LogStore {
public:
    /// Without a folder the files stay in memory.
    LogStore(const Encoder& encoder, const DatabaseOptions& options, LogFolder* folder)
        : m_encoder(&encoder), m_options(&options), m_folder(folder) {}

    /// Archives the log, unless its header says that it is still open.
    void add(LogHeader header, ByteBuffer blocks);
    std::vector<LogFile> finish();

private:
    struct Group {
        LogHeader header;
        ByteBuffer blocks;
    };

    void overwriteGroup(const LogHeader& header, const ByteBuffer& blocks);
    void addOnlineLog(Group group);
    void fillWithStaleBlocks(Group& group, std::uint32_t size) const;
    void addFile(std::string name, LogState state, const LogHeader& header, ByteBuffer blocks);

    const Encoder* m_encoder;
    const DatabaseOptions* m_options;
    LogFolder* m_folder;
    std::map<std::uint16_t, Group> m_groups;
    std::vector<LogFile> m_files;
};

} // namespace redoscope::synthetic
