#pragma once

#include "core/synthetic/lob/LobVersion.h"
#include "core/synthetic/vectors/BlockChange.h"

namespace redoscope::synthetic {

// The vectors that carry the data of a LOB.

/// Who writes to which LOB column.
struct LobContext {
    Xid xid;
    ObjectId table{};
    ColumnNumber column = 0;
    ObjectId segment{};
    bool supplementalLogging = false;
};

/// 19.1
void addBasicFilePage(RecordBody& record, const LobContext& context, const LobVersion& lob, std::size_t page);
/// 21.1. Its field is the bare page, since the layout is not known.
BlockChange writeCachedBasicFilePage(Encoder& encoder, const LobContext& context, const LobVersion& lob,
                                     std::size_t page);
/// 26.6
void addSecureFileBlock(RecordBody& record, const LobContext& context, const LobVersion& lob, std::size_t page);

/// 26.2, with `size` bytes of the page from `offset` on.
BlockChange fillSecureFileBlock(Encoder& encoder, const LobContext& context, const LobVersion& lob, std::size_t page,
                                std::size_t offset, std::size_t size);
/// 26.2 on the header block. The first extents start its list, and later ones are added to it.
BlockChange listExtents(Encoder& encoder, const LobContext& context, const LobVersion& lob, std::size_t first,
                        std::size_t count);

} // namespace redoscope::synthetic
