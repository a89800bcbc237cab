#include "core/model/index/Column.h"

#include "core/base/io/BulkMemory.h"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

namespace redoscope {

ColumnStorage::~ColumnStorage() {
    for (std::size_t chunk = 0; !m_borrowed && chunk < m_chunks.size() && m_chunks[chunk] != nullptr; ++chunk) {
        releaseBulk(m_chunks[chunk], (firstChunkSize << chunk) * m_cellSize);
    }
}

std::vector<std::span<const std::byte>> ColumnStorage::pieces() const {
    std::vector<std::span<const std::byte>> found;
    for (std::uint64_t left = size(); left > 0;) {
        const std::uint64_t cells = std::min(left, firstChunkSize << found.size());
        found.emplace_back(static_cast<const std::byte*>(m_chunks[found.size()]), cells * m_cellSize);
        left -= cells;
    }
    return found;
}

void ColumnStorage::copyFrom(const ColumnStorage& other) {
    for (const auto piece : other.pieces()) {
        std::memcpy(grow(), piece.data(), piece.size());
    }
    setSize(other.size());
}

void ColumnStorage::takeFrom(ColumnStorage& other) {
    std::swap(m_chunks, other.m_chunks);
    std::swap(m_capacity, other.m_capacity);
    std::swap(m_borrowed, other.m_borrowed);
    setSize(other.m_size.exchange(0));
}

void ColumnStorage::borrow(std::span<const std::byte> cells) {
    m_borrowed = true;
    m_capacity = cells.size() / m_cellSize;
    std::uint64_t row = 0;
    for (std::size_t chunk = 0; row < m_capacity; ++chunk) {
        m_chunks.at(chunk) = const_cast<std::byte*>(cells.data()) + row * m_cellSize;
        row += firstChunkSize << chunk;
    }
}

void* ColumnStorage::grow() {
    const std::size_t chunk = chunkOf(m_capacity + firstChunkSize);
    const std::uint64_t cells = firstChunkSize << chunk;
    if (chunk >= m_chunks.size()) {
        throw std::bad_alloc();
    }
    void* memory = allocateBulk(cells * m_cellSize);
    m_chunks[chunk] = memory;
    m_capacity += cells;
    return memory;
}

} // namespace redoscope
