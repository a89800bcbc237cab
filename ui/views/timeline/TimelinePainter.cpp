#include "ui/views/timeline/TimelinePainter.h"

#include "ui/shared/base/ChartWidget.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/timeline/LogBarsPainter.h"
#include "ui/views/timeline/TimeTicks.h"
#include "ui/views/timeline/TimelineText.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {

void TimelinePainter::paint() const {
    m_painter.setFont(ChartWidget::smallFont());
    paintAxis();
    if (m_scene.activity) {
        paintActivity(*m_scene.activity);
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintMarks();
    LogBarsPainter(m_scene, m_geometry).paint(m_painter);
    m_painter.setFont(ChartWidget::smallFont());
    if (const auto& range = m_scene.dragged ? m_scene.dragged : m_scene.range) {
        paintRange(*range);
    }
    if (m_scene.marker) {
        paintMarker(*m_scene.marker);
    }
    if (m_scene.dataPoint) {
        paintDataPoint(*m_scene.dataPoint);
    }
    if (m_scene.dragged) {
        paintReadout(m_geometry.xOf(m_scene.dragged->centre()), TimelineText::span(m_scene.axis, *m_scene.dragged));
    } else if (m_scene.pointer) {
        const double x = std::round(m_geometry.xOf(*m_scene.pointer));
        m_painter.fillRect(QRectF(x, m_geometry.plot.top(), 1, m_geometry.plot.height()), tint(ColorRole::Muted, 0.6F));
        paintReadout(x, TimelineText::position(m_scene.axis, *m_scene.pointer));
    }
}

void TimelinePainter::paintAxis() const {
    const QRectF& plot = m_geometry.plot;
    const QRectF& axis = m_geometry.axis;
    const AxisSpan visible = m_scene.visible;
    const QString specimen = m_scene.axis.isTime() ? "00-00 00:00" : scnText(m_scene.axis.scnAt(visible.end));
    const int most = static_cast<int>(plot.width()) / m_painter.fontMetrics().horizontalAdvance(specimen + "000");
    m_painter.setPen(color(ColorRole::Muted));
    for (const TimeTick& tick :
         m_scene.axis.isTime() ? timeTicks(visible, most) : scnTicks(m_scene.axis, visible, most)) {
        const double x = std::round(m_geometry.xOf(tick.position));
        m_painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), tint(ColorRole::Border, 0.5F));
        if (x + m_painter.fontMetrics().horizontalAdvance(tick.label) / 2.0 < m_geometry.rightOf(axis).left() - 2) {
            m_painter.drawText(QRectF(x, axis.top(), 1, axis.height()), Qt::AlignCenter | Qt::TextDontClip, tick.label);
        }
    }
    // This mark stands in for a scroll bar, for which there is no room.
    if (const AxisSpan whole = m_scene.layout.whole; visible != whole) {
        const double scale = plot.width() / whole.length();
        m_painter.fillRect(QRectF(plot.left(), axis.bottom() - 2, plot.width(), 2), tint(ColorRole::Border, 0.6F));
        m_painter.fillRect(QRectF(plot.left() + (visible.begin - whole.begin) * scale, axis.bottom() - 2,
                                  std::max(visible.length() * scale, 6.0), 2),
                           color(ColorRole::Accent));
    }
}

void TimelinePainter::paintActivity(const ActivityProfile& activity) const {
    const double bin = m_geometry.binLength();
    const auto upTo = [](std::uint64_t peak, const QString& text) {
        return peak > 0 ? tr("max %1").arg(text) : QString();
    };

    const std::uint64_t redo = paintBins(m_geometry.redo, Growth::Up, {{&activity.redoBytes, ColorRole::Accent}});
    paintNames(m_geometry.redo, tr("Redo"), upTo(redo, TimelineText::redoRate(m_scene.axis, redo, bin)));
    const std::uint64_t commits = paintBins(m_geometry.commits, Growth::Up, {{&activity.commits, ColorRole::Good}});
    paintNames(m_geometry.commits, tr("Commits"), upTo(commits, countText(commits)));
    const std::uint64_t rollbacks =
        paintBins(m_geometry.rollbacks, Growth::Down,
                  {{&activity.rollbacks, ColorRole::Error}, {&activity.partialRollbacks, ColorRole::Warning}});
    paintNames(m_geometry.rollbacks, tr("Rollbacks"), upTo(rollbacks, countText(rollbacks)));
    paintNames(m_geometry.axis, {}, tr("bar: %1").arg(TimelineText::length(m_scene.axis, bin)));
}

std::uint64_t TimelinePainter::paintBins(const QRectF& strip, Growth growth, const std::vector<Layer>& layers) const {
    const AxisSpan first = m_geometry.binAt(m_scene.visible.begin);
    const double length = m_geometry.binLength();
    const auto count = static_cast<int>(std::ceil((m_scene.visible.end - first.begin) / length));
    const auto binOf = [&](int place) { return AxisSpan{first.begin + place * length, first.end + place * length}; };
    std::uint64_t peak = 0;
    for (int place = 0; place < count; ++place) {
        std::uint64_t sum = 0;
        for (const Layer& layer : layers) {
            sum += layer.series->sum(binOf(place));
        }
        peak = std::max(peak, sum);
    }
    if (growth == Growth::Up) {
        m_painter.fillRect(QRectF(strip.left(), strip.bottom() - 1, strip.width(), 1), color(ColorRole::Border));
    }
    const double direction = growth == Growth::Up ? -1 : 1;
    for (int place = 0; place < count; ++place) {
        const double left = std::round(m_geometry.xOf(binOf(place).begin));
        const double width = std::round(m_geometry.xOf(binOf(place).end)) - left - 1;
        double base = growth == Growth::Up ? strip.bottom() - 1 : strip.top();
        for (const Layer& layer : layers) {
            if (const std::uint64_t sum = layer.series->sum(binOf(place)); sum > 0) {
                // Rounded up, so that a single commit still shows beside a million.
                const double height =
                    std::ceil((strip.height() - 3) * static_cast<double>(sum) / static_cast<double>(peak));
                m_painter.fillRect(QRectF(left, base, width, direction * height).normalized() & strip,
                                   tint(layer.role, 0.75F));
                base += direction * height;
            }
        }
    }
    return peak;
}

