#pragma once

#include "core/synthetic/SyntheticLogs.h"
#include "tests/ui/support/WindowDriver.h"

class QMenu;

// More ways to work the lists and charts as a user does. What cannot be found, or never happens, throws.
namespace redoscope::test {

/// From memory, with the scenario's dictionary. It waits until the lists are complete.
void openLogs(WindowDriver& driver, const synthetic::SyntheticLogs& logs);

void drag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {});

/// Right-clicks a cell. The menu stays open.
QMenu& openMenu(ui::RowListView& list, int row, int column);
/// The first entry that begins with the text, also in a submenu; null if there is none.
QAction* entryOf(const QMenu& menu, const QString& text);
void chooseFromMenu(ui::RowListView& list, int row, int column, const QString& text);

/// These wait until the rows are in their order.
void choosePreset(WindowDriver& driver, const QString& name);
void clickTitle(ui::RowListView& list, int column);
void waitUntilSorted(const ui::RowListView& list);

QPoint titleCentre(const ui::RowListView& list, int column);
QStringList columnTexts(const ui::RowListView& list, int column);

} // namespace redoscope::test
