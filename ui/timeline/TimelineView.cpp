#include "ui/timeline/TimelineView.h"

#include "ui/base/DisplayText.h"
#include "ui/document/Document.h"
#include "ui/document/ViewState.h"
#include "ui/theme/Theme.h"
#include "ui/timeline/TimeTicks.h"
#include "ui/timeline/TimelineText.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace redoscope::ui {
namespace {

constexpr double zoomStep = 0.75;
constexpr double shortestSpan = 2;

double secondsOf(RedoTime time) {
    return static_cast<double>(wallClockSeconds(time));
}

std::optional<LogBarsItem::Marker> markerFor(const Focus& focus, const Snapshot& snapshot) {
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        const ChangeEntry entry = snapshot.index->changes()[*change];
        return {{entry.position.log, secondsOf(entry.time)}};
    }
    if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        const TransactionEntry entry = snapshot.index->transactions()[*transaction];
        return {{entry.lastRecord.log, secondsOf(entry.lastTime)}};
    }
    if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        const TransactionTable& transactions = snapshot.index->transactions();
        const TransactionEntry entry = transactions[rollback->transaction];
        return markerFor(transactions.member(entry, transactions.rollback(entry, rollback->place).compensations.first),
                         snapshot);
    }
    return std::nullopt;
}

void clearLabels(QCategoryAxis& axis) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
}

} // namespace

TimelineView::TimelineView(const Context& context)
    : m_context(context), m_chart(new QChart), m_timeAxis(new QCategoryAxis), m_laneAxis(new QCategoryAxis),
      m_bars(new LogBarsItem(*m_chart, m_shown)) {
    setAccessibleName(tr("Timeline of the logs"));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(fontMetrics().height() * 5);
    setAcceptDrops(false); // Files dropped here are for the window.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);

    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMargins({});
    m_chart->addAxis(m_timeAxis, Qt::AlignBottom);
    m_chart->addAxis(m_laneAxis, Qt::AlignLeft);
    m_timeAxis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    // Axes take their ranges through a series, even an empty one.
    auto* series = new QLineSeries;
    m_chart->addSeries(series);
    series->attachAxis(m_timeAxis);
    series->attachAxis(m_laneAxis);

    connect(m_chart, &QChart::plotAreaChanged, this, [this] { m_bars->refresh(); });
    connect(&context.document, &Document::logsReplaced, this, [this] {
        m_shown = {};
        layOut();
    });
    connect(&context.document, &Document::indexingEnded, this, &TimelineView::layOut);
    connect(&context.document, &Document::dictionaryReplaced, this, &TimelineView::markDictionaryBuilds);
    connect(&context.state, &ViewState::criteriaChanged, this, &TimelineView::followState);
    connect(&context.state, &ViewState::focusChanged, this, &TimelineView::followState);
    connect(&Theme::instance(), &Theme::changed, this, &TimelineView::applyTheme);
    applyTheme();
}

QSize TimelineView::sizeHint() const {
    return {600, fontMetrics().height() * 7};
}

