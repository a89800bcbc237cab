#include "tests/ui/support/ListDriver.h"

#include "tests/support/Mined.h"
#include "ui/shared/lists/ListHeader.h"

#include <QMenu>
#include <QToolBar>

namespace redoscope::test {

void openLogs(WindowDriver& driver, const synthetic::SyntheticLogs& logs) {
    driver.context().document.adopt({{}, sourceOf(catalogueOf(logs.files)), {.dictionary = dictionaryOf(logs)}});
    driver.waitUntilIdle();
}

void drag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(&widget, &move);
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
}

QMenu& openMenu(ui::RowListView& list, int row, int column) {
    WindowDriver::clickRow(list, row);
    const QPoint point = list.cellArea(row, column).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, list.viewport()->mapToGlobal(point));
    QCoreApplication::sendEvent(list.viewport(), &event);
    for (QMenu* menu : list.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        if (menu->isVisible()) {
            return *menu;
        }
    }
    throw std::logic_error("no menu opened");
}

QAction* entryOf(const QMenu& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->menu() == nullptr && action->text().startsWith(text)) {
            return action;
        }
        if (QAction* nested = action->menu() != nullptr ? entryOf(*action->menu(), text) : nullptr) {
            return nested;
        }
    }
    return nullptr;
}

void chooseFromMenu(ui::RowListView& list, int row, int column, const QString& text) {
    QMenu& menu = openMenu(list, row, column);
    QAction* entry = entryOf(menu, text);
    if (entry == nullptr || !entry->isEnabled()) {
        throw std::logic_error("the menu does not offer " + text.toStdString());
    }
    entry->trigger();
    menu.close();
}

void waitUntilSorted(const ui::RowListView& list) {
    if (!QTest::qWaitFor([&] { return !list.model().isBusy(); }, patience)) {
        throw std::runtime_error("the list stays busy");
    }
}

void choosePreset(WindowDriver& driver, const QString& name) {
    const ui::RowListView& tree = driver.transactions();
    QTest::mouseClick(driver.find<QToolBar>("presetBar").widgetForAction(&driver.find<QAction>(name)), Qt::LeftButton);
    waitUntilSorted(tree);
}

QPoint titleCentre(const ui::RowListView& list, int column) {
    const ui::ListHeader& header = list.header();
    return {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, header.height() / 2};
}

void clickTitle(ui::RowListView& list, int column) {
    QTest::mouseClick(list.header().viewport(), Qt::LeftButton, {}, titleCentre(list, column));
    waitUntilSorted(list);
}

QStringList columnTexts(const ui::RowListView& list, int column) {
    QStringList texts;
    for (int row = 0; row < list.model().rowCount(); ++row) {
        texts << list.model().index(row, column).data().toString();
    }
    return texts;
}

} // namespace redoscope::test
