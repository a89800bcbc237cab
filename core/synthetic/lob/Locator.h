#pragma once

#include "core/synthetic/lob/LobVersion.h"

namespace redoscope::synthetic {

/// What the row stores for the LOB.
ByteBuffer encodeLocator(const LobVersion& lob, const Column& column);

/// The entries of a BasicFile's LOB index, from key to data: the pages that its locator does not list.
std::map<ByteBuffer, ByteBuffer> basicFileIndexEntries(const LobVersion& lob, const Column& column);

} // namespace redoscope::synthetic
