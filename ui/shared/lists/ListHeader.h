#pragma once

#include <QHeaderView>

#include <optional>
#include <vector>

class QMenu;

namespace redoscope::ui {

class RowListModel;

/// The column titles of a RowListView. A column fits the logs until the user gives it a width; that, and which columns
/// are shown, is remembered. A click sorts, if the model can.
class ListHeader : public QHeaderView {
    Q_OBJECT

public:
    ListHeader(RowListModel& list, QWidget* parent);

    /// Widths and hidden columns are stored under this name. Without one, they are not stored.
    void rememberAs(const QString& name);
    std::vector<int> shownColumns() const;
    /// Adds the choice of columns and of the sort order to a menu.
    void fillMenu(QMenu& menu);

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QString settingKey(int column, const char* property) const;
    void remember(int column, const char* property, const QVariant& value) const;
    void arrangeColumns();
    void sortBy(int column);

    RowListModel& m_list;
    QString m_group;
    /// The column whose edge the mouse holds; -1 until it has moved.
    std::optional<int> m_dragged;
};

} // namespace redoscope::ui
