#include "ui/views/timeline/TimelineGeometry.h"

#include "ui/shared/base/ChartWidget.h"
#include "ui/views/timeline/TimeTicks.h"
#include "ui/views/timeline/TimelinePainter.h"
#include "ui/views/timeline/TimelineText.h"

#include <QFontMetrics>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr double tallestBar = 24;
constexpr double narrowestBin = 3;
constexpr double gutterPadding = 6;

} // namespace

TimelineGeometry::TimelineGeometry(const TimelineScene& scene, QSize size) : m_scene(scene), m_width(size.width()) {
    const QFontMetrics metrics(ChartWidget::smallFont());
    const double line = metrics.height();
    const double laneCount = std::max(1.0, static_cast<double>(scene.layout.lanes.size()));
    const double room = std::max(size.height() - 2 * line - 6, line);
    const double lanesHeight = std::floor(std::min(room * 0.5, laneCount * (tallestBar + 4)));
    m_namesEachLane = lanesHeight / laneCount >= metrics.capHeight() + 4;

    int widestName = metrics.horizontalAdvance(TimelinePainter::tr("Rollbacks"));
    for (const TimelineLayout::Lane& lane : scene.layout.lanes) {
        widestName = std::max(widestName, metrics.horizontalAdvance(nameOf(lane)));
    }
    const double left = widestName + 2 * gutterPadding + 2;
    const double scale = metrics.horizontalAdvance(TimelinePainter::tr("max %1").arg("00.0 MiB/s")) + gutterPadding;
    double top = 3;
    const auto nextStrip = [&](double height) {
        const QRectF strip(left, top, std::max(m_width - left - scale, 1.0), std::floor(height));
        top = strip.bottom();
        return strip;
    };
    const double charts = room - lanesHeight;
    lanes = nextStrip(lanesHeight);
    marks = nextStrip(line);
    redo = nextStrip(charts * 0.44);
    commits = nextStrip(charts * 0.33);
    rollbacks = nextStrip(charts * 0.23);
    axis = nextStrip(size.height() - top);
    plot = lanes | rollbacks;
}

double TimelineGeometry::xOf(double position) const {
    const double share = (position - m_scene.visible.begin) / m_scene.visible.length();
    return plot.left() + std::clamp(share, -1.0, 2.0) * plot.width();
}

double TimelineGeometry::positionAt(double x) const {
    return m_scene.visible.begin + (x - plot.left()) / plot.width() * m_scene.visible.length();
}

QRectF TimelineGeometry::leftOf(const QRectF& strip) const {
    return {0, strip.top(), plot.left() - gutterPadding, strip.height()};
}

QRectF TimelineGeometry::rightOf(const QRectF& strip) const {
    return {QPointF(plot.right() + gutterPadding, strip.top()), QPointF(m_width, strip.bottom())};
}

QString TimelineGeometry::nameOf(const TimelineLayout::Lane& lane) const {
    const auto& all = m_scene.layout.lanes;
    return TimelineText::lane(m_namesEachLane ? lane : TimelineLayout::Lane{lane.thread},
                              all.front().thread != all.back().thread);
}

QRectF TimelineGeometry::lanesArea(int first, int last) const {
    const double height = lanes.height() / static_cast<double>(m_scene.layout.lanes.size());
    return {lanes.left(), lanes.top() + first * height, lanes.width(), (last - first + 1) * height};
}

QRectF TimelineGeometry::areaOf(AxisSpan span, int firstLane, int lastLane) const {
    QRectF area = lanesArea(firstLane, lastLane);
    area.setLeft(xOf(span.begin));
    area.setWidth(std::max(xOf(span.end) - area.left(), narrowestBar));
    return area & lanes;
}

QRectF TimelineGeometry::areaOf(const TimelineLayout::Bar& bar) const {
    const QRectF lane = areaOf(bar.span, bar.lane, bar.lane);
    const double inset = (lane.height() - std::min(lane.height() * 0.88, tallestBar)) / 2;
    return lane.adjusted(0, inset, 0, -inset);
}

QRectF TimelineGeometry::areaOf(const TimelineLayout::Gap& gap) const {
    return areaOf(gap.span, gap.firstLane, gap.lastLane);
}

double TimelineGeometry::binLength() const {
    return roundStep(m_scene.axis, m_scene.visible.length() * narrowestBin / plot.width());
}

AxisSpan TimelineGeometry::binAt(double position) const {
    const double length = binLength();
    const double begin = std::floor(position / length) * length;
    return {begin, begin + length};
}

std::span<const ActivityMark> TimelineGeometry::marksBetween(double left, double right) const {
    if (!m_scene.activity) {
        return {};
    }
    const auto& all = m_scene.activity->marks;
    return {std::ranges::lower_bound(all, positionAt(left), {}, &ActivityMark::position),
            std::ranges::upper_bound(all, positionAt(right), {}, &ActivityMark::position)};
}

} // namespace redoscope::ui