void TimelinePainter::paintNames(const QRectF& strip, const QString& name, const QString& scale) const {
    m_painter.setPen(color(ColorRole::Muted));
    m_painter.drawText(m_geometry.leftOf(strip), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, name);
    m_painter.drawText(m_geometry.rightOf(strip), Qt::AlignVCenter | Qt::TextDontClip, scale);
}

void TimelinePainter::paintMarks() const {
    const QRectF& strip = m_geometry.marks;
    const auto marks = m_geometry.marksBetween(strip.left(), strip.right());
    const auto ddl = static_cast<std::uint64_t>(std::ranges::count_if(marks, &ActivityMark::isDdl));
    paintNames(strip, tr("Events"), ddl > 0 ? tr("%1 DDL").arg(countText(ddl)) : QString());
    const double y = std::round(strip.center().y());
    const double reach = std::floor(strip.height() * 0.36);
    // Problems come last, so that no DDL hides them.
    for (const bool drawsDdl : {true, false}) {
        double lastX = -reach;
        for (const ActivityMark& mark : marks) {
            const double x = std::round(m_geometry.xOf(mark.position));
            if (mark.isDdl() != drawsDdl || x - lastX < 2) {
                continue;
            }
            lastX = x;
            if (drawsDdl) {
                m_painter.setPen(QPen(color(ColorRole::Base), 0.8));
                m_painter.setBrush(color(ColorRole::Ddl));
                m_painter.drawPolygon(QPolygonF({{x, y - reach}, {x + reach, y}, {x, y + reach}, {x - reach, y}}));
            } else {
                const QRect area = QRectF(x - strip.height() / 2, strip.top(), strip.height(), strip.height()).toRect();
                m_painter.fillRect(QRectF(x, m_geometry.lanes.top(), 1, m_geometry.lanes.height()),
                                   color(ColorRole::Error));
                themedIcon("warning", ColorRole::Error).paint(&m_painter, area);
            }
        }
    }
}

void TimelinePainter::paintRange(AxisSpan range) const {
    const QRectF& plot = m_geometry.plot;
    const double left = std::round(m_geometry.xOf(range.begin));
    const double right = std::max(std::round(m_geometry.xOf(range.end)), left + 2);
    QColor veil = color(ColorRole::Window);
    veil.setAlphaF(0.68F);
    for (const auto& [from, to] : {std::pair(plot.left(), left), std::pair(right, plot.right())}) {
        if (from < to) {
            m_painter.fillRect(QRectF(from, plot.top(), to - from, plot.height()) & plot, veil);
        }
    }
    for (const double x : {left, right - 1}) {
        m_painter.fillRect(QRectF(x, plot.top(), 1, plot.height()) & plot, color(ColorRole::Accent));
    }
}

void TimelinePainter::paintMarker(const TimelineScene::Marker& marker) const {
    const QRectF& plot = m_geometry.plot;
    const double x = m_geometry.xOf(marker.position);
    if (x < plot.left() || x > plot.right()) {
        return;
    }
    m_painter.setPen(QPen(color(ColorRole::OldValue), 1.5));
    m_painter.setBrush(color(ColorRole::OldValue));
    m_painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
    if (const TimelineLayout::Bar* bar = m_scene.layout.barOf(marker.log)) {
        const double y = m_geometry.lanesArea(bar->lane, bar->lane).bottom() - 2;
        m_painter.drawPolygon(QPolygonF({{x, y - 3}, {x + 4, y + 3}, {x - 4, y + 3}}));
    }
}

void TimelinePainter::paintDataPoint(double position) const {
    const QRectF& plot = m_geometry.plot;
    const double x = std::round(m_geometry.xOf(position));
    if (x >= plot.left() && x <= plot.right() + 1) {
        m_painter.fillRect(QRectF(x - 1, plot.top(), 2, plot.height()), color(ColorRole::Accent));
        paintReadout(x, tr("Data as of %1").arg(TimelineText::position(m_scene.axis, position)));
    }
}

void TimelinePainter::paintReadout(double x, const QString& text) const {
    const QRectF& axis = m_geometry.axis;
    const double width = m_painter.fontMetrics().horizontalAdvance(text) + 12;
    const QRectF area(std::max(0.0, std::min(x - width / 2, axis.right() - width)), axis.top(), width,
                      axis.height() - 1);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color(ColorRole::Accent));
    m_painter.drawRoundedRect(area, 3, 3);
    m_painter.setPen(color(ColorRole::OnAccent));
    m_painter.drawText(area, Qt::AlignCenter, text);
}

} // namespace redoscope::ui
