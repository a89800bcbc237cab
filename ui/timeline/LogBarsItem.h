#pragma once

#include "ui/timeline/TimelineLayout.h"

#include <QCoreApplication>
#include <QGraphicsItem>

#include <set>

class QChart;

namespace redoscope::ui {

/// Draws all bars and gaps into the plot area of a chart, which is too slow with a series for each of 10,000 logs.
class LogBarsItem : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(LogBarsItem)

public:
    struct Marker {
        LogId log{};
        double time = 0;
    };

    struct State {
        TimelineLayout layout;
        TimeSpan visible{0, 1};
        std::optional<LogId> chosen;
        std::optional<LogId> hovered;
        std::optional<Marker> marker;
        /// The logs in which a dictionary build does so.
        std::set<LogId> dictionaryBegins;
        std::set<LogId> dictionaryEnds;
    };

    /// The chart owns the item. The state has to outlive its painting.
    LogBarsItem(QChart& chart, const State& state);

    /// Call it when the state or the chart's size has changed.
    void refresh();

    QRectF areaOf(const TimelineLayout::Bar& bar) const;
    QRectF areaOf(const TimelineLayout::Gap& gap) const;
    double timeAt(double x) const;

    QRectF boundingRect() const override { return m_plot; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    double xOf(double time) const;
    QRectF areaOf(TimeSpan span, int firstLane, int lastLane) const;
    void paintBar(QPainter& painter, const TimelineLayout::Bar& bar, const QRectF& area) const;
    void paintDictionaryMarks(QPainter& painter, LogId log, const QRectF& area) const;
    void paintGap(QPainter& painter, const QRectF& area) const;
    void paintMarker(QPainter& painter, const Marker& marker) const;

    const QChart& m_chart;
    const State& m_state;
    QRectF m_plot;
};

} // namespace redoscope::ui
