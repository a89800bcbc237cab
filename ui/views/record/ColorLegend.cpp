#include "ui/views/record/ColorLegend.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Theme.h"

#include <QPainter>

namespace redoscope::ui {

ColorLegend::ColorLegend() {
    setObjectName("hexLegend");
    setAccessibleName(tr("Legend"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
}

void ColorLegend::setEntries(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    QStringList lines;
    for (const Entry& entry : m_entries) {
        lines << tr("%1: %2").arg(entry.meaning, entry.explanation);
    }
    setToolTip(plainToolTip(lines.join(u'\n')));
    setAccessibleDescription(lines.join(u'\n'));
    updateGeometry();
    update();
}

int ColorLegend::widthOf(const Entry& entry) const {
    return fontMetrics().horizontalAdvance(entry.meaning) + fontMetrics().height() * 3 / 2;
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
    const int side = fontMetrics().height() * 2 / 3;
    int left = 0;
    for (const Entry& entry : m_entries) {
        const qreal stripe = side / static_cast<qreal>(entry.colors.size());
        QRectF swatch(QPoint(left, (height() - side) / 2), QSizeF(stripe, side));
        for (const ColorRole role : entry.colors) {
            painter.fillRect(swatch, color(role));
            swatch.translate(stripe, 0);
        }
        QFont text = font();
        text.setUnderline(entry.underlined);
        painter.setFont(text);
        painter.setPen(color(ColorRole::Muted));
        painter.drawText(rect().adjusted(left + side + 4, 0, 0, 0), Qt::AlignVCenter, entry.meaning);
        left += widthOf(entry);
    }
}

} // namespace redoscope::ui
