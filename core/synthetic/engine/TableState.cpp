#include "core/synthetic/engine/TableState.h"

#include "core/synthetic/engine/LobLayout.h"
#include "core/synthetic/lob/Locator.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t indexLeaves = 64;
constexpr std::size_t entriesPerLeaf = 400;
constexpr std::size_t smallestPiece = 32;

bool keyLeads(const TableSchema& table) {
    ColumnNumber expected = 0;
    return !table.key.empty() &&
           std::ranges::all_of(table.key, [&](ColumnNumber column) { return column == ++expected; });
}

void requireConsistency(const TableSchema& table) {
    const TableOptions& options = table.options;
    if (options.pieceBytes < smallestPiece || options.pieceBytes > blockDataBytes) {
        throw std::invalid_argument("a piece has 32 to 8000 bytes");
    }
    if (table.clusterKeyColumns() > table.columns.size()) {
        throw std::invalid_argument("the cluster key is longer than the table");
    }
    if (options.indexOrganized && (!options.cluster.empty() || options.encrypted || !keyLeads(table))) {
        throw std::invalid_argument("an index-organized table starts with its key, and is not clustered or encrypted");
    }
    if ((options.indexOrganized || options.compressed || options.encrypted) &&
        std::ranges::any_of(table.columns, &Column::isLob)) {
        throw std::invalid_argument("a table with LOBs is not index-organized, compressed or encrypted");
    }
}

} // namespace

TableState::TableState(TableSchema definition, Container& owner)
    : schema(std::move(definition)), container(&owner), segment(owner) {
    const TableOptions& options = schema.options;
    requireConsistency(schema);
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
    for (std::size_t i = 0; i < schema.columns.size(); ++i) {
        if (schema.columns[i].isLob()) {
            addLobSegment(static_cast<ColumnNumber>(i + 1));
        }
    }
    firstSchema = schema;
}

void TableState::addLobSegment(ColumnNumber column) {
    schema.lobSegments.emplace(column,
                               LobSegment{container->newObjectId(), container->newObjectId(), container->newBlocks(2)});
}

LobMap TableState::createLobs(std::vector<Cell>& values) const {
    LobMap lobs;
    for (const auto& [number, lobSegment] : schema.lobSegments) {
        if (Cell& value = values[number - 1]) {
            const Column& column = schema.columns[number - 1];
            LobVersion lob = newLob(column, *container);
            if (!value->empty()) {
                lob = nextLobVersion(lob, std::move(*value), column, *container);
            }
            value = encodeLocator(lob, column);
            lobs[number] = std::make_shared<const LobVersion>(std::move(lob));
        }
    }
    return lobs;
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

std::vector<Cell> TableState::contentOf(const StoredRow& row) const {
    std::vector<Cell> values = valuesOf(row);
    for (const auto& [column, lob] : row.lobs) {
        values[column - 1] = lob->content;
    }
    return values;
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
        result.push_back({rowIdOf(row), contentOf(row)});
    }
    return result;
}

} // namespace redoscope::synthetic
