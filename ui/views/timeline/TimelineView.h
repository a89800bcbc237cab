#pragma once

#include "ui/shared/base/ChartWidget.h"
#include "ui/shared/document/DataPlace.h"
#include "ui/shared/document/Focus.h"
#include "ui/views/timeline/TimelineGeometry.h"
#include "ui/views/timeline/TimelineModel.h"

namespace redoscope::ui {

/// A bar for each log, in lanes by thread and online group, above the database's activity. A drag narrows the lists to
/// a range and a click to a log; the wheel zooms. While the Data tab shows rows as of a point, both set that point.
class TimelineView : public ChartWidget {
    Q_OBJECT

public:
    explicit TimelineView(const Context& context);

    const TimelineScene& shown() const { return m_model.scene(); }
    TimelineGeometry places() const { return {shown(), size()}; }
    QRect areaOf(const TimelineLayout::Bar& bar) const { return places().areaOf(bar).toAlignedRect(); }
    QString detailsAt(const QPoint& point) const override;

    void setAxis(ActivityAxis::Kind kind) { m_model.setAxis(kind); }
    /// Zooms around the selection if that is in view. Negative steps zoom out.
    void zoomBy(int steps);
    /// Zooms to the range to which the lists are narrowed, or else to their log.
    void zoomToFilter();
    void showAll() { m_model.showSpan(shown().layout.whole); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintChart(QPainter& painter) override;
    bool isClickableAt(const QPoint& point) const override { return logAt(point) || !marksAt(point).empty(); }
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A mouse button that is down.
    struct Press {
        QPoint point;
        double position = 0;
        bool pans = false;
        bool moved = false;
    };

    std::optional<LogId> logAt(const QPoint& point) const;
    std::span<const ActivityMark> marksAt(const QPoint& point) const;
    QString markText(const ActivityMark& mark) const;
    Focus focusOf(const ActivityMark& mark) const;
    void zoom(double factor, double centre);
    void pan(double distance);
    void bringIntoView(double position);
    void click(const QPoint& point);
    void chooseNeighbour(int direction);
    void stepToMark(int direction);
    void clearNarrowing();
    void chooseRange(AxisSpan span);
    void chooseMark(const ActivityMark& mark);
    DataPlace::Point pointAt(double position) const;
    void setDataPoint(const DataPlace::Point& point);

    Context m_context;
    TimelineModel m_model;
    std::optional<Press> m_press;
    /// Where the context menu was opened.
    double m_menuPosition = 0;
};

} // namespace redoscope::ui
