#include "writer/engine/TableState.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::writer {
namespace {

constexpr std::size_t indexLeaves = 64;
constexpr std::size_t entriesPerLeaf = 400;
constexpr std::size_t smallestPiece = 32;

bool keyLeads(const TableSchema& table) {
    ColumnNumber expected = 0;
    return !table.key.empty() &&
           std::ranges::all_of(table.key, [&](ColumnNumber column) { return column == ++expected; });
}

} // namespace

TableState::TableState(TableSchema definition, Container& owner)
    : schema(std::move(definition)), container(&owner), segment(owner) {
    const TableOptions& options = schema.options;
    if (options.pieceBytes < smallestPiece || options.pieceBytes > blockDataBytes) {
        throw std::invalid_argument("a piece has 32 to 8000 bytes");
    }
    if (schema.clusterKeyColumns() > schema.columns.size()) {
        throw std::invalid_argument("the cluster key is longer than the table");
    }
    if (options.indexOrganized && (!options.cluster.empty() || options.encrypted || !keyLeads(schema))) {
        throw std::invalid_argument("an index-organized table starts with its key, and is not clustered or encrypted");
    }
    owner.userId(schema.owner);
    schema.container = owner.id();
    if (!options.cluster.empty()) {
        cluster = &owner.cluster(options.cluster);
        tableNumber = ++cluster->tables;
    }
    schema.objectId = options.objectId ? *options.objectId : owner.newObjectId();
    schema.dataObjectId = cluster != nullptr ? cluster->dataObject
                                             : options.dataObjectId.value_or(DataObjectId{toNumber(schema.objectId)});
    if (options.indexOrganized) {
        schema.dataObjectId = {};
    }
    segmentHeader = cluster != nullptr ? cluster->segmentHeader : owner.newBlocks();
    if (!schema.key.empty()) {
        schema.indexId = owner.newObjectId();
        indexHeader = owner.newBlocks(1 + indexLeaves);
    }
}

void TableState::place(StoredRow& row) {
    if (cluster != nullptr) {
        const auto [key, isNew] = cluster->keyBlocks.try_emplace(encodeIndexKey(row.separateKey));
        if (isNew) {
            key->second = container->newBlocks();
        }
        row.pieces.front().address = segment.allocateIn(key->second);
        return;
    }
    for (RowPiece& piece : row.pieces) {
        piece.address = segment.allocate(piece.storedSize());
    }
    row.link();
}

std::optional<RowId> TableState::rowIdOf(const StoredRow& row) const {
    return schema.options.indexOrganized ? std::nullopt : std::optional(RowId{schema.dataObjectId, row.address()});
}

std::vector<Cell> TableState::keyOf(const std::vector<Cell>& values) const {
    std::vector<Cell> key;
    key.reserve(schema.key.size());
    for (const ColumnNumber column : schema.key) {
        key.push_back(values[column - 1]);
    }
    return key;
}

IndexEntry TableState::indexEntry(std::uint64_t row) const {
    return {.index = schema.indexId.value(),
            .tablespace = userTablespace,
            .segmentHeader = indexHeader,
            .leaf = blockAfter(indexHeader, 1 + row / entriesPerLeaf % indexLeaves),
            .position = static_cast<std::uint16_t>(row % entriesPerLeaf)};
}

std::vector<LedgerRow> TableState::snapshot() const {
    std::vector<LedgerRow> result;
    result.reserve(rows.size());
    for (const auto& [number, row] : rows) {
        result.push_back({rowIdOf(row), valuesOf(row)});
    }
    return result;
}

} // namespace redoscope::writer
