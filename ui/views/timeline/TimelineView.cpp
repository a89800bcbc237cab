#include "ui/views/timeline/TimelineView.h"

#include "core/model/index/Index.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/texts/ChangeSummaries.h"
#include "ui/views/timeline/TimelinePainter.h"
#include "ui/views/timeline/TimelineText.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr double zoomStep = 0.75;
constexpr double shortestSpan = 2;
/// One step pans by this share of the width.
constexpr double panStep = 0.125;
constexpr double markReach = 6;
constexpr std::size_t mostMarksTold = 6;

} // namespace

TimelineView::TimelineView(const Context& context) : m_context(context), m_model(context) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline of the logs"));
    setAccessibleDescription(
        tr("Left and Right choose a log, and Up and Down an event. Plus and minus zoom, Shift with "
           "an arrow pans, Enter lists what is in view, and Escape lists all."));
    connect(&m_model, &TimelineModel::changed, this, [this] { update(); });
    offerHighlight(*this, [this] {
        const Focus& focus = m_context.state.focus();
        const auto isSelected = [&](const ActivityMark& mark) { return focusOf(mark) == focus; };
        const bool marked =
            focus != Focus{} && shown().activity != nullptr && std::ranges::any_of(shown().activity->marks, isSelected);
        return marked ? Highlight::of(focus) : Highlight{};
    });
    addAction(tr("Show the &Data as of Here"), this, [this] {
        setDataPoint(pointAt(m_menuPosition));
        m_context.commands["showData"].trigger();
    })->setObjectName("dataAsOfHere");
}

QSize TimelineView::sizeHint() const {
    return {600, fontMetrics().height() * 11};
}

QSize TimelineView::minimumSizeHint() const {
    return {fontMetrics().height() * 20, fontMetrics().height() * 10};
}

void TimelineView::paintChart(QPainter& painter) {
    if (!shown().layout.bars.empty()) {
        TimelinePainter(painter, shown(), places()).paint();
    }
}

std::optional<LogId> TimelineView::logAt(const QPoint& point) const {
    const TimelineGeometry where = places();
    const auto& bars = shown().layout.bars;
    const auto found = std::find_if(bars.rbegin(), bars.rend(),
                                    [&](const auto& bar) { return where.areaOf(bar).toAlignedRect().contains(point); });
    return found != bars.rend() ? std::optional(found->log) : std::nullopt;
}

std::span<const ActivityMark> TimelineView::marksAt(const QPoint& point) const {
    const TimelineGeometry where = places();
    if (!m_model.hasMarks() || !where.marks.contains(point)) {
        return {};
    }
    return where.marksBetween(point.x() - markReach, point.x() + markReach);
}

QString TimelineView::markText(const ActivityMark& mark) const {
    const QString when = TimelineText::position(shown().axis, mark.position);
    if (mark.isDdl()) {
        constexpr qsizetype longest = 160;
        const QString statement = m_context.summaries.summary(mark.ddl);
        return tr("%1, DDL: %2").arg(when, statement.size() > longest ? statement.left(longest) + u'…' : statement);
    }
    const Problem& problem = shown().activity->problems[mark.problem];
    return tr("About %1, block %2 of %3").arg(when, QString::number(problem.block.value_or(0)), problemText(problem));
}

Focus TimelineView::focusOf(const ActivityMark& mark) const {
    if (mark.isDdl()) {
        return mark.ddl;
    }
    const Problem& problem = shown().activity->problems[mark.problem];
    return problem.record ? Focus(*problem.record) : BlockPosition{mark.log, problem.block.value_or(0)};
}

QString TimelineView::detailsAt(const QPoint& point) const {
    const TimelineScene& scene = shown();
    const TimelineGeometry where = places();
    if (const auto log = logAt(point)) {
        const QString build =
            TimelineText::dictionaryBuild(scene.dictionaryBegins.contains(*log), scene.dictionaryEnds.contains(*log));
        const QString choice =
            log == scene.chosen ? tr("Click to list all logs again") : tr("Click to list only this log");
        return TimelineText::details(m_model.index()->catalogue().log(*log)) + u'\n' +
               (build.isEmpty() ? QString() : tr("Holds: %1").arg(build) + u'\n') +
               (m_context.state.shownPoint() ? tr("Click to show the data as of here") : choice);
    }
    for (const TimelineLayout::Gap& gap : scene.layout.gaps) {
        if (where.areaOf(gap).contains(point)) {
            return TimelineText::details(gap, m_model.index()->catalogue());
        }
    }
    if (scene.activity && (where.redo | where.rollbacks).contains(point)) {
        return TimelineText::activity(*scene.activity, scene.axis, where.binAt(where.positionAt(point.x()))) + u'\n' +
               tr("Drag to list only a range");
    }
    const auto marks = marksAt(point);
    QStringList lines;
    for (const ActivityMark& mark : marks.first(std::min(marks.size(), mostMarksTold))) {
        lines << markText(mark);
    }
    if (marks.size() > mostMarksTold) {
        lines << tr("%1 more; zoom in to tell them apart").arg(countText(marks.size() - mostMarksTold));
    }
    return lines.join(u'\n');
}

