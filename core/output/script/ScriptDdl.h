#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/output/plan/ScriptOptions.h"

namespace redoscope {

/// The DDL as whole commands of the dialect, or else why it cannot be run as it was. `statement` is its text with the
/// passwords, and `loggedIn` the character set in which the logs hold it: Unknown for an export.
tl::expected<std::string, Message> runnableDdl(const NamedChange& change, std::string_view statement,
                                               CharacterSetId loggedIn, const ScriptOptions& options);

} // namespace redoscope
