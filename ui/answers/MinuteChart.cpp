#include "ui/answers/MinuteChart.h"

#include "ui/base/DisplayText.h"
#include "ui/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr int margin = 8;
constexpr int narrowestColumn = 4;
constexpr int widestColumn = 40;

/// A round number of minutes, at least that many.
std::int64_t roundSpan(std::int64_t minutes) {
    constexpr std::int64_t day = 1440;
    for (const std::int64_t round : {1, 2, 5, 10, 15, 30, 60, 120, 240, 360, 720}) {
        if (round >= minutes) {
            return round;
        }
    }
    return (minutes + day - 1) / day * day;
}

QString minuteText(RedoTime time) {
    return timeText(time).chopped(3);
}

} // namespace

MinuteChart::MinuteChart() {
    setObjectName("minuteChart");
    setAccessibleName(tr("Redo over time"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize MinuteChart::sizeHint() const {
    return {200, fontMetrics().height() * 7};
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

void MinuteChart::regroup() {
    m_columns.clear();
    m_pointed.reset();
    update();
    if (m_minutes.empty()) {
        return;
    }
    const int room = std::max(plotArea().width() / narrowestColumn, 1);
    m_minutesPerColumn = roundSpan((m_minutes.back().first - m_minutes.front().first) / room + 1);
    m_firstMinute = m_minutes.front().first / m_minutesPerColumn * m_minutesPerColumn;
    for (const auto& [minute, amount] : m_minutes) {
        m_columns.resize(static_cast<std::size_t>((minute - m_firstMinute) / m_minutesPerColumn) + 1);
        m_columns.back() += amount;
    }
    m_tallest = static_cast<std::size_t>(std::ranges::max_element(m_columns) - m_columns.begin());
}

QRect MinuteChart::plotArea() const {
    const int line = fontMetrics().height() + 4;
    return rect().adjusted(margin, line + 2, -margin, -line);
}

QRectF MinuteChart::areaOf(std::size_t column) const {
    const QRectF plot = plotArea();
    const double step = std::min<double>(plot.width() / static_cast<double>(m_columns.size()), widestColumn);
    return {plot.left() + step * static_cast<double>(column), plot.top(), step, plot.height()};
}

QPoint MinuteChart::peak() const {
    return m_columns.empty() ? QPoint() : areaOf(m_tallest).center().toPoint();
}

std::optional<std::size_t> MinuteChart::columnAt(int x) const {
    if (m_columns.empty() || x < margin) {
        return std::nullopt;
    }
    const auto column = static_cast<std::size_t>((x - margin) / areaOf(0).width());
    return column < m_columns.size() ? std::optional(column) : std::nullopt;
}

RedoTime MinuteChart::timeOf(std::size_t column, int secondsLater) const {
    const std::int64_t minute = m_firstMinute + static_cast<std::int64_t>(column) * m_minutesPerColumn;
    return fromWallClockSeconds(minute * 60 + secondsLater).value_or(RedoTime{});
}

QString MinuteChart::amountText(std::uint64_t amount) const {
    return m_bytes ? sizeText(amount) : tr("%1 changes").arg(countText(amount));
}

QString MinuteChart::describe(std::size_t column) const {
    return tr("%1 in %2 min from %3")
        .arg(amountText(m_columns[column]), countText(static_cast<std::uint64_t>(m_minutesPerColumn)),
             minuteText(timeOf(column)));
}

void MinuteChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), color(ColorRole::Base));
    if (m_columns.empty()) {
        return;
    }
    const QRect plot = plotArea();
    const auto tallest = static_cast<double>(std::max<std::uint64_t>(m_columns[m_tallest], 1));
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        QRectF bar = areaOf(column).adjusted(0, 0, -1, 0);
        if (column == m_pointed) {
            painter.fillRect(bar, tint(ColorRole::Accent));
        }
        if (m_columns[column] > 0) {
            bar.setTop(bar.bottom() - std::max(bar.height() * static_cast<double>(m_columns[column]) / tallest, 1.0));
            painter.fillRect(bar, color(ColorRole::Accent));
        }
    }
    painter.fillRect(plot.left(), plot.bottom() + 1, plot.width(), 1, color(ColorRole::Border));

    painter.setPen(color(m_pointed ? ColorRole::Text : ColorRole::Muted));
    painter.drawText(QRect(plot.left(), 2, plot.width(), plot.top() - 2), Qt::AlignLeft | Qt::AlignVCenter,
                     m_pointed ? describe(*m_pointed) : tr("Peak: %1").arg(describe(m_tallest)));
    painter.setPen(color(ColorRole::Muted));
    const QString first = minuteText(timeOf(0));
    const QRectF axis(plot.left(), plot.bottom() + 2, areaOf(m_columns.size() - 1).right() - plot.left(),
                      height() - plot.bottom() - 2);
    painter.drawText(axis, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, first);
    if (axis.width() > 2.2 * fontMetrics().horizontalAdvance(first)) {
        painter.drawText(axis, Qt::AlignRight | Qt::AlignVCenter, minuteText(timeOf(m_columns.size())));
    }
}

void MinuteChart::resizeEvent(QResizeEvent* /*event*/) {
    regroup();
}

void MinuteChart::point(std::optional<std::size_t> column) {
    m_pointed = column;
    setCursor(column && m_columns[*column] > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(column ? describe(*column) : QString());
    update();
}

void MinuteChart::choose() {
    if (m_pointed && m_columns[*m_pointed] > 0) {
        Q_EMIT chosen(timeOf(*m_pointed), timeOf(*m_pointed + 1, -1));
    }
}

bool MinuteChart::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        point(std::nullopt);
    } else if (event->type() == QEvent::FocusIn && !m_columns.empty()) {
        point(m_tallest);
    }
    return QWidget::event(event);
}

void MinuteChart::mouseMoveEvent(QMouseEvent* event) {
    point(columnAt(event->pos().x()));
}

void MinuteChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        point(columnAt(event->pos().x()));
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
        QWidget::keyPressEvent(event);
    }
}

} // namespace redoscope::ui
