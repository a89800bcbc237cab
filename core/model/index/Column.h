#pragma once

#include "core/model/index/CellBytes.h"

#include <array>
#include <atomic>
#include <bit>
#include <span>
#include <type_traits>
#include <utility>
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

    /// These two fill an empty column that nobody reads yet.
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

/// A growing array that one thread writes while others read it, without locks. Its cells never move: it adds chunks
/// that double in size, and memory that is not yet written costs nothing.
template <typename Cell>
class Column : public ColumnStorage {
    static_assert(std::is_trivially_copyable_v<Cell>);

    /// Cells that fit a register can be changed after they were appended.
    static constexpr bool mutableCells = std::is_scalar_v<Cell>;

public:
    Column() : ColumnStorage(sizeof(Cell)) {}

    Cell operator[](std::uint32_t row) const { return load(address(row)); }

    /// For loops over many rows. It works out a row's chunk only when that is not the chunk of the row before.
    class Cursor {
    public:
        explicit Cursor(const Column& column) : m_column(&column) {}

        [[gnu::always_inline]] decltype(auto) operator[](std::uint32_t row) {
            if (row - m_chunk.firstRow >= m_chunk.rows) [[unlikely]] {
                m_chunk = m_column->chunkAround(row);
            }
            return load(static_cast<Cell*>(m_chunk.cells) + (row - m_chunk.firstRow));
        }

    private:
        const Column* m_column;
        Chunk m_chunk;
    };

    void set(std::uint32_t row, Cell cell)
        requires mutableCells
    {
        std::atomic_ref(*address(row)).store(cell, std::memory_order_release);
    }

    /// Returns the new row.
    std::uint32_t append(const Cell& cell) {
        const std::uint32_t row = nextRow();
        copyWithoutPadding(cell, address(row));
        setSize(row + 1);
        return row;
    }

    /// Changes every cell in place, so no other thread may be reading.
    template <typename Change>
    void rewrite(Change change) {
        for (std::uint32_t row = 0; row < size(); ++row) {
            change(*address(row));
        }
    }

private:
    static decltype(auto) load(Cell* cell) {
        if constexpr (mutableCells) {
            return std::atomic_ref(*cell).load(std::memory_order_acquire);
        } else {
            return std::as_const(*cell);
        }
    }

    Cell* address(std::uint32_t row) const { return addressOf<Cell>(row); }
};

} // namespace redoscope
