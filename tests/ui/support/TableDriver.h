#pragma once

#include <QAction>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace redoscope::test {

/// Throws if no cell of the column holds the text.
inline int tableRowWith(const QTableView& table, int column, const QString& text) {
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        if (table.model()->index(row, column).data().toString().contains(text, Qt::CaseInsensitive)) {
            return row;
        }
    }
    throw std::logic_error("no row holds " + text.toStdString());
}

inline QString cellText(const QTableView& table, int row, const QString& heading) {
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        if (table.model()->headerData(column, Qt::Horizontal).toString() == heading) {
            return table.model()->index(row, column).data().toString();
        }
    }
    throw std::logic_error("no column is called " + heading.toStdString());
}

inline QPoint clickCell(QTableView& table, int row, int column) {
    table.scrollTo(table.model()->index(row, column));
    const QPoint middle = table.visualRect(table.model()->index(row, column)).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, middle);
    return middle;
}

/// One from the widget's context menu.
inline void triggerOffer(const QWidget& widget, const QString& name) {
    for (QAction* action : widget.actions()) {
        if (action->objectName() == name && action->isEnabled()) {
            action->trigger();
            return;
        }
    }
    throw std::logic_error("the widget does not offer " + name.toStdString());
}

inline void typeInto(QLineEdit& edit, const QString& text) {
    edit.clear();
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
}

} // namespace redoscope::test
