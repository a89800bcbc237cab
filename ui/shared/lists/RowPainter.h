#pragma once

#include "ui/shared/lists/RowListModel.h"

#include <QRect>

class QHeaderView;
class QPainter;

namespace redoscope::ui {

/// Draws the content of the rows of a RowListView.
class RowPainter {
public:
    RowPainter(const RowListModel& model, const QHeaderView& header) : m_model(model), m_header(header) {}

    void paint(QPainter& painter, int row, const QRect& area) const;
    /// Where the arrow of a row at this depth is; the row's content follows it.
    QRect arrowArea(int depth, const QRect& row) const;
    /// Empty if the row shows no link.
    QRect linkArea(int row, const QRect& area) const;

    static constexpr int padding = 5;

private:
    /// A phrase or a cell, as much of it as fits.
    struct Piece {
        StyledText text;
        QRect iconArea;
        QRect textArea;
    };

    static Piece fit(StyledText text, QRect area);
    /// "old → new". Where both do not fit, each gets at least half of the room.
    static void fitBoth(StyledText old, StyledText text, QRect area, std::vector<Piece>& pieces);
    std::vector<Piece> layOut(int row, const RowShape& shape, const QRect& area) const;

    const RowListModel& m_model;
    const QHeaderView& m_header;
};

} // namespace redoscope::ui
