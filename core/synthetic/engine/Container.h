#pragma once

#include "core/synthetic/Schema.h"
#include "core/synthetic/engine/UndoSegments.h"

#include <map>

namespace redoscope::synthetic {

struct Cluster {
    DataObjectId dataObject{};
    Dba segmentHeader{};
    std::uint8_t tables = 0;
    /// Each key has a block to itself, with the key row in slot 0.
    std::map<ByteBuffer, Dba> keyBlocks;
};

/// A pluggable database, the root, or the whole of a database that is not multitenant.
class Container {
public:
    Container(ContainerSchema schema, const DatabaseOptions& options);

    const ContainerSchema& schema() const { return m_schema; }
    ContainerId id() const { return m_schema.id; }
    UndoSegments& undoSegments() { return m_undoSegments; }

    /// These create what they do not find.
    std::uint32_t userId(const std::string& name);
    Cluster& cluster(const std::string& name);

    ObjectId newObjectId() { return ObjectId{m_nextObjectId++}; }
    std::uint64_t newLobNumber() { return m_nextLobNumber++; }
    /// Returns the first of consecutive blocks.
    Dba newBlocks(std::size_t count = 1);

private:
    ContainerSchema m_schema;
    UndoSegments m_undoSegments;
    std::map<std::string, Cluster> m_clusters;
    std::uint32_t m_nextObjectId = 73001;
    std::uint64_t m_nextLobNumber = 0x106100;
    std::uint32_t m_nextBlock = 0x01000080;
};

constexpr Dba blockAfter(Dba first, std::size_t count) {
    return Dba{static_cast<std::uint32_t>(toNumber(first) + count)};
}

} // namespace redoscope::synthetic
