#pragma once

#include "core/redo/vectors/Structure.h"
#include "core/types/LobLocator.h"

// The decode functions here throw DecodeError.

namespace redoscope {

/// Which LOB a 21.1 writes is not known. Each is filed under its block and under this address, which no LOB has.
constexpr Dba anyCachedLobBlock{1};

enum class LobAction : std::uint8_t { Unknown, Write, Trim, Erase };

/// 11.17 changes no block. It tells LogMiner of work on a LOB, and is there only with supplemental logging.
struct LobMarker {
    enum class Type : std::uint8_t { Begin = 1, End = 3, Row = 4 };

    Type type{};
    Xid xid;
    ObjectId object{};
    /// Only Begin and End markers name a column.
    ColumnNumber column = 0;
    /// Characters of a CLOB, bytes of a BLOB; for a trim, the new length. Begin may say 0 and leave it to End.
    std::uint32_t amount = 0;
    // Only a Begin marker has the next four.
    LobAction action = LobAction::Unknown;
    LobId lob{};
    /// Where the write begins in the LOB, from 1.
    std::uint32_t offset = 0;
    std::uint32_t pageSize = 0;
    /// Only a Row marker has it, and not while the row is not yet inserted.
    std::optional<RowId> rowId;
};

LobMarker decodeLobMarker(const DecodeContext& context, const Vector& vector);

/// What one vector puts into one block of a LOB segment.
struct LobBlockChange {
    Dba block{};
    /// Some changes name only their block.
    std::optional<LobId> lob;
    std::optional<Xid> xid;
    /// Only a BasicFile numbers its pages, from 0.
    std::optional<std::uint32_t> pageNumber;
    /// How many bytes of the value a block holds; 0 if not stated.
    std::uint32_t capacity = 0;
    /// Whether it replaces all that the block held.
    bool wholeImage = false;
    bool rollback = false;

    struct Fill {
        std::uint32_t offset = 0;
        Bytes data;
        /// If there is no data, this many zeros are written.
        std::uint32_t zeros = 0;
    };
    std::vector<Fill> fills;

    /// For the header block of a large SecureFile: extents from `firstExtent` on, and further blocks of the list.
    std::vector<LobExtent> extents;
    std::uint32_t firstExtent = 0;
    bool replacesExtents = false;
    std::vector<Dba> furtherHeaderBlocks;
};

/// 26.2 and 26.6 of a SecureFile, or the 19.1 of a BasicFile page.
LobBlockChange decodeLobBlock(const DecodeContext& context, const Vector& vector);

/// An entry of a BasicFile's index. The first entry of a LOB has its length.
struct LobIndexEntry {
    LobId lob{};
    std::uint32_t firstPage = 0;
    std::uint32_t fullPages = 0;
    std::uint16_t lastPageBytes = 0;
    /// The blocks of the pages from `firstPage` on; 0 where there is none.
    std::array<Dba, 8> blocks{};
};

/// Recognises the entry by the shape of its key, so it needs no dictionary. It does not throw.
std::optional<LobIndexEntry> findLobIndexEntry(const Vector& vector, Fields undoBody);

} // namespace redoscope
