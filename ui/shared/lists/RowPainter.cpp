#include "ui/shared/lists/RowPainter.h"

#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"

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

    for (const Piece& piece : layOut(row, shape, area)) {
        if (piece.text.icon != nullptr) {
            themedIcon(piece.text.icon, piece.text.color).paint(&painter, piece.iconArea);
        }
        painter.setFont(piece.text.font());
        painter.setPen(color(piece.text.color));
        painter.drawText(piece.textArea, Qt::AlignVCenter | Qt::TextDontClip, piece.text.text);
    }
}

QRect RowPainter::linkArea(int row, const QRect& area) const {
    for (const Piece& piece : layOut(row, m_model.shape(row), area)) {
        if (piece.text.style.has(TextStyle::Link)) {
            return piece.textArea;
        }
    }
    return {};
}

std::vector<RowPainter::Piece> RowPainter::layOut(int row, const RowShape& shape, const QRect& area) const {
    const QRect arrow = arrowArea(shape.depth, area);
    QRect rest = area;
    rest.setLeft(arrow.left() + arrow.width());
    std::vector<Piece> pieces;
    for (const StyledText& phrase : shape.phrases) {
        if (!phrase.text.isEmpty()) {
            rest.setLeft(pieces.emplace_back(fit(phrase, rest)).textArea.right() + 1 + padding);
        }
    }
    for (int column = 0; shape.phrases.empty() && column < m_header.count(); ++column) {
        QRect cell(m_header.sectionViewportPosition(column), area.top(), m_header.sectionSize(column), area.height());
        cell.setLeft(std::max(cell.left(), rest.left()));
        if (cell.isValid() && cell.intersects(area)) {
            StyledText text = m_model.cell(row, column);
            text.style |= m_model.columns()[column].style;
            if (auto old = m_model.replaced(row, column)) {
                old->style |= m_model.columns()[column].style;
                fitBoth(std::move(*old), std::move(text), cell, pieces);
            } else {
                pieces.push_back(fit(std::move(text), cell));
            }
        }
    }
    return pieces;
}

void RowPainter::fitBoth(StyledText old, StyledText text, QRect area, std::vector<Piece>& pieces) {
    // The text is measured in whole pixels, and elided by its exact width.
    const auto widthOf = [](const StyledText& part) {
        return QFontMetrics(part.font()).horizontalAdvance(part.text) + 1;
    };
    StyledText arrow{QStringLiteral(" → "), ColorRole::Muted};
    const int arrowWidth = widthOf(arrow);
    const int room = std::max(0, area.width() - 2 * padding - arrowWidth);
    const int oldWidth = std::min(widthOf(old), std::max(room / 2, room - widthOf(text)));
    const int newWidth = std::min(widthOf(text), room - oldWidth);
    int left = area.left() + (text.style.has(TextStyle::RightAligned) ? room - oldWidth - newWidth : 0);
    for (const auto& [part, width] :
         {std::pair(&old, oldWidth), std::pair(&arrow, arrowWidth), std::pair(&text, newWidth)}) {
        pieces.push_back(fit(std::move(*part), {left, area.top(), width + 2 * padding, area.height()}));
        left += width;
    }
}

RowPainter::Piece RowPainter::fit(StyledText text, QRect area) {
    area.adjust(padding, 0, -padding, 0);
    const QRect icon = squareIn(area, area.height() * 2 / 3);
    if (text.icon != nullptr) {
        area.setLeft(icon.right() + padding);
    }
    const QFontMetrics metrics(text.font());
    text.text = metrics.elidedText(text.text, Qt::ElideRight, area.width());
    const int width = metrics.horizontalAdvance(text.text);
    const int left = text.style.has(TextStyle::RightAligned) ? area.right() + 1 - width : area.left();
    return {std::move(text), icon, {left, area.top(), width, area.height()}};
}

} // namespace redoscope::ui
