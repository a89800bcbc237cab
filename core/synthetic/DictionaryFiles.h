#pragma once

#include "core/synthetic/Schema.h"

namespace redoscope::synthetic {

struct TextFile {
    std::string name;
    std::string text;
};

/// The dictionary as OpenLogReplicator checkpoints: one for each container that has tables.
std::vector<TextFile> checkpointFiles(const Schema& schema);

/// LOGTAB.TXT and LOGCOL.TXT, in that order. They cannot tell containers apart, so they cover only one: by default
/// that of the first table.
std::vector<TextFile> myLogFiles(const Schema& schema, std::optional<ContainerId> container = {});

} // namespace redoscope::synthetic
