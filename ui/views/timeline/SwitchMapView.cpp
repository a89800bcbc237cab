#include "ui/views/timeline/SwitchMapView.h"

#include "core/output/tables/RowPrinter.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/timeline/TimelineText.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr int hours = SwitchMap::hoursPerDay;
constexpr double padding = 6;

QString dateOf(const SwitchMap::Day& day) {
    return timeText(ActivityAxis::timeAt(day.spanOf(0, 0).begin)).section(u' ', 0, 0);
}

/// Heat grows with the square root, so that one busy hour does not leave all the others blank.
float heatOf(std::uint32_t switches, std::uint32_t peak) {
    return 0.18F + 0.82F * std::sqrt(static_cast<float>(switches - 1) / static_cast<float>(std::max(peak, 5U) - 1));
}

} // namespace

struct SwitchMapView::Grid {
    QRectF plot;
    bool daysAreRows = true;
    /// The size of one day and of one hour in the plot.
    double day = 1;
    double hour = 1;

    QRectF areaOf(Cell cell) const {
        if (daysAreRows) {
            const double top = plot.top() + cell.day * day;
            return cell.hour == wholeDay ? QRectF(0, top, plot.left(), day)
                                         : QRectF(plot.left() + cell.hour * hour, top, hour, day);
        }
        const double left = plot.left() + cell.day * day;
        return cell.hour == wholeDay ? QRectF(left, plot.bottom(), day, QFontMetrics(smallFont()).height() + 2)
                                     : QRectF(left, plot.top() + cell.hour * hour, day, hour);
    }
};

SwitchMapView::SwitchMapView(const Context& context) : m_context(context) {
    setObjectName("switchMap");
    setAccessibleName(tr("Log switches by day and hour"));
    auto* action = new QAction(tr("Export &Table…"), this);
    action->setObjectName("exportTable");
    addAction(action);
    connect(action, &QAction::triggered, this, &SwitchMapView::exportTable);
    connect(&context.document, &Document::logsReplaced, this, &SwitchMapView::takeLogs);
    connect(&context.document, &Document::indexingEnded, this, &SwitchMapView::takeLogs);
    connect(&context.state, &ViewState::criteriaChanged, this, [this] { update(); });
}

void SwitchMapView::takeLogs() {
    const auto& index = m_context.document.snapshot().index;
    // The logs of an import are stand-ins, whose times are not those of switches.
    m_map = index && index->has(Capability::LogHeaders) ? SwitchMap::of(index->catalogue()) : SwitchMap{};
    m_cursor = m_cursor.day < std::ssize(m_map.days) ? m_cursor : Cell{};
    update();
}

SwitchMapView::Grid SwitchMapView::grid() const {
    const QFontMetrics metrics(smallFont());
    const double line = metrics.height();
    const double days = std::max(1.0, static_cast<double>(m_map.days.size()));
    Grid cells{.daysAreRows = (height() - line - 5) / days >= line};
    const double names = metrics.horizontalAdvance(cells.daysAreRows ? "0000-00-00" : "00:00") + 2 * padding + 2;
    const double legend = metrics.horizontalAdvance(tr("switches an hour")) + 2 * padding;
    cells.plot = QRectF(rect()).adjusted(names, 3, -legend, -line - 2);
    if (cells.daysAreRows) {
        cells.day = std::min(cells.plot.height() / days, line * 2.5);
        cells.hour = cells.plot.width() / hours;
        cells.plot.setHeight(cells.day * days);
    } else {
        cells.day = cells.plot.width() / days;
        cells.hour = cells.plot.height() / hours;
    }
    return cells;
}

QRectF SwitchMapView::areaOf(Cell cell) const {
    return grid().areaOf(cell);
}