void TimelineView::applyTheme() {
    for (QCategoryAxis* axis : {m_timeAxis, m_laneAxis}) {
        axis->setLabelsFont(font());
        axis->setLabelsColor(color(ColorRole::Muted));
        axis->setGridLineColor(tint(ColorRole::Border, 0.55F));
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    setBackgroundBrush(color(ColorRole::Base));
}

void TimelineView::layOut() {
    const bool zoomed = m_shown.visible != m_shown.layout.whole;
    if (const auto& index = m_context.document.snapshot().index) {
        const std::uint32_t changes = index->changes().size();
        m_shown.layout = TimelineLayout::of(index->catalogue(),
                                            changes > 0 ? secondsOf(index->changes().time(ChangeId{changes - 1})) : 0);
    }
    showSpan(zoomed ? m_shown.visible : m_shown.layout.whole);
    followState();
}

void TimelineView::labelAxes() {
    const auto& lanes = m_shown.layout.lanes;
    const bool severalThreads = !lanes.empty() && lanes.front().thread != lanes.back().thread;
    int widestLabel = 0;
    clearLabels(*m_laneAxis);
    m_laneAxis->setStartValue(0);
    m_laneAxis->setRange(0, std::max<double>(1, static_cast<double>(lanes.size())));
    // The axis counts upwards, and the first lane is at the top.
    for (std::size_t above = 1; above <= lanes.size(); ++above) {
        const QString label = TimelineText::lane(lanes[lanes.size() - above], severalThreads);
        m_laneAxis->append(label, static_cast<double>(above));
        widestLabel = std::max(widestLabel, fontMetrics().horizontalAdvance(label));
    }

    // Left to itself, the chart would give half of so low a pane to its margins.
    const int line = fontMetrics().height();
    const QRect plot = viewport()->rect().adjusted(widestLabel + line * 3 / 2, 4, -line * 3 / 2, -line * 7 / 4);
    m_chart->setPlotArea(plot);

    const TimeSpan span = m_shown.visible;
    clearLabels(*m_timeAxis);
    m_timeAxis->setStartValue(-1);
    m_timeAxis->setRange(0, span.length());
    for (const TimeTick& tick : timeTicks(span, plot.width() / fontMetrics().horizontalAdvance("00-00 00:00 "))) {
        m_timeAxis->append(tick.label, tick.time - span.begin);
    }
    m_bars->refresh();
}

void TimelineView::followState() {
    m_shown.chosen = m_context.state.log();
    m_shown.marker = markerFor(m_context.state.focus(), m_context.document.snapshot());
    m_bars->refresh();
}

void TimelineView::markDictionaryBuilds() {
    m_shown.dictionaryBegins.clear();
    m_shown.dictionaryEnds.clear();
    for (const DictionaryBuild& build : m_context.document.dictionaryState().builds()) {
        if (build.beginLog) {
            m_shown.dictionaryBegins.insert(*build.beginLog);
        }
        if (build.endLog) {
            m_shown.dictionaryEnds.insert(*build.endLog);
        }
    }
    m_bars->refresh();
}

void TimelineView::showSpan(TimeSpan span) {
    const TimeSpan whole = m_shown.layout.whole;
    const double begin = std::max(whole.begin, std::min(span.begin, whole.end - span.length()));
    m_shown.visible = span.length() >= whole.length() ? whole : TimeSpan{begin, begin + span.length()};
    labelAxes();
}

void TimelineView::zoom(double factor, double centre) {
    const TimeSpan span = m_shown.visible;
    factor = std::max(factor, shortestSpan / span.length());
    showSpan({centre - (centre - span.begin) * factor, centre + (span.end - centre) * factor});
}

QRect TimelineView::areaOf(const TimelineLayout::Bar& bar) const {
    return m_bars->areaOf(bar).toAlignedRect();
}

std::optional<LogId> TimelineView::logAt(const QPoint& point) const {
    const auto& bars = m_shown.layout.bars;
    const auto found =
        std::find_if(bars.rbegin(), bars.rend(), [&](const auto& bar) { return areaOf(bar).contains(point); });
    return found != bars.rend() ? std::optional(found->log) : std::nullopt;
}

QString TimelineView::detailsAt(const QPoint& point) const {
    if (const auto log = logAt(point)) {
        const QString build = TimelineText::dictionaryBuild(m_shown.dictionaryBegins.contains(*log),
                                                            m_shown.dictionaryEnds.contains(*log));
        return TimelineText::details(m_context.document.snapshot().index->catalogue().log(*log)) + u'\n' +
               (build.isEmpty() ? QString() : tr("Holds: %1").arg(build) + u'\n') +
               (log == m_shown.chosen ? tr("Click to list all logs again") : tr("Click to list only this log"));
    }
    for (const TimelineLayout::Gap& gap : m_shown.layout.gaps) {
        if (m_bars->areaOf(gap).contains(point)) {
            return TimelineText::details(gap, m_context.document.snapshot().index->catalogue());
        }
    }
    return {};
}

void TimelineView::setHovered(std::optional<LogId> log) {
    if (std::exchange(m_shown.hovered, log) != log) {
        viewport()->setCursor(log ? Qt::PointingHandCursor : Qt::ArrowCursor);
        m_bars->refresh();
    }
}

void TimelineView::chooseNeighbour(int direction) {
    const auto& bars = m_shown.layout.bars;
    if (bars.empty()) {
        return;
    }
    const auto* current = m_shown.chosen ? m_shown.layout.barOf(*m_shown.chosen) : nullptr;
    const auto place = current != nullptr ? current - bars.data() + direction : 0;
    const TimelineLayout::Bar& next = bars[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(bars) - 1)];
    if (areaOf(next).isEmpty()) {
        showSpan({next.span.begin - m_shown.visible.length() / 2, next.span.begin + m_shown.visible.length() / 2});
    }
    m_context.state.setLog(next.log);
}

void TimelineView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    m_chart->setMinimumSize(1, 1);
    m_chart->resize(viewport()->size());
    labelAxes();
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const auto log = logAt(event->pos());
        m_context.state.setLog(log == m_shown.chosen ? std::nullopt : log);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    setHovered(logAt(event->pos()));
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / static_cast<int>(QWheelEvent::DefaultDeltasPerStep);
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        const double shift = -(notches.x() + notches.y()) * m_shown.visible.length() / 8;
        showSpan({m_shown.visible.begin + shift, m_shown.visible.end + shift});
    } else {
        zoom(std::pow(zoomStep, notches.y()), m_bars->timeAt(event->position().x()));
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const double centre = m_shown.visible.begin + m_shown.visible.length() / 2;
    switch (event->key()) {
    case Qt::Key_Left:
        return chooseNeighbour(-1);
    case Qt::Key_Right:
        return chooseNeighbour(1);
    case Qt::Key_Plus:
        return zoom(zoomStep, centre);
    case Qt::Key_Minus:
        return zoom(1 / zoomStep, centre);
    case Qt::Key_Escape:
        showSpan(m_shown.layout.whole);
        return m_context.state.setLog(std::nullopt);
    default:
        event->ignore();
    }
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(detailsAt(help->pos())), viewport());
        return true;
    }
    if (event->type() == QEvent::Leave) {
        setHovered(std::nullopt);
    }
    return QGraphicsView::viewportEvent(event);
}

} // namespace redoscope::ui
