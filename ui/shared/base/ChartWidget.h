#pragma once

#include <QWidget>

namespace redoscope::ui {

/// A chart that paints itself: a series for each of 10,000 logs would be too slow. It follows the theme, takes the
/// keyboard, and explains what lies under the pointer.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    /// The tooltip for a point, as plain text; empty if nothing is drawn there.
    virtual QString detailsAt(const QPoint& point) const = 0;

    /// The font of scales and labels.
    static QFont smallFont();
    /// Paints the first of the texts that fits the area, centred in it.
    static void paintFittingLabel(QPainter& painter, const QRectF& area, const QStringList& texts);

protected:
    ChartWidget();

    virtual void paintChart(QPainter& painter) = 0;
    virtual bool isClickableAt(const QPoint& point) const = 0;
    /// A key with Ctrl or Alt is a command of the window, which a chart must leave alone.
    static bool isCommand(const QKeyEvent& event);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
};

} // namespace redoscope::ui
