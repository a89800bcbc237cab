#pragma once

#include <QTableView>

namespace redoscope::test {

/// What one column of a table shows, from top to bottom.
inline QStringList columnText(const QTableView& view, int column) {
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        texts << view.model()->index(row, column).data().toString();
    }
    return texts;
}

} // namespace redoscope::test
