#include "ui/views/answers/ShareDelegate.h"

#include "ui/shared/theme/Theme.h"

#include <QPainter>

namespace redoscope::ui {

void ShareDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int textWidth = option.fontMetrics.horizontalAdvance(QStringLiteral("100.0 %")) + 12;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    }
    painter->setPen(color(ColorRole::Text));
    painter->drawText(QRect(option.rect.topLeft(), QSize(textWidth - 8, option.rect.height())),
                      Qt::AlignRight | Qt::AlignVCenter, index.data().toString());

    const Bar bar = m_barOf(index);
    QRectF area = option.rect.adjusted(textWidth, 5, -8, -5);
    const double room = std::max(area.width(), 0.0);
    area.setWidth(std::max(room * bar.whole, 1.0));
    painter->fillRect(area, color(ColorRole::Accent));
    area.setLeft(area.right() - room * bar.part);
    painter->fillRect(area, tint(ColorRole::Accent, 0.45F));
}

} // namespace redoscope::ui
