#include "ui/views/data/PointSlider.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyleOptionSlider>
#include <QToolTip>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr int accidentMarkReach = 4;

} // namespace

PointSlider::PointSlider() : QSlider(Qt::Horizontal) {
    setAccessibleName(tr("Point in time"));
    setAccessibleDescription(tr("Left and Right go from one commit of the table to the next."));
    setStops(nullptr, {});
}

QSize PointSlider::sizeHint() const {
    return QSlider::sizeHint() + QSize(0, 4 * accidentMarkReach);
}

void PointSlider::setStops(Stops stops, std::vector<Accident> accidents) {
    const QSignalBlocker silent(this);
    m_stops = std::move(stops);
    m_accidents = std::move(accidents);
    setRange(0, m_stops != nullptr ? static_cast<int>(m_stops->size()) - 1 : 0);
    setPageStep(std::max(1, maximum() / 10));
    setEnabled(maximum() > 0);
    update();
}

int PointSlider::stopAt(Scn scn) const {
    return m_stops != nullptr
               ? std::max(0, static_cast<int>(std::ranges::upper_bound(*m_stops, scn) - m_stops->begin()) - 1)
               : 0;
}

void PointSlider::moveTo(Scn scn) {
    const QSignalBlocker silent(this);
    setValue(stopAt(scn));
}

QRect PointSlider::handleAt(int stop) const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    option.sliderPosition = stop;
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

QPoint PointSlider::markOf(const Accident& accident) const {
    return {handleAt(stopAt(accident.lastGoodScn)).center().x(), accidentMarkReach};
}

const Accident* PointSlider::accidentAt(const QPoint& point) const {
    const auto distance = [&](const Accident& accident) { return (markOf(accident) - point).manhattanLength(); };
    const auto nearest = std::ranges::min_element(m_accidents, {}, distance);
    return nearest != m_accidents.end() && distance(*nearest) <= 2 * accidentMarkReach ? &*nearest : nullptr;
}

bool PointSlider::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Accident* accident = accidentAt(help->pos());
    const QString text = accident == nullptr
                             ? accessibleDescription()
                             : tr("%1, DDL: %2").arg(timeText(accident->time), oneLine(accident->statement)) + u'\n' +
                                   tr("Click for the rows just before it");
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void PointSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(ColorRole::Error));
    constexpr double reach = accidentMarkReach;
    for (const Accident& accident : m_accidents) {
        const QPointF middle = markOf(accident) + QPointF(0.5, 0);
        painter.drawPolygon(QPolygonF(
            {middle + QPointF(-reach, 1 - reach), middle + QPointF(reach, 1 - reach), middle + QPointF(0, reach)}));
    }
}

// The style would move by a page. The handle goes to the pointer instead, and the press then begins a drag.
void PointSlider::mousePressEvent(QMouseEvent* event) {
    const Accident* accident = event->button() == Qt::LeftButton ? accidentAt(event->pos()) : nullptr;
    if (accident != nullptr) {
        setValue(stopAt(accident->lastGoodScn));
        return;
    }
    if (event->button() != Qt::LeftButton || handleAt(value()).contains(event->pos())) {
        QSlider::mousePressEvent(event);
        return;
    }
    const int left = handleAt(0).center().x();
    setSliderDown(true);
    setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - left,
                                             handleAt(maximum()).center().x() - left));
    const QPointF onHandle = handleAt(value()).center();
    QMouseEvent press(event->type(), onHandle, mapToGlobal(onHandle), event->button(), event->buttons(), {});
    QSlider::mousePressEvent(&press);
}

} // namespace redoscope::ui
