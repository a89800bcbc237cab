#pragma once

#include "core/base/io/ByteSource.h"
#include "core/base/io/FileSystem.h"

namespace redoscope {

namespace problems {
inline constexpr ProblemKind severalPackedFiles{"several-packed-files", Severity::Error,
                                                msg("holds several files; unpack it, and name the one to read")};
} // namespace problems

/// What to do with a zip or tar file that holds more than one. To find the second, a tar file may have to be unpacked.
enum class SeveralMembers : std::uint8_t { Refuse, TakeFirst };

/// The bytes of a file, unpacked if it is compressed or lies in a bundle. The path can be one that membersOrSelf()
/// gave. The size of the result may be a mere upper limit, so read until nothing more comes.
Result<std::shared_ptr<const ByteSource>> openUnpacked(const std::string& path, SeveralMembers several);

/// A zip or tar file with several files counts as a folder of them, each named BUNDLE::MEMBER. Any other file stands
/// for itself.
std::vector<FoundFile> membersOrSelf(const FoundFile& file);

/// The file on disk in which a path of membersOrSelf() lies; any other path as it is.
std::string fileHolding(const std::string& path);

} // namespace redoscope