std::optional<SwitchMapView::Cell> SwitchMapView::cellAt(const QPoint& point) const {
    const Grid cells = grid();
    const QPointF within = QPointF(point) - cells.plot.topLeft();
    const auto day = static_cast<int>(std::floor((cells.daysAreRows ? within.y() : within.x()) / cells.day));
    const auto hour = static_cast<int>(std::floor((cells.daysAreRows ? within.x() : within.y()) / cells.hour));
    if (day < 0 || day >= std::ssize(m_map.days)) {
        return std::nullopt;
    }
    if (hour >= 0 && hour < hours) {
        return Cell{day, hour};
    }
    return cells.areaOf({day, wholeDay}).contains(point) ? std::optional(Cell{day, wholeDay}) : std::nullopt;
}

AxisSpan SwitchMapView::spanOf(Cell cell) const {
    const SwitchMap::Day& day = m_map.days[cell.day];
    return cell.hour == wholeDay ? day.spanOf(0, hours - 1) : day.spanOf(cell.hour, cell.hour);
}

QString SwitchMapView::details(Cell cell) const {
    const SwitchMap::Day& day = m_map.days[cell.day];
    const SwitchMap::Tally tally = cell.hour == wholeDay ? day.total() : day.hours[cell.hour];
    return TimelineText::span({}, spanOf(cell)) + u'\n' + tr("Log switches: %1").arg(countText(tally.switches)) +
           (tally.switches > 0 ? u'\n' + tr("Size of the logs begun: %1").arg(sizeText(tally.bytes)) : QString());
}

QString SwitchMapView::detailsAt(const QPoint& point) const {
    const auto cell = cellAt(point);
    return cell ? details(*cell) + u'\n' + tr("Click to list only this time") : QString();
}

