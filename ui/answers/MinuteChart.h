#pragma once

#include "core/analysis/RedoVolume.h"

#include <QWidget>

namespace redoscope::ui {

/// Columns of redo over time. Where minutes outnumber the room, several share a column.
class MinuteChart : public QWidget {
    Q_OBJECT

public:
    MinuteChart();

    /// In order. Without bytes, changes are charted.
    void setMinutes(const std::vector<VolumeShare>& minutes, bool bytes);
    /// Where the tallest column is.
    QPoint peak() const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(RedoTime first, RedoTime last);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect plotArea() const;
    QRectF areaOf(std::size_t column) const;
    std::optional<std::size_t> columnAt(int x) const;
    RedoTime timeOf(std::size_t column, int secondsLater = 0) const;
    QString amountText(std::uint64_t amount) const;
    QString describe(std::size_t column) const;
    void regroup();
    void point(std::optional<std::size_t> column);
    void choose();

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
