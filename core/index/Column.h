#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <type_traits>

namespace redoscope {

/// A growing array that one thread writes while others read it, without locks. Its cells never move: it adds chunks
/// that double in size, and memory that is not yet written costs nothing.
template <typename Cell>
class Column {
    static_assert(std::is_trivially_copyable_v<Cell>);

    /// Cells that fit a register can be changed after they were appended.
    static constexpr bool mutableCells = std::is_scalar_v<Cell>;

public:
    Column() = default;
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;

    ~Column() {
        for (Cell* chunk : m_chunks) {
            std::free(chunk);
        }
    }

    std::uint32_t size() const { return m_size.load(std::memory_order_acquire); }

    Cell operator[](std::uint32_t row) const {
        if constexpr (mutableCells) {
            return std::atomic_ref(*address(row)).load(std::memory_order_acquire);
        } else {
            return *address(row);
        }
    }

    void set(std::uint32_t row, Cell cell)
        requires mutableCells
    {
        std::atomic_ref(*address(row)).store(cell, std::memory_order_release);
    }

    /// Returns the new row.
    std::uint32_t append(const Cell& cell) {
        const std::uint32_t row = m_size.load(std::memory_order_relaxed);
        if (row == m_capacity) {
            grow();
        }
        std::memcpy(static_cast<void*>(address(row)), &cell, sizeof cell);
        m_size.store(row + 1, std::memory_order_release);
        return row;
    }

private:
    static constexpr int firstChunkBits = 10;
    static constexpr std::uint64_t firstChunkSize = 1U << firstChunkBits;

    static std::size_t chunkOf(std::uint64_t shifted) {
        return static_cast<std::size_t>(std::bit_width(shifted)) - 1 - firstChunkBits;
    }

    Cell* address(std::uint32_t row) const {
        const std::uint64_t shifted = row + firstChunkSize;
        const std::size_t chunk = chunkOf(shifted);
        return m_chunks[chunk] + (shifted - (firstChunkSize << chunk));
    }

    void grow() {
        const std::size_t chunk = chunkOf(m_capacity + firstChunkSize);
        const std::uint64_t cells = firstChunkSize << chunk;
        void* memory = chunk < m_chunks.size() ? std::malloc(cells * sizeof(Cell)) : nullptr;
        if (memory == nullptr) {
            throw std::bad_alloc();
        }
        m_chunks[chunk] = static_cast<Cell*>(memory);
        m_capacity += cells;
    }

    /// Together just short of 2^32 cells, which leaves the highest row number free to mean "none".
    std::array<Cell*, 32 - firstChunkBits> m_chunks{};
    std::uint64_t m_capacity = 0;
    std::atomic<std::uint32_t> m_size = 0;
};

} // namespace redoscope
