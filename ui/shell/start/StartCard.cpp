#include "ui/shell/start/StartCard.h"

#include "ui/shared/theme/Theme.h"

#include <QPainter>

namespace redoscope::ui {

StartCard::StartCard(const QIcon& icon, const QString& title, const QString& explanation, Look look)
    : m_title(title), m_look(look) {
    setIcon(icon);
    setAccessibleName(title);
    setAccessibleDescription(explanation);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize StartCard::sizeHint() const {
    const int line = fontMetrics().height();
    return {line * 25, m_look == Look::Framed ? line * 9 / 2 : line * 14 / 5};
}

void StartCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool framed = m_look == Look::Framed;
    if (framed || underMouse() || hasFocus()) {
        painter.setPen(color(hasFocus() ? ColorRole::Accent : ColorRole::Border));
        painter.setBrush(underMouse() ? tint(ColorRole::Accent, isDown() ? 0.18F : 0.08F) : color(ColorRole::Base));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const int line = fontMetrics().height();
    const int side = framed ? line * 2 : line * 5 / 4;
    const int margin = framed ? line : line * 2 / 3;
    icon().paint(&painter, margin, (height() - side) / 2, side, side);

    QRect area(side + 2 * margin, height() / 2 - line - 1, width() - side - 3 * margin, line + 1);
    const auto write = [&](const QString& words, const QFont& face, ColorRole ink) {
        painter.setFont(face);
        painter.setPen(color(ink));
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideMiddle, area.width()));
        area.translate(0, line + 2);
    };
    write(m_title, headingFont(framed ? 1.1 : 1.0), ColorRole::Text);
    write(accessibleDescription(), font(), ColorRole::Muted);
}

} // namespace redoscope::ui
