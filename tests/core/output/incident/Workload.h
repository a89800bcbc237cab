#pragma once

#include "core/synthetic/SeededRandom.h"
#include "tests/core/output/incident/Recorder.h"

namespace redoscope::test::incident {

enum class CascadeLogging : std::uint8_t { ParentFirst, ParentLast };

/// Draws statements for the tables as they are at the time. A statement may be empty, or break a constraint.
class Workload {
public:
    Workload(const History& history, std::uint64_t seed, CascadeLogging cascades);

    Statement insert(ShopTable table, int rows = 1);
    /// Brings back rows of a truncated table, some of them with new values.
    Statement reload(ShopTable table, const Rows& rows);
    /// Changes a row or two.
    Statement everydayWork();
    /// Changes many rows of a table.
    Statement accident();
    /// Comes near an earlier change: its row, its columns, its keys, its parents or its children.
    Statement workNear(const RowEvent& earlier);

private:
    /// A statement in the making, and the tables as it leaves them.
    struct Draft {
        Tables tables;
        Statement statement;

        void add(RowEvent event);
        void update(ShopTable table, RowNumber row, const std::map<std::size_t, Datum>& values,
                    std::optional<RowNumber> cause = {});
    };

    Draft draft() const { return {m_history->current, {}}; }
    bool exists(ShopTable table) const { return !m_history->columns[table].empty(); }
    std::vector<RowNumber> someRows(ShopTable table, int percent);
    Places plainColumns(ShopTable table) const;
    std::size_t movableKeyColumn(ShopTable table);

    Datum drawValue(ShopTable table, std::size_t column, RowNumber row);
    Datum drawText();
    Fields drawRow(ShopTable table);
    Statement insertRow(ShopTable table, Fields row);

    Statement update(ShopTable table, const std::vector<RowNumber>& rows, const Places& columns);
    Statement setValues(ShopTable table, RowNumber row, const Places& columns, const Fields& values) const;
    Statement remove(ShopTable table, const std::vector<RowNumber>& rows) const;
    void removeWithChildren(Draft& draft, ShopTable table, RowNumber row, std::optional<RowNumber> cause) const;
    void cascade(Draft& draft, ShopTable parent, RowNumber row, const Datum& key) const;
    Statement shiftKey(ShopTable table);
    Statement rotateKey(ShopTable table);
    std::vector<RowNumber> rowsWithMovableKey(ShopTable table, std::size_t column);

    Statement retakeKey(ShopTable table, const Fields& old);
    Statement addChild(ShopTable parent, RowNumber row, const Fields& values);
    Statement removeParent(ShopTable table, const Fields& child);

    const History* m_history;
    synthetic::SeededRandom m_random;
    CascadeLogging m_cascades;
    RowNumber m_lastRow = 0;
    std::array<int, shopTables.size()> m_lastKey{};
};

} // namespace redoscope::test::incident
