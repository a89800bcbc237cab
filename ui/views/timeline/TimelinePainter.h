#pragma once

#include "ui/shared/theme/ColorRole.h"
#include "ui/views/timeline/TimelineGeometry.h"

#include <QCoreApplication>

class QPainter;

namespace redoscope::ui {

/// Draws a scene.
class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(TimelinePainter)

public:
    TimelinePainter(QPainter& painter, const TimelineScene& scene, const TimelineGeometry& geometry)
        : m_painter(painter), m_scene(scene), m_geometry(geometry) {}

    void paint() const;

private:
    /// One series of a strip. Layers are stacked.
    struct Layer {
        const ActivitySeries* series;
        ColorRole role;
    };

    enum class Growth : std::uint8_t { Up, Down };

    void paintAxis() const;
    void paintActivity(const ActivityProfile& activity) const;
    /// Returns the largest sum of a bin in view, which fills the strip.
    std::uint64_t paintBins(const QRectF& strip, Growth growth, const std::vector<Layer>& layers) const;
    void paintNames(const QRectF& strip, const QString& name, const QString& scale) const;
    void paintMarks() const;
    void paintRange(AxisSpan range) const;
    void paintMarker(const TimelineScene::Marker& marker) const;
    /// Paints the text on the axis, centred on `x`.
    void paintDataPoint(double position) const;
    void paintReadout(double x, const QString& text) const;

    QPainter& m_painter;
    const TimelineScene& m_scene;
    const TimelineGeometry& m_geometry;
};

} // namespace redoscope::ui
