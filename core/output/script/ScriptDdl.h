#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/output/script/Script.h"

namespace redoscope {

/// The DDL as whole commands of the dialect, or else why it cannot be run as it was, in English. `statement` is
/// its text with the passwords, and `loggedIn` the set in which the logs hold it: Unknown for an export.
tl::expected<std::string, std::string> runnableDdl(const NamedChange& change, std::string_view statement,
                                                   CharacterSetId loggedIn, const ScriptOptions& options);

} // namespace redoscope
