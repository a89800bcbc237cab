#pragma once

#include "core/model/index/CellBytes.h"
#include "core/model/index/ColumnStorage.h"

#include <type_traits>
#include <utility>

namespace redoscope {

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

    /// Only while nobody reads.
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
