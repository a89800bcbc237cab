#pragma once

#include "ui/document/Context.h"
#include "ui/timeline/LogBarsItem.h"

#include <QGraphicsView>

class QCategoryAxis;

namespace redoscope::ui {

/// A bar for each log, in lanes by thread and online group. A click narrows the lists to a log; the wheel zooms.
class TimelineView : public QGraphicsView {
    Q_OBJECT

public:
    explicit TimelineView(const Context& context);

    const LogBarsItem::State& shown() const { return m_shown; }
    /// In the viewport.
    QRect areaOf(const TimelineLayout::Bar& bar) const;
    /// Plain text about what is there; empty if nothing is.
    QString detailsAt(const QPoint& point) const;

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    void labelAxes();
    void applyTheme();
    void followState();
    void markDictionaryBuilds();
    void showSpan(TimeSpan span);
    void zoom(double factor, double centre);
    void chooseNeighbour(int direction);
    void setHovered(std::optional<LogId> log);
    std::optional<LogId> logAt(const QPoint& point) const;

    Context m_context;
    LogBarsItem::State m_shown;
    QChart* m_chart;
    QCategoryAxis* m_timeAxis;
    QCategoryAxis* m_laneAxis;
    LogBarsItem* m_bars;
};

} // namespace redoscope::ui
