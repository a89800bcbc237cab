#include "core/synthetic/engine/LobLogger.h"

#include "core/synthetic/lob/Locator.h"

namespace redoscope::synthetic {
namespace {

// Small, so that a block takes several fills and a modest list several vectors.
constexpr std::size_t longestFill = 4096;
constexpr std::size_t extentsPerVector = 2;

} // namespace

LobLogger::LobLogger(Transaction& transaction, TableState& table, ColumnNumber column)
    : m_transaction(&transaction), m_encoder(&transaction.engine().encoder),
      m_column(&table.schema.columns[column - 1]), m_segment(&table.schema.lobSegments.at(column)),
      m_context{transaction.announce(), table.schema.objectId, column, m_segment->objectId,
                transaction.engine().logsSupplements()} {}

void LobLogger::log(const LobVersion* previous, const LobVersion& lob, const LobOperation& operation,
                    const LobRow& row) {
    const bool withMarkers = m_context.supplementalLogging && m_encoder->atLeast(Release::Oracle10);
    if (withMarkers) {
        writeAlone(addLobRowMarker, operation, row);
        writeAlone(addLobStartMarker, operation, lob);
    }
    for (std::size_t page = 0; page < lob.pages.size(); ++page) {
        const bool kept =
            previous != nullptr && page < previous->pages.size() && previous->pages[page] == lob.pages[page];
        if (!kept) {
            writePage(lob, page);
        }
    }
    if (lob.headerBlock) {
        writeHeaderBlock(lob);
    }
    if (!m_column->lob.secureFile) {
        updateIndex(previous, lob);
    }
    if (withMarkers) {
        writeAlone(addLobEndMarker, operation);
    }
}

void LobLogger::writePage(const LobVersion& lob, std::size_t page) {
    if (!m_column->lob.secureFile && m_column->lob.cachedBasicFile) {
        m_transaction->apply(writeCachedBasicFilePage(*m_encoder, m_context, lob, page));
    } else if (!m_column->lob.secureFile) {
        writeAlone(addBasicFilePage, lob, page);
    } else if (!m_column->lob.cached) {
        writeAlone(addSecureFileBlock, lob, page);
    } else {
        const std::size_t size = lob.page(page).size();
        for (std::size_t offset = 0; offset < size; offset += longestFill) {
            m_transaction->apply(
                fillSecureFileBlock(*m_encoder, m_context, lob, page, offset, std::min(longestFill, size - offset)));
        }
    }
}

void LobLogger::writeHeaderBlock(const LobVersion& lob) {
    const std::size_t extents = lob.extents().size();
    for (std::size_t first = 0; first < extents; first += extentsPerVector) {
        m_transaction->apply(
            listExtents(*m_encoder, m_context, lob, first, std::min(extentsPerVector, extents - first)));
    }
}

void LobLogger::updateIndex(const LobVersion* previous, const LobVersion& lob) {
    IndexEntry entry{.index = m_segment->indexId,
                     .tablespace = userTablespace,
                     .segmentHeader = m_segment->indexHeader,
                     .leaf = blockAfter(m_segment->indexHeader, 1)};
    const auto at = [&entry](const ByteBuffer& key, const ByteBuffer& data) -> const IndexEntry& {
        entry.key = key;
        entry.data = data;
        return entry;
    };
    // A new LOB starts empty, so the entry with its length is inserted first and updated afterwards.
    auto old = basicFileIndexEntries(
        previous != nullptr ? *previous : LobVersion{.id = lob.id, .pageSize = lob.pageSize}, *m_column);
    if (previous == nullptr) {
        for (const auto& [key, data] : old) {
            m_transaction->apply(insertIndexEntry(*m_encoder, at(key, data)));
        }
    }
    for (const auto& [key, data] : basicFileIndexEntries(lob, *m_column)) {
        const auto existing = old.extract(key);
        if (!existing) {
            m_transaction->apply(insertIndexEntry(*m_encoder, at(key, data)));
        } else if (existing.mapped() != data) {
            m_transaction->apply(updateIndexData(*m_encoder, at(key, existing.mapped()), data));
        }
    }
    for (const auto& [key, data] : old) {
        m_transaction->apply(deleteIndexEntry(*m_encoder, at(key, data)));
    }
}

} // namespace redoscope::synthetic
