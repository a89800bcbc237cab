#pragma once

#include "ui/views/timeline/TimelineGeometry.h"

#include <QCoreApplication>

class QPainter;

namespace redoscope::ui {

/// Draws the lanes of the timeline, with their logs and gaps.
class LogBarsPainter {
    Q_DECLARE_TR_FUNCTIONS(LogBarsPainter)

public:
    LogBarsPainter(const TimelineScene& scene, const TimelineGeometry& geometry)
        : m_scene(scene), m_geometry(geometry) {}

    void paint(QPainter& painter) const;

private:
    void paintLaneNames(QPainter& painter) const;
    void paintBar(QPainter& painter, const TimelineLayout::Bar& bar, const QRectF& area) const;
    void paintDictionaryMarks(QPainter& painter, LogId log, const QRectF& area) const;
    static void paintGap(QPainter& painter, const QRectF& area);

    const TimelineScene& m_scene;
    const TimelineGeometry& m_geometry;
};

} // namespace redoscope::ui