void SwitchMapView::paintChart(QPainter& painter) {
    painter.setPen(color(ColorRole::Muted));
    if (m_map.days.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Only the logs themselves tell when they were switched. Open them to see that."));
        return;
    }
    const Grid cells = grid();
    painter.setFont(smallFont());
    paintNames(painter, cells);
    paintLegend(painter, cells);
    paintCells(painter, cells);
    if (hasFocus()) {
        painter.setPen(QPen(color(ColorRole::Text), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cells.areaOf(m_cursor).adjusted(-1, -1, 0, 0));
    }
}

void SwitchMapView::paintCells(QPainter& painter, const Grid& cells) const {
    const auto& index = *m_context.document.snapshot().index;
    const RedoRange& range = m_context.state.range();
    const AxisSpan listed = range != RedoRange{} ? ActivityAxis{}.spanOf(range, index.clock()) : AxisSpan{};
    QRegion outlined;
    for (int day = 0; day < std::ssize(m_map.days); ++day) {
        for (int hour = 0; hour < hours; ++hour) {
            const std::uint32_t switches = m_map.days[day].hours[hour].switches;
            const QRectF exact = cells.areaOf({day, hour});
            const QRect whole(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
            const QRect area = whole.adjusted(0, 0, exact.width() >= 5 ? -1 : 0, exact.height() >= 5 ? -1 : 0);
            if (switches == 0) {
                painter.fillRect(area, tint(ColorRole::Border, 0.22F));
            } else {
                const float heat = heatOf(switches, m_map.peak);
                painter.fillRect(QRect(area.topLeft(), area.size().expandedTo({1, 1})),
                                 tint(ColorRole::OldValue, heat));
                painter.setPen(color(heat > 0.7F ? ColorRole::OnAccent : ColorRole::Text));
                paintFittingLabel(painter, area, {QString::number(switches)});
            }
            if (const AxisSpan span = spanOf({day, hour}); span.begin < listed.end && span.end > listed.begin) {
                outlined += whole;
            }
        }
    }
    QPainterPath outline;
    outline.addRegion(outlined);
    painter.strokePath(outline.simplified(), QPen(color(ColorRole::Accent), 2));
}

void SwitchMapView::paintNames(QPainter& painter, const Grid& cells) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const auto paintLeft = [&](const QRectF& row, const QString& text) {
        painter.drawText(QRectF(0, row.top(), cells.plot.left() - padding, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    const auto paintBelow = [&](const QRectF& column, const QString& text) {
        const bool fits = metrics.horizontalAdvance(text) <= column.width();
        painter.drawText(QRectF(column.left(), cells.plot.bottom() + 1, column.width(), metrics.height()),
                         (fits ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::TextDontClip, text);
    };
    const auto everyHow = [](double needed, double each) {
        return static_cast<int>(std::ceil(needed / std::max(each, 0.01)));
    };
    const int dayStep = cells.daysAreRows ? 1 : everyHow(metrics.horizontalAdvance("0000-00-00 "), cells.day);
    for (int day = 0; day < std::ssize(m_map.days); day += dayStep) {
        const QString date = dateOf(m_map.days[day]);
        cells.daysAreRows ? paintLeft(cells.areaOf({day, 0}), date) : paintBelow(cells.areaOf({day, 0}), date);
    }
    const int hourStep =
        everyHow(cells.daysAreRows ? metrics.horizontalAdvance("00:00 ") : metrics.height(), cells.hour);
    for (int hour = 0; hour < hours; hour += hourStep) {
        const QString name = QString("%1:00").arg(hour, 2, 10, QChar(u'0'));
        cells.daysAreRows ? paintBelow(cells.areaOf({0, hour}), name)
                          : paintLeft(cells.areaOf({0, hour}).translated(0, hour == 0 ? 2 : 0), name);
    }
}

void SwitchMapView::paintLegend(QPainter& painter, const Grid& cells) const {
    const double line = painter.fontMetrics().height();
    QRectF area(cells.plot.right() + padding, cells.plot.top(), width() - cells.plot.right() - 2 * padding, line);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, tr("switches an hour"));
    area.translate(0, line + 2);
    constexpr std::uint32_t mostShades = 5;
    const std::uint32_t shades = std::min(m_map.peak, mostShades);
    for (std::uint32_t shade = 0; shade < shades; ++shade) {
        const std::uint32_t switches = 1 + (m_map.peak - 1) * shade / std::max(shades - 1, 1U);
        const QRectF patch(area.left(), area.top() + shade * (line + 1), line, line - 1);
        painter.fillRect(patch, tint(ColorRole::OldValue, heatOf(switches, m_map.peak)));
        painter.drawText(patch.translated(line + padding, 0), Qt::AlignVCenter | Qt::TextDontClip, countText(switches));
    }
}

void SwitchMapView::toggleFilter(Cell cell) {
    const RedoRange range = ActivityAxis{}.rangeOf(spanOf(cell));
    m_context.state.setRange(range == m_context.state.range() ? RedoRange{} : range);
}

void SwitchMapView::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = cellAt(event->pos()); cell && event->button() == Qt::LeftButton) {
        m_cursor = {cell->day, std::max(cell->hour, 0)};
        toggleFilter(*cell);
    }
}

void SwitchMapView::keyPressEvent(QKeyEvent* event) {
    const int key = m_map.days.empty() || isCommand(*event) ? Qt::Key_unknown : event->key();
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: {
        const bool acrossDays = (key == Qt::Key_Up || key == Qt::Key_Down) == grid().daysAreRows;
        int& moved = acrossDays ? m_cursor.day : m_cursor.hour;
        moved = std::clamp(moved + (key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1), 0,
                           (acrossDays ? static_cast<int>(m_map.days.size()) : hours) - 1);
        setAccessibleDescription(details(m_cursor));
        return update();
    }
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return toggleFilter({m_cursor.day, event->modifiers().testFlag(Qt::ShiftModifier) ? wholeDay : m_cursor.hour});
    case Qt::Key_Escape:
        return m_context.state.setRange({});
    default:
        event->ignore();
    }
}

void SwitchMapView::exportTable() const {
    m_context.saver.exportRows("log-switches", [days = m_map.days](RowPrinter& rows, const Job& /*job*/) {
        for (const SwitchMap::Day& day : days) {
            for (int hour = 0; hour < hours; ++hour) {
                rows.add("hour", ActivityAxis::timeAt(day.spanOf(hour, hour).begin))
                    .add("switches", day.hours[hour].switches)
                    .add("bytes", day.hours[hour].bytes)
                    .endRow();
            }
        }
    });
}

} // namespace redoscope::ui
