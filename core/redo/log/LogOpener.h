#pragma once

#include "core/base/io/ArchiveReader.h"
#include "core/base/io/FileSystem.h"
#include "core/redo/log/LogFile.h"

#include <map>

namespace redoscope {

/// A log in a bundle is named like logs.tar::1_16.arc. This gives the path of the file on disk; for any other name,
/// that name.
std::string fileOnDisk(const std::string& name);

bool isNamedLikeLog(std::string_view path);

/// Whether the file is a log, or has one packed into it.
bool holdsLogs(const std::string& path);

/// Finds the logs in files that may be compressed, or bundles, or both.
class LogOpener {
public:
    /// A file, or a member of a bundle, and what became of it. A member counts as found in a folder.
    struct Opened {
        FoundFile file;
        Result<LogFile> log;
    };

    /// Faults that leave a log usable go to `problems`.
    explicit LogOpener(Problems& problems, HeaderRecovery recovery = HeaderRecovery::On)
        : m_problems(problems), m_recovery(recovery) {}

    /// The path can also name one member.
    std::vector<Opened> open(const FoundFile& file);

private:
    void look(const FoundFile& file, const std::shared_ptr<const ByteSource>& source, int depth, bool sizeIsKnown);
    Result<LogFile> openPlain(const FoundFile& file, const std::shared_ptr<const ByteSource>& source, bool sizeIsKnown);
    void lookIntoBundle(const FoundFile& file, const std::shared_ptr<const ByteSource>& bundle, Packing packing,
                        int depth);

    /// A compressed tar file has its checksum behind the last member and its padding.
    void checkEndOf(const ByteSource& bundle, std::uint64_t position);
    /// What is wrong if the file on disk would unpack to that many bytes.
    Result<void> checkUnpackedSize(const std::string& name, std::uint64_t size) const;

    Problems& m_problems;
    HeaderRecovery m_recovery;
    /// The most bytes that the file being opened may unpack to.
    std::uint64_t m_mostUnpacked = 0;
    std::vector<Opened> m_opened;
    /// The members of each bundle, kept so that naming many of them opens it only once.
    std::map<std::string, std::vector<Opened>> m_bundles;
};

} // namespace redoscope
