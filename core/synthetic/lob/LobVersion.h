#pragma once

#include "core/synthetic/Schema.h"

#include <array>
#include <memory>

namespace redoscope::synthetic {

using LobId = std::array<std::uint8_t, 10>;

/// Consecutive blocks.
struct Extent {
    Dba first{};
    std::size_t blocks = 0;
};

/// A LOB as one write leaves it. Pages are never overwritten: a change moves those that it touches.
struct LobVersion {
    LobId id{};
    std::uint32_t version = 0;
    ByteBuffer content;
    /// Empty if the content is stored as it is.
    ByteBuffer compressed;
    /// The compressed form is a series of units, not one stream.
    bool inUnits = false;

    /// None if the value is in the row.
    std::vector<Dba> pages;
    std::size_t pageSize = 0;
    /// Holds the extent list in place of the locator.
    std::optional<Dba> headerBlock;

    Bytes stored() const { return compressed.empty() ? content : compressed; }
    Bytes page(std::size_t number) const;
    std::vector<Extent> extents() const;
};

/// The LOB columns of a row that are not NULL.
using LobMap = std::map<ColumnNumber, std::shared_ptr<const LobVersion>>;

/// What DBMS_LOB counts in: bytes, or the UTF-16 units of a CLOB.
inline std::size_t lobUnitSize(const Column& column) {
    return column.type == DataType::Clob ? 2 : 1;
}

} // namespace redoscope::synthetic
