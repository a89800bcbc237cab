#pragma once

#include "core/index/CellBytes.h"
#include "core/index/ColumnStorage.h"

#include <type_traits>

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
    Cell* address(std::uint32_t row) const { return addressOf<Cell>(row); }
};

} // namespace redoscope
