#include "ui/views/timeline/LogBarsPainter.h"

#include "ui/shared/base/ChartWidget.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/timeline/TimelineText.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr double narrowestBar = TimelineGeometry::narrowestBar;

} // namespace

void LogBarsPainter::paint(QPainter& painter) const {
    paintLaneNames(painter);
    painter.setFont(headingFont(0.9));
    // Where bars are packed tighter than pixels, most would only paint over each other.
    std::vector<double> lastLeft(m_scene.layout.lanes.size(), -narrowestBar);
    for (const TimelineLayout::Bar& bar : m_scene.layout.bars) {
        const QRectF area = m_geometry.areaOf(bar);
        const bool hidden =
            area.width() < narrowestBar + 1 && std::abs(area.left() - lastLeft[bar.lane]) < 2 && !bar.open;
        if (!area.isEmpty() && !hidden) {
            lastLeft[bar.lane] = area.left();
            paintBar(painter, bar, area);
        }
    }
    for (const TimelineLayout::Gap& gap : m_scene.layout.gaps) {
        paintGap(painter, m_geometry.areaOf(gap));
    }
    for (const TimelineLayout::Bar& bar : m_scene.layout.bars) {
        if (const QRectF area = m_geometry.areaOf(bar); !area.isEmpty()) {
            if (m_scene.chosen == bar.log) {
                paintBar(painter, bar, area);
            }
            paintDictionaryMarks(painter, bar.log, area);
        }
    }
}

// Where lanes are too low for their names, those of a thread share one.
void LogBarsPainter::paintLaneNames(QPainter& painter) const {
    const auto& lanes = m_scene.layout.lanes;
    painter.setPen(color(ColorRole::Muted));
    for (int first = 0, last = 0; last < std::ssize(lanes); ++last) {
        const bool endsThread = last + 1 == std::ssize(lanes) || lanes[last + 1].thread != lanes[last].thread;
        const QRectF area = m_geometry.lanesArea(first, last);
        if (endsThread && last + 1 < std::ssize(lanes)) {
            painter.fillRect(QRectF(area.left(), std::round(area.bottom()), area.width(), 1), color(ColorRole::Border));
        }
        if (endsThread || m_geometry.namesEachLane()) {
            if (area.height() >= painter.fontMetrics().capHeight() + 2) {
                painter.drawText(m_geometry.leftOf(area), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                                 m_geometry.nameOf(lanes[last]));
            }
            first = last + 1;
        }
    }
}

void LogBarsPainter::paintBar(QPainter& painter, const TimelineLayout::Bar& bar, const QRectF& area) const {
    const ColorRole role = bar.open ? ColorRole::Good : ColorRole::Accent;
    const bool chosen = m_scene.chosen == bar.log;
    const bool dimmed = m_scene.chosen && !chosen;
    const float strength = (dimmed ? 0.08F : 0.24F) + (m_scene.hovered == bar.log ? 0.16F : 0.0F);
    painter.setPen(QPen(tint(role, dimmed ? 0.4F : 0.85F), 1, bar.open ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(chosen ? color(role) : tint(role, strength));
    if (area.width() <= narrowestBar + 1 && !bar.open) { // A thousand outlines would be only noise.
        painter.fillRect(area.toRect().adjusted(0, 0, -1, 0), tint(role, chosen ? 1 : strength * 2.4F));
        return;
    }
    const double radius = std::min({3.0, area.width() / 4, area.height() / 4});
    painter.drawRoundedRect(QRectF(area.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    const QString sequence = QString::number(bar.sequence);
    const ColorRole ink = dimmed ? ColorRole::Muted : ColorRole::Text;
    painter.setPen(color(chosen ? ColorRole::OnAccent : ink));
    QStringList labels{bar.open ? tr("%1 open").arg(sequence) : sequence, sequence};
    const bool begins = m_scene.dictionaryBegins.contains(bar.log);
    const bool ends = m_scene.dictionaryEnds.contains(bar.log);
    if (begins || ends) {
        labels = QStringList{labels.front() + u' ' + TimelineText::dictionaryBuild(begins, ends),
                             tr("%1 dictionary").arg(labels.front()), tr("%1 dict.").arg(labels.front())} +
                 labels;
    }
    ChartWidget::paintFittingLabel(painter, area, labels);
}

/// Brackets, which show also where a bar has no room for words.
void LogBarsPainter::paintDictionaryMarks(QPainter& painter, LogId log, const QRectF& area) const {
    const QRectF inner = QRectF(area.toRect()).adjusted(1, 1, -1, -1);
    const auto paintBracket = [&](double x, double reach) {
        painter.setPen(QPen(color(ColorRole::Ddl), 2));
        painter.drawPolyline(
            QPolygonF({{x + reach, inner.top()}, {x, inner.top()}, {x, inner.bottom()}, {x + reach, inner.bottom()}}));
    };
    if (m_scene.dictionaryBegins.contains(log)) {
        paintBracket(inner.left(), narrowestBar);
    }
    if (m_scene.dictionaryEnds.contains(log)) {
        paintBracket(inner.right(), -narrowestBar);
    }
}

void LogBarsPainter::paintGap(QPainter& painter, const QRectF& area) {
    if (area.isEmpty()) {
        return;
    }
    painter.fillRect(area, tint(ColorRole::Error, 0.1F));
    painter.setPen(tint(ColorRole::Error, 0.7F));
    painter.setBrush(QBrush(tint(ColorRole::Error, 0.35F), Qt::BDiagPattern));
    painter.drawRect(area);
    painter.setPen(color(ColorRole::Error));
    ChartWidget::paintFittingLabel(painter, area, {tr("gap")});
}

} // namespace redoscope::ui
