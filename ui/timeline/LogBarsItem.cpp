#include "ui/timeline/LogBarsItem.h"

#include "ui/theme/Theme.h"
#include "ui/timeline/TimelineText.h"

#include <QChart>
#include <QPainter>

namespace redoscope::ui {
namespace {

/// A log can last less than a second, and still has to be seen and clicked.
constexpr double narrowestBar = 4;
constexpr double tallestBar = 24;
/// Above the chart's grid.
constexpr double barLayer = 10;

/// The first of the texts that fits.
void paintLabel(QPainter& painter, const QRectF& area, const QStringList& texts) {
    const QFontMetrics metrics = painter.fontMetrics();
    for (const QString& text : texts) {
        if (metrics.horizontalAdvance(text) + 2 <= area.width() && metrics.capHeight() + 2 <= area.height()) {
            painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
            return;
        }
    }
}

} // namespace

LogBarsItem::LogBarsItem(QChart& chart, const State& state) : QGraphicsItem(&chart), m_chart(chart), m_state(state) {
    setZValue(barLayer);
}

void LogBarsItem::refresh() {
    prepareGeometryChange();
    m_plot = m_chart.plotArea();
    update();
}

double LogBarsItem::xOf(double time) const {
    return m_plot.left() + (time - m_state.visible.begin) / m_state.visible.length() * m_plot.width();
}

double LogBarsItem::timeAt(double x) const {
    return m_state.visible.begin + (x - m_plot.left()) / std::max(m_plot.width(), 1.0) * m_state.visible.length();
}

QRectF LogBarsItem::areaOf(TimeSpan span, int firstLane, int lastLane) const {
    const double laneHeight = m_plot.height() / static_cast<double>(m_state.layout.lanes.size());
    const double left = xOf(span.begin);
    const QRectF area(left, m_plot.top() + firstLane * laneHeight, std::max(xOf(span.end) - left, narrowestBar),
                      (lastLane - firstLane + 1) * laneHeight);
    return area & m_plot;
}

QRectF LogBarsItem::areaOf(const TimelineLayout::Bar& bar) const {
    const QRectF lane = areaOf(bar.span, bar.lane, bar.lane);
    const double inset = (lane.height() - std::min(lane.height() * 0.8, tallestBar)) / 2;
    return lane.adjusted(0, inset, 0, -inset);
}

QRectF LogBarsItem::areaOf(const TimelineLayout::Gap& gap) const {
    return areaOf(gap.span, gap.firstLane, gap.lastLane);
}

void LogBarsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    painter->setClipRect(m_plot);
    painter->setFont(headingFont(0.9));
    // Where bars are packed tighter than pixels, most would only paint over each other.
    std::vector<double> lastLeft(m_state.layout.lanes.size(), -narrowestBar);
    for (const TimelineLayout::Bar& bar : m_state.layout.bars) {
        const QRectF area = areaOf(bar);
        const bool hidden =
            area.width() < narrowestBar + 1 && std::abs(area.left() - lastLeft[bar.lane]) < 2 && !bar.open;
        if (!area.isEmpty() && !hidden) {
            lastLeft[bar.lane] = area.left();
            paintBar(*painter, bar, area);
        }
    }
    for (const TimelineLayout::Gap& gap : m_state.layout.gaps) {
        paintGap(*painter, areaOf(gap));
    }
    if (const auto* chosen = m_state.chosen ? m_state.layout.barOf(*m_state.chosen) : nullptr) {
        paintBar(*painter, *chosen, areaOf(*chosen));
    }
    if (m_state.marker) {
        paintMarker(*painter, *m_state.marker);
    }
}

void LogBarsItem::paintBar(QPainter& painter, const TimelineLayout::Bar& bar, const QRectF& area) const {
    const ColorRole role = bar.open ? ColorRole::Good : ColorRole::Accent;
    const bool chosen = m_state.chosen == bar.log;
    const bool dimmed = m_state.chosen && !chosen;
    const float strength = (dimmed ? 0.08F : 0.24F) + (m_state.hovered == bar.log ? 0.16F : 0.0F);
    painter.setPen(QPen(tint(role, dimmed ? 0.4F : 0.85F), 1, bar.open ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(chosen ? color(role) : tint(role, strength));
    const double radius = area.width() > 2 * narrowestBar ? 3 : 0;
    painter.drawRoundedRect(QRectF(area.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    paintDictionaryMarks(painter, bar.log, area);

    const QString sequence = QString::number(bar.sequence);
    const ColorRole ink = dimmed ? ColorRole::Muted : ColorRole::Text;
    painter.setPen(color(chosen ? ColorRole::OnAccent : ink));
    QStringList labels{bar.open ? tr("%1 open").arg(sequence) : sequence, sequence};
    const bool begins = m_state.dictionaryBegins.contains(bar.log);
    const bool ends = m_state.dictionaryEnds.contains(bar.log);
    if (begins || ends) {
        labels = QStringList{labels.front() + u' ' + TimelineText::dictionaryBuild(begins, ends),
                             tr("%1 dictionary").arg(labels.front()), tr("%1 dict.").arg(labels.front())} +
                 labels;
    }
    paintLabel(painter, area, labels);
}

/// Brackets, which show also where a bar has no room for words.
void LogBarsItem::paintDictionaryMarks(QPainter& painter, LogId log, const QRectF& area) const {
    const QRectF inner = QRectF(area.toRect()).adjusted(1, 1, -1, -1);
    const auto paintBracket = [&](double x, double reach) {
        painter.setPen(QPen(color(ColorRole::Ddl), 2));
        painter.drawPolyline(
            QPolygonF({{x + reach, inner.top()}, {x, inner.top()}, {x, inner.bottom()}, {x + reach, inner.bottom()}}));
    };
    if (m_state.dictionaryBegins.contains(log)) {
        paintBracket(inner.left(), narrowestBar);
    }
    if (m_state.dictionaryEnds.contains(log)) {
        paintBracket(inner.right(), -narrowestBar);
    }
}

void LogBarsItem::paintGap(QPainter& painter, const QRectF& area) const {
    if (area.isEmpty()) {
        return;
    }
    painter.fillRect(area, tint(ColorRole::Error, 0.1F));
    painter.setPen(tint(ColorRole::Error, 0.7F));
    painter.setBrush(QBrush(tint(ColorRole::Error, 0.35F), Qt::BDiagPattern));
    painter.drawRect(area);
    painter.setPen(color(ColorRole::Error));
    paintLabel(painter, area, {tr("gap")});
}

void LogBarsItem::paintMarker(QPainter& painter, const Marker& marker) const {
    const double x = xOf(marker.time);
    painter.setPen(QPen(color(ColorRole::OldValue), 1.5));
    painter.setBrush(color(ColorRole::OldValue));
    painter.drawLine(QLineF(x, m_plot.top(), x, m_plot.bottom()));
    if (const TimelineLayout::Bar* bar = m_state.layout.barOf(marker.log)) {
        const double y = areaOf(*bar).bottom();
        painter.drawPolygon(QPolygonF({{x, y - 3}, {x + 4, y + 3}, {x - 4, y + 3}}));
    }
}

} // namespace redoscope::ui
