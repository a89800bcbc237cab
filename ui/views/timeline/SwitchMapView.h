#pragma once

#include "core/analysis/statistics/SwitchMap.h"
#include "ui/shared/base/ChartWidget.h"
#include "ui/shared/document/Context.h"

namespace redoscope::ui {

/// Log switches by day and hour, as a heat map. A few days are rows with the counts written out; more are columns, so
/// that a year fits without scrolling. A click narrows the lists to an hour or a day.
class SwitchMapView : public ChartWidget {
    Q_OBJECT

public:
    /// The hour that stands for the whole day, where its name is.
    static constexpr int wholeDay = -1;

    struct Cell {
        int day = 0;
        int hour = 0;

        bool operator==(const Cell&) const = default;
    };

    explicit SwitchMapView(const Context& context);

    const SwitchMap& map() const { return m_map; }
    QRectF areaOf(Cell cell) const;
    QString detailsAt(const QPoint& point) const override;

protected:
    void paintChart(QPainter& painter) override;
    bool isClickableAt(const QPoint& point) const override { return cellAt(point).has_value(); }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grid;

    Grid grid() const;
    void takeLogs();
    std::optional<Cell> cellAt(const QPoint& point) const;
    AxisSpan spanOf(Cell cell) const;
    QString details(Cell cell) const;
    void paintCells(QPainter& painter, const Grid& cells) const;
    void paintNames(QPainter& painter, const Grid& cells) const;
    void paintLegend(QPainter& painter, const Grid& cells) const;
    void toggleFilter(Cell cell);
    void exportTable() const;

    Context m_context;
    SwitchMap m_map;
    /// The cell that the keyboard is on.
    Cell m_cursor;
};

} // namespace redoscope::ui