void TimelineView::zoom(double factor, double centre) {
    const AxisSpan span = shown().visible;
    factor = std::max(factor, shortestSpan / span.length());
    m_model.showSpan({centre - (centre - span.begin) * factor, centre + (span.end - centre) * factor});
}

void TimelineView::zoomBy(int steps) {
    const AxisSpan span = shown().visible;
    const double marked = shown().marker ? shown().marker->position : span.centre();
    zoom(std::pow(zoomStep, steps), marked >= span.begin && marked <= span.end ? marked : span.centre());
}

void TimelineView::zoomToFilter() {
    const TimelineScene& scene = shown();
    const TimelineLayout::Bar* bar = scene.chosen ? scene.layout.barOf(*scene.chosen) : nullptr;
    const AxisSpan span = scene.range.value_or(bar != nullptr ? bar->span : scene.layout.whole);
    const double margin = std::isfinite(span.length()) ? span.length() * 0.05 : 0;
    m_model.showSpan({span.begin - margin, span.end + margin});
}

void TimelineView::pan(double distance) {
    if (shown().visible != shown().layout.whole) {
        m_model.showSpan({shown().visible.begin + distance, shown().visible.end + distance});
    }
}

void TimelineView::bringIntoView(double position) {
    if (position < shown().visible.begin || position >= shown().visible.end) {
        pan(position - shown().visible.centre());
    }
}

void TimelineView::chooseNeighbour(int direction) {
    const auto& bars = shown().layout.bars;
    if (bars.empty()) {
        return;
    }
    const auto* current = shown().chosen ? shown().layout.barOf(*shown().chosen) : nullptr;
    const auto firstInView =
        std::ranges::find_if(bars, [&](const auto& bar) { return bar.span.end > shown().visible.begin; });
    const auto place = current != nullptr ? current - bars.data() + direction : firstInView - bars.begin();
    const TimelineLayout::Bar next = bars[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(bars) - 1)];
    if (areaOf(next).isEmpty()) {
        bringIntoView(next.span.begin);
    }
    m_context.state.setLog(next.log);
}

void TimelineView::stepToMark(int direction) {
    if (!m_model.hasMarks()) {
        return;
    }
    const auto& marks = shown().activity->marks;
    const Focus& focus = m_context.state.focus();
    auto place = std::ranges::find_if(marks, [&](const auto& mark) { return focusOf(mark) == focus; }) - marks.begin();
    if (place < std::ssize(marks)) {
        place += direction;
    } else {
        const AxisSpan visible = shown().visible;
        const double from = shown().marker ? shown().marker->position : (direction > 0 ? visible.begin : visible.end);
        place = std::ranges::lower_bound(marks, from, {}, &ActivityMark::position) - marks.begin() -
                (direction < 0 ? 1 : 0);
    }
    if (place >= 0 && place < std::ssize(marks)) {
        bringIntoView(marks[place].position);
        chooseMark(marks[place]);
    }
}

void TimelineView::clearNarrowing() {
    Criteria criteria = m_context.state.criteria();
    criteria.range = {};
    criteria.log.reset();
    m_context.state.setCriteria(criteria);
}

DataPlace::Point TimelineView::pointAt(double position) const {
    const AxisSpan whole = shown().layout.whole;
    position = std::max(whole.begin, std::min(position, whole.end - 1));
    return shown().axis.isTime() ? DataPlace::Point(ActivityAxis::timeAt(position)) : shown().axis.scnAt(position);
}

void TimelineView::setDataPoint(const DataPlace::Point& point) {
    m_context.state.setDataPlace({.table = m_context.state.dataPlace().table, .point = point});
}

void TimelineView::chooseRange(AxisSpan span) {
    m_context.state.setRange(shown().axis.rangeOf(span));
    if (m_context.state.shownPoint()) {
        setDataPoint(pointAt(std::ceil(span.end) - 1));
    }
}

