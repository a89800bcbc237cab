#include "ui/views/answers/MinuteChart.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/theme/Theme.h"

#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLegend>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr int narrowestColumn = 5;
/// With fewer columns, those of a short period would be very wide.
constexpr std::size_t fewestColumns = 16;
constexpr std::int64_t minutesPerDay = 1440;

/// A round number of minutes, at least that many.
std::int64_t roundSpan(std::int64_t minutes) {
    for (const std::int64_t round : {1, 2, 5, 10, 30, 60, 120, 240, 720}) {
        if (round >= minutes) {
            return round;
        }
    }
    return (minutes + minutesPerDay - 1) / minutesPerDay * minutesPerDay;
}

void removeLabels(QCategoryAxis& axis) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
}

} // namespace

MinuteChart::MinuteChart()
    : m_chart(new QChart), m_bars(new QBarSet({})), m_times(new QCategoryAxis), m_amounts(new QCategoryAxis) {
    setObjectName("minuteChart");
    setAccessibleName(tr("Redo over time"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);

    auto* series = new QBarSeries;
    series->append(m_bars);
    series->setBarWidth(0.8);
    m_chart->addSeries(series);
    m_chart->addAxis(m_times, Qt::AlignBottom);
    m_chart->addAxis(m_amounts, Qt::AlignLeft);
    for (QCategoryAxis* axis : {m_times, m_amounts}) {
        series->attachAxis(axis);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    scene()->addItem(m_chart);
    connect(&Theme::instance(), &Theme::changed, this, &MinuteChart::redraw);
}

QSize MinuteChart::sizeHint() const {
    return {200, fontMetrics().height() * 8};
}

void MinuteChart::setMinutes(const std::vector<VolumeShare>& minutes, bool bytes) {
    m_bytes = bytes;
    m_minutes.clear();
    for (const VolumeShare& share : minutes) {
        m_minutes.emplace_back(wallClockSeconds(share.minute) / 60, bytes ? share.volume.bytes : share.volume.changes);
    }
    std::ranges::sort(m_minutes);
    regroup();
}

void MinuteChart::resizeEvent(QResizeEvent* /*event*/) {
    const int line = fontMetrics().height();
    setSceneRect(viewport()->rect());
    m_chart->resize(viewport()->size());
    m_chart->setPlotArea(viewport()->rect().adjusted(line * 5, line * 7 / 4, -line * 2, -line * 7 / 4));
    regroup();
}

void MinuteChart::regroup() {
    m_columns.clear();
    m_pointed.reset();
    if (!m_minutes.empty()) {
        const int room = std::max(static_cast<int>(m_chart->plotArea().width()) / narrowestColumn, 1);
        m_minutesPerColumn = roundSpan((m_minutes.back().first - m_minutes.front().first) / room + 1);
        m_firstMinute = m_minutes.front().first / m_minutesPerColumn * m_minutesPerColumn;
        for (const auto& [minute, amount] : m_minutes) {
            m_columns.resize(static_cast<std::size_t>((minute - m_firstMinute) / m_minutesPerColumn) + 1);
            m_columns.back() += amount;
        }
        m_tallest = static_cast<std::size_t>(std::ranges::max_element(m_columns) - m_columns.begin());
        m_columns.resize(std::max(m_columns.size(), fewestColumns));
    }
    redraw();
}

void MinuteChart::redraw() {
    m_bars->remove(0, m_bars->count());
    m_bars->append(QList<qreal>(m_columns.begin(), m_columns.end()));
    m_bars->setColor(color(ColorRole::Accent));
    m_bars->setPen(Qt::NoPen);
    for (QCategoryAxis* axis : {m_times, m_amounts}) {
        removeLabels(*axis);
        axis->setLabelsColor(color(ColorRole::Muted));
        axis->setLabelsFont(font());
        axis->setGridLineColor(tint(ColorRole::Border, 0.6F));
    }
    if (!m_columns.empty()) {
        labelAxes();
    }
    scene()->update();
}

void MinuteChart::labelAxes() {
    const std::uint64_t highest = std::max<std::uint64_t>(m_columns[m_tallest], 1);
    m_amounts->setRange(0, static_cast<double>(highest));
    m_amounts->append(m_bytes ? sizeText(highest) : countText(highest), static_cast<double>(highest));

    // A column is centred on its number, and its time is that of its left edge.
    const auto columns = std::ssize(m_columns);
    const std::int64_t step = roundSpan(columns * m_minutesPerColumn / 6 + 1);
    const bool withDay = columns * m_minutesPerColumn > minutesPerDay;
    m_times->setRange(-0.5, static_cast<double>(columns) - 0.5);
    m_times->setStartValue(-1);
    for (std::int64_t minute = (m_firstMinute + step - 1) / step * step;
         minute < m_firstMinute + columns * m_minutesPerColumn; minute += step) {
        const RedoTime time = fromWallClockSeconds(minute * 60).value_or(RedoTime{});
        const QString label = withDay ? timeText(time).mid(5).chopped(3) : timeOfDayText(time).chopped(3);
        m_times->append(label,
                        static_cast<double>(minute - m_firstMinute) / static_cast<double>(m_minutesPerColumn) - 0.5);
    }
}

QPoint MinuteChart::peak() const {
    return {static_cast<int>(m_chart->mapToPosition({static_cast<double>(m_tallest), 0}).x()),
            static_cast<int>(m_chart->plotArea().center().y())};
}

std::optional<std::size_t> MinuteChart::columnAt(const QPoint& point) const {
    const long column = std::lround(m_chart->mapToValue(point).x());
    return column >= 0 && column < std::ssize(m_columns) ? std::optional<std::size_t>(column) : std::nullopt;
}

RedoTime MinuteChart::timeOf(std::size_t column, int secondsLater) const {
    const std::int64_t minute = m_firstMinute + static_cast<std::int64_t>(column) * m_minutesPerColumn;
    return fromWallClockSeconds(minute * 60 + secondsLater).value_or(RedoTime{});
}

QString MinuteChart::describe(std::size_t column) const {
    const std::uint64_t amount = m_columns[column];
    return tr("%1 in %2 min from %3")
        .arg(m_bytes ? sizeText(amount) : tr("%1 changes", nullptr, plural(amount)).arg(countText(amount)),
             countText(static_cast<std::uint64_t>(m_minutesPerColumn)), timeText(timeOf(column)).chopped(3));
}

void MinuteChart::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (m_columns.empty()) {
        return;
    }
    const QRectF plot = m_chart->plotArea();
    painter->setPen(color(m_pointed ? ColorRole::Text : ColorRole::Muted));
    painter->drawText(QRectF(plot.left(), 0, plot.width(), plot.top()), Qt::AlignRight | Qt::AlignVCenter,
                      m_pointed ? describe(*m_pointed) : tr("Peak: %1").arg(describe(m_tallest)));
    if (m_pointed) {
        const double width = plot.width() / static_cast<double>(m_columns.size());
        painter->drawRect(
            QRectF(plot.left() + width * static_cast<double>(*m_pointed), plot.top(), width, plot.height()));
    }
}

void MinuteChart::point(std::optional<std::size_t> column) {
    m_pointed = column;
    viewport()->setCursor(column && m_columns[*column] > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(column ? describe(*column) : QString());
    scene()->update();
}

void MinuteChart::choose() {
    if (m_pointed && m_columns[*m_pointed] > 0) {
        Q_EMIT chosen(timeOf(*m_pointed), timeOf(*m_pointed + 1, -1));
    }
}

void MinuteChart::leaveEvent(QEvent* /*event*/) {
    point(std::nullopt);
}

void MinuteChart::focusInEvent(QFocusEvent* /*event*/) {
    point(m_columns.empty() ? std::nullopt : std::optional(m_tallest));
}

void MinuteChart::mouseMoveEvent(QMouseEvent* event) {
    point(columnAt(event->pos()));
}

void MinuteChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        point(columnAt(event->pos()));
        choose();
    }
}

void MinuteChart::keyPressEvent(QKeyEvent* event) {
    const std::size_t current = m_pointed.value_or(m_tallest);
    if (event->key() == Qt::Key_Left && !m_columns.empty()) {
        point(std::max<std::size_t>(current, 1) - 1);
    } else if (event->key() == Qt::Key_Right && !m_columns.empty()) {
        point(std::min(current + 1, m_columns.size() - 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose();
    } else {
        event->ignore();
    }
}

} // namespace redoscope::ui
