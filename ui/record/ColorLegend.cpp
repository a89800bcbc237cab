#include "ui/record/ColorLegend.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace redoscope::ui {

ColorLegend::ColorLegend(std::vector<Entry> entries) : m_entries(std::move(entries)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

int ColorLegend::widthOf(const Entry& entry) const {
    return fontMetrics().horizontalAdvance(entry.meaning) + fontMetrics().height() * 7 / 4;
}

QSize ColorLegend::sizeHint() const {
    int total = 0;
    for (const Entry& entry : m_entries) {
        total += widthOf(entry);
    }
    return {total, fontMetrics().height() + 2};
}

void ColorLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = fontMetrics().height() * 2 / 3;
    int left = 0;
    for (const Entry& entry : m_entries) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color(entry.color));
        painter.drawRoundedRect(left, (height() - side) / 2, side, side, 2, 2);
        QFont text = font();
        text.setUnderline(entry.underlined);
        painter.setFont(text);
        painter.setPen(color(ColorRole::Muted));
        painter.drawText(rect().adjusted(left + side + 4, 0, 0, 0), Qt::AlignVCenter, entry.meaning);
        left += widthOf(entry);
    }
}

} // namespace redoscope::ui
