#pragma once

#include <QRect>

class QHeaderView;
class QPainter;

namespace redoscope::ui {

class RowListModel;
struct StyledText;

/// Draws the content of the rows of a RowListView.
class RowPainter {
public:
    RowPainter(const RowListModel& model, const QHeaderView& header) : m_model(model), m_header(header) {}

    void paint(QPainter& painter, int row, const QRect& area) const;
    /// Where the arrow of a row at this depth is; the row's content follows it.
    QRect arrowArea(int depth, const QRect& row) const;

    static constexpr int padding = 5;

private:
    /// Returns where the text ends.
    static int paintText(QPainter& painter, const StyledText& text, QRect area);

    const RowListModel& m_model;
    const QHeaderView& m_header;
};

} // namespace redoscope::ui
