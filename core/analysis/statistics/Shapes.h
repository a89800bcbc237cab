#pragma once

#include "core/analysis/statistics/RedoVolume.h"
#include "core/model/changes/Names.h"

namespace redoscope {

/// What is left of a change without its values. Changes of one shape mostly come from one statement.
struct Shape {
    /// The name is empty for changes to no object.
    TableName table;
    Operation operation{};
    bool rollback = false;
    /// The columns that an update sets.
    std::string columns;

    std::string text() const;
    std::string condition() const;
    std::string conditionOnTable() const;
};

/// The shape of each selected change.
class Shapes {
public:
    static constexpr std::uint32_t notSelected = 0xFFFFFFFF;

    Shapes(const Inquiry& inquiry, ShapeDetail detail);

    /// A place in all(), or notSelected.
    std::uint32_t of(ChangeId change) const { return m_shapeOfChange[toNumber(change)]; }
    /// Two shapes can have the same text, as for two partitions of a table.
    const std::vector<Shape>& all() const { return m_shapes; }

private:
    std::vector<std::uint32_t> m_shapeOfChange;
    std::vector<Shape> m_shapes;
};

} // namespace redoscope
