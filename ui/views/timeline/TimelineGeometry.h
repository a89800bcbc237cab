#pragma once

#include "ui/views/timeline/TimelineScene.h"

#include <QRectF>
#include <QString>

#include <span>

namespace redoscope::ui {

/// Where the parts of a scene lie in a widget of some size. From the top: lanes, marks, redo, commits, rollbacks, axis.
class TimelineGeometry {
public:
    /// A log can last less than a second, and still has to be seen and clicked.
    static constexpr double narrowestBar = 4;

    TimelineGeometry(const TimelineScene& scene, QSize size);

    /// All strips above the axis.
    QRectF plot;
    QRectF lanes;
    QRectF marks;
    QRectF redo;
    QRectF commits;
    QRectF rollbacks;
    QRectF axis;

    /// The result is clamped to near the widget, however far out of view the position is.
    double xOf(double position) const;
    double positionAt(double x) const;
    /// The room for a strip's name, and for its scale.
    QRectF leftOf(const QRectF& strip) const;
    QRectF rightOf(const QRectF& strip) const;

    /// Otherwise only threads have names.
    bool namesEachLane() const { return m_namesEachLane; }
    QString nameOf(const TimelineLayout::Lane& lane) const;
    QRectF lanesArea(int first, int last) const;
    /// These give an empty area for what is out of view.
    QRectF areaOf(const TimelineLayout::Bar& bar) const;
    QRectF areaOf(const TimelineLayout::Gap& gap) const;

    /// Activity is summed in bins of a round length, a few pixels wide.
    double binLength() const;
    AxisSpan binAt(double position) const;
    /// The marks that lie between two x coordinates.
    std::span<const ActivityMark> marksBetween(double left, double right) const;

private:
    QRectF areaOf(AxisSpan span, int firstLane, int lastLane) const;

    const TimelineScene& m_scene;
    double m_width;
    bool m_namesEachLane = true;
};

} // namespace redoscope::ui
