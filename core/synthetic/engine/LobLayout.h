#pragma once

#include "core/synthetic/engine/Container.h"
#include "core/synthetic/lob/LobVersion.h"

namespace redoscope::synthetic {

/// EMPTY_BLOB() or EMPTY_CLOB(), with an id of its own.
LobVersion newLob(const Column& column, Container& container);

/// Compresses the content if the column asks for it, and finds it a place: in the row, or in pages. Pages of the
/// previous version that still hold the right bytes are kept.
LobVersion nextLobVersion(const LobVersion& previous, ByteBuffer content, const Column& column, Container& container);

} // namespace redoscope::synthetic
