#include "ui/lists/RowPainter.h"

#include "ui/lists/RowListModel.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QHeaderView>
#include <QPainter>

namespace redoscope::ui {
namespace {

QRect squareIn(const QRect& area, int side) {
    return {area.left(), area.top() + (area.height() - side) / 2, side, side};
}

} // namespace

QRect RowPainter::arrowArea(int depth, const QRect& row) const {
    const int step = m_model.isTree() ? row.height() * 4 / 5 : 0;
    return {depth * step - m_header.offset(), row.top(), step, row.height()};
}

void RowPainter::paint(QPainter& painter, int row, const QRect& area) const {
    const RowShape shape = m_model.shape(row);
    const QRect arrow = arrowArea(shape.depth, area);
    for (int level = 0; level < shape.depth; ++level) {
        painter.fillRect(arrowArea(level, area).center().x() + 3, area.top(), 1, area.height(),
                         color(ColorRole::Border));
    }
    if (shape.fold != Fold::None) {
        themedIcon(shape.fold == Fold::Expanded ? "expanded" : "next", ColorRole::Muted)
            .paint(&painter, squareIn(arrow.translated(4, 0), arrow.width() - 3));
    }

    QRect rest = area;
    rest.setLeft(arrow.left() + arrow.width());
    if (!shape.phrases.empty()) {
        for (const StyledText& phrase : shape.phrases) {
            if (!phrase.text.isEmpty()) {
                rest.setLeft(paintText(painter, phrase, rest) + padding);
            }
        }
        return;
    }
    for (int column = 0; column < m_header.count(); ++column) {
        QRect cell(m_header.sectionViewportPosition(column), area.top(), m_header.sectionSize(column), area.height());
        cell.setLeft(std::max(cell.left(), rest.left()));
        if (cell.intersects(area)) {
            StyledText text = m_model.cell(row, column);
            text.style |= m_model.columns()[column].style;
            paintText(painter, text, cell);
        }
    }
}

int RowPainter::paintText(QPainter& painter, const StyledText& text, QRect area) {
    area.adjust(padding, 0, -padding, 0);
    if (text.icon != nullptr) {
        const int side = area.height() * 2 / 3;
        themedIcon(text.icon, text.color).paint(&painter, squareIn(area, side));
        area.setLeft(area.left() + side + padding - 1);
    }
    painter.setFont(text.font());
    painter.setPen(color(text.color));
    const QString shown = painter.fontMetrics().elidedText(text.text, Qt::ElideRight, area.width());
    const Qt::Alignment side = text.style.has(TextStyle::RightAligned) ? Qt::AlignRight : Qt::AlignLeft;
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter), shown);
    return area.left() + painter.fontMetrics().horizontalAdvance(shown);
}

} // namespace redoscope::ui
