#pragma once

#include "core/analysis/statistics/RedoVolume.h"

#include <QGraphicsView>

class QBarSet;
class QCategoryAxis;
class QChart;

namespace redoscope::ui {

/// Columns of redo over time. Where minutes outnumber the room, several share a column.
class MinuteChart : public QGraphicsView {
    Q_OBJECT

public:
    MinuteChart();

    /// Where the size of the redo is not known, the number of changes is charted.
    void setMinutes(const std::vector<VolumeShare>& minutes, bool bytes);
    /// Where in the viewport the tallest column is.
    QPoint peak() const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(RedoTime first, RedoTime last);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void regroup();
    void redraw();
    void labelAxes();
    std::optional<std::size_t> columnAt(const QPoint& point) const;
    RedoTime timeOf(std::size_t column, int secondsLater = 0) const;
    QString describe(std::size_t column) const;
    void point(std::optional<std::size_t> column);
    void choose();

    QChart* m_chart;
    QBarSet* m_bars;
    QCategoryAxis* m_times;
    QCategoryAxis* m_amounts;
    /// Minutes since 1970, with their amounts.
    std::vector<std::pair<std::int64_t, std::uint64_t>> m_minutes;
    bool m_bytes = true;
    std::int64_t m_firstMinute = 0;
    std::int64_t m_minutesPerColumn = 1;
    std::vector<std::uint64_t> m_columns;
    std::size_t m_tallest = 0;
    std::optional<std::size_t> m_pointed;
};

} // namespace redoscope::ui
