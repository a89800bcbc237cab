#include "ui/shared/base/ChartWidget.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace redoscope::ui {

ChartWidget::ChartWidget() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&Theme::instance(), &Theme::changed, this, [this] { update(); });
}

QFont ChartWidget::smallFont() {
    QFont small = headingFont(0.88);
    small.setBold(false);
    return small;
}

void ChartWidget::paintFittingLabel(QPainter& painter, const QRectF& area, const QStringList& texts) {
    const QFontMetrics metrics = painter.fontMetrics();
    for (const QString& text : texts) {
        if (metrics.capHeight() + 2 <= area.height() && metrics.horizontalAdvance(text) + 2 <= area.width()) {
            painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
            return;
        }
    }
}

bool ChartWidget::isCommand(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

bool ChartWidget::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(detailsAt(help->pos())), this);
    return true;
}

void ChartWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), color(ColorRole::Base));
    if (hasFocus()) { // A chart shows the focus as the current row of a list does.
        painter.fillRect(0, 0, 2, height(), color(ColorRole::Accent));
    }
    paintChart(painter);
}

void ChartWidget::mouseMoveEvent(QMouseEvent* event) {
    setCursor(isClickableAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace redoscope::ui