void TimelineView::chooseMark(const ActivityMark& mark) {
    const Focus focus = focusOf(mark);
    if (m_context.state.shownPoint() && mark.isDdl()) {
        setDataPoint(mark.ddl);
    }
    m_context.state.setFocus(focus);
}

bool TimelineView::event(QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        const auto* menu = static_cast<QContextMenuEvent*>(event);
        const double marked = shown().marker ? shown().marker->position : shown().visible.centre();
        m_menuPosition = menu->reason() == QContextMenuEvent::Mouse ? places().positionAt(menu->pos().x()) : marked;
    }
    return ChartWidget::event(event);
}

// Where marks lie on each other, each click goes on to the next.
void TimelineView::click(const QPoint& point) {
    if (const auto marks = marksAt(point); !marks.empty()) {
        const auto selected =
            std::ranges::find_if(marks, [&](const auto& mark) { return focusOf(mark) == m_context.state.focus(); });
        chooseMark(marks.end() - selected > 1 ? *std::next(selected) : marks.front());
    } else if (const auto log = logAt(point); log && !m_context.state.shownPoint()) {
        m_context.state.setLog(log == shown().chosen ? std::nullopt : log);
    } else if (places().plot.contains(point)) {
        clearNarrowing();
        if (m_context.state.shownPoint()) {
            setDataPoint(pointAt(places().positionAt(point.x())));
        }
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        const TimelineGeometry where = places();
        m_press = {event->pos(), where.positionAt(event->pos().x()),
                   event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier) ||
                       event->pos().y() >= where.axis.top()};
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const TimelineGeometry where = places();
    const QPoint point = event->pos();
    const double position = where.positionAt(point.x());
    if (!m_press) {
        ChartWidget::mouseMoveEvent(event);
        if (point.y() >= where.axis.top() && shown().visible != shown().layout.whole) {
            setCursor(Qt::OpenHandCursor);
        }
        if (where.marks.contains(point)) {
            detailsAt(point); // This starts reading the statements, ahead of the tooltip.
        }
        return m_model.setPointer(where.plot.contains(point) ? std::optional(position) : std::nullopt, logAt(point),
                                  {});
    }
    m_press->moved =
        m_press->moved || std::abs(point.x() - m_press->point.x()) >= QApplication::startDragDistance() / 2;
    if (m_press->moved && m_press->pans) {
        setCursor(Qt::ClosedHandCursor);
        pan(m_press->position - position);
    } else if (m_press->moved) {
        const auto inView = [&](double end) { return std::clamp(end, shown().visible.begin, shown().visible.end); };
        m_model.setPointer(
            {}, {},
            AxisSpan{inView(std::min(position, m_press->position)), inView(std::max(position, m_press->position))});
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    const auto press = std::exchange(m_press, std::nullopt);
    const auto dragged = shown().dragged;
    m_model.setPointer({}, shown().hovered, {});
    ChartWidget::mouseMoveEvent(event);
    if (dragged) {
        chooseRange(*dragged);
    } else if (press && !press->moved && !press->pans) {
        click(press->point);
    }
}

void TimelineView::leaveEvent(QEvent* /*event*/) {
    m_model.setPointer({}, {}, shown().dragged);
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / static_cast<int>(QWheelEvent::DefaultDeltasPerStep);
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-(notches.x() + notches.y()) * shown().visible.length() * panStep);
    } else {
        zoom(std::pow(zoomStep, notches.y()), places().positionAt(event->position().x()));
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const int direction =
        event->key() == Qt::Key_Left || event->key() == Qt::Key_Up || event->key() == Qt::Key_Home ? -1 : 1;
    switch (isCommand(*event) ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return event->modifiers().testFlag(Qt::ShiftModifier) ? pan(direction * shown().visible.length() * panStep)
                                                              : chooseNeighbour(direction);
    case Qt::Key_Up:
    case Qt::Key_Down:
        return stepToMark(direction);
    case Qt::Key_Home:
    case Qt::Key_End:
        return pan(direction * shown().layout.whole.length());
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(1);
    case Qt::Key_Minus:
        return zoomBy(-1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return shown().visible != shown().layout.whole ? chooseRange(shown().visible) : m_context.state.setRange({});
    case Qt::Key_Escape:
        if (std::exchange(m_press, std::nullopt)) {
            return m_model.setPointer({}, {}, {});
        }
        showAll();
        return clearNarrowing();
    default:
        event->ignore();
    }
}

} // namespace redoscope::ui
