#pragma once

#include "core/model/changes/Change.h"
#include "core/model/changes/RowAssembler.h"
#include "core/model/index/Index.h"
#include "core/model/mining/PieceReader.h"

#include <functional>

namespace redoscope {

/// A LOB outside its row, traced to the vectors that wrote it. It holds positions only, whatever the size.
struct LobPlan {
    struct Page {
        /// To be applied in this order; empty if the page is not in the logs.
        std::vector<LobBlockWrite> writes;
    };

    std::vector<Page> pages;
    /// The length of the content as it is stored, perhaps compressed; absent if the logs do not tell it.
    std::optional<std::uint64_t> storedLength;
    /// What the change's transaction did to the LOB.
    std::vector<LobEdit> edits;

    bool hasAllPages() const;
};

/// Gathers the content of LOBs that are stored outside their rows. One reader serves one thread.
class LobReader {
public:
    explicit LobReader(const Index& index) : m_index(index), m_vectors(index.catalogue()) {}

    /// Traces the old or the new value of a change.
    LobPlan trace(const Change& change, Side side, const LobLocator& locator);

    /// Traces the pages of a BasicFile as a LOB_WRITE left them.
    LobPlan traceEdit(const Change& change);

    /// Hands over the value a page at a time, so that its size does not matter; only a compressed one is gathered in
    /// memory first. False unless all of it was there: what has been handed over by then must not be used.
    bool stream(const LobPlan& plan, const LobLocator& locator, const std::function<void(Bytes)>& take);

    /// The bytes of an edit, if its pages are in the logs. The value itself need not be.
    std::optional<ByteBuffer> editedBytes(const LobPlan& plan, const LobEdit& edit, std::uint32_t bytesPerCharacter);

private:
    struct PageContent {
        ByteBuffer bytes;
        /// From where on the bytes are known; a fill can land on a page that was written before the logs.
        std::size_t knownFrom = 0;
        std::size_t capacity = 0;
    };

    LobPlan traceAt(ContainerId container, const LobLocator& locator, LobMoment moment);
    std::vector<Dba> secureFileBlocks(ContainerId container, const LobLocator& locator,
                                      const std::vector<LobEvent>& events, LobMoment moment);
    void traceBasicFile(ContainerId container, const LobLocator& locator, const std::vector<LobEvent>& events,
                        LobMoment moment, LobPlan& plan);
    std::optional<PageContent> readPage(const LobPlan::Page& page);
    LobBlockChange readWrite(const LobBlockWrite& write);

    const Index& m_index;
    PieceReader m_vectors;
};

} // namespace redoscope
