#pragma once

#include <QStyledItemDelegate>

#include <functional>

namespace redoscope::ui {

/// Draws a cell as a bar with its text beside it. The paler end of the bar is a part of the whole.
class ShareDelegate : public QStyledItemDelegate {
public:
    struct Bar {
        /// Both as fractions of the longest bar.
        double whole = 0;
        double part = 0;
    };

    ShareDelegate(std::function<Bar(const QModelIndex&)> barOf, QObject* parent)
        : QStyledItemDelegate(parent), m_barOf(std::move(barOf)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    std::function<Bar(const QModelIndex&)> m_barOf;
};

} // namespace redoscope::ui
