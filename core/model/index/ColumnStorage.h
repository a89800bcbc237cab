#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace redoscope {

/// The memory of a Column, whatever its cells are: chunks that double in size.
class ColumnStorage {
public:
    explicit ColumnStorage(std::size_t cellSize) : m_cellSize(cellSize) {}
    ColumnStorage(const ColumnStorage&) = delete;
    ColumnStorage& operator=(const ColumnStorage&) = delete;
    ~ColumnStorage();

    std::uint32_t size() const { return m_size.load(std::memory_order_acquire); }
    std::size_t cellSize() const { return m_cellSize; }

    /// All cells, in order.
    std::vector<std::span<const std::byte>> pieces() const;

    /// These are for an empty column that nobody reads yet.
    void copyFrom(const ColumnStorage& other);
    void takeFrom(ColumnStorage& other);

    /// Makes an empty column a view of cells that live elsewhere; it can no longer be written. Readers see them only
    /// after showBorrowed(), so that columns which refer to each other can all be made ready first.
    void borrow(std::span<const std::byte> cells);
    void showBorrowed() { setSize(static_cast<std::uint32_t>(m_capacity)); }

protected:
    struct Chunk {
        void* cells = nullptr;
        std::uint32_t firstRow = 0;
        std::uint32_t rows = 0;
    };

    Chunk chunkAround(std::uint32_t row) const {
        const std::size_t chunk = chunkOf(row + firstChunkSize);
        const auto rows = static_cast<std::uint32_t>(firstChunkSize << chunk);
        return {m_chunks[chunk], static_cast<std::uint32_t>(rows - firstChunkSize), rows};
    }

    template <typename Cell>
    Cell* addressOf(std::uint32_t row) const {
        const std::uint64_t shifted = row + firstChunkSize;
        const std::size_t chunk = chunkOf(shifted);
        return static_cast<Cell*>(m_chunks[chunk]) + (shifted - (firstChunkSize << chunk));
    }

    /// The row after the last, with memory behind it.
    std::uint32_t nextRow() {
        const std::uint32_t row = m_size.load(std::memory_order_relaxed);
        if (row == m_capacity) {
            grow();
        }
        return row;
    }

    void setSize(std::uint32_t rows) { m_size.store(rows, std::memory_order_release); }

private:
    static constexpr int firstChunkBits = 10;
    static constexpr std::uint64_t firstChunkSize = 1U << firstChunkBits;

    static std::size_t chunkOf(std::uint64_t shifted) {
        return static_cast<std::size_t>(std::bit_width(shifted)) - 1 - firstChunkBits;
    }

    /// Returns the new chunk.
    void* grow();

    /// Together just short of 2^32 cells, which leaves the highest row number free to mean "none".
    std::array<void*, 32 - firstChunkBits> m_chunks{};
    std::uint64_t m_capacity = 0;
    std::atomic<std::uint32_t> m_size = 0;
    std::size_t m_cellSize;
    bool m_borrowed = false;
};

} // namespace redoscope
