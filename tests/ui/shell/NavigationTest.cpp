#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QCompleter>
#include <QMenu>
#include <QMenuBar>
#include <QSpinBox>
#include <QTreeView>

namespace redoscope::test {

using namespace ui;

class NavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goesToAPlaceAndBackAgain() {
        WindowDriver driver;
        driver.openSample();
        const ViewState& state = driver.context().state;
        const Index& index = *driver.context().document.snapshot().index;
        auto& box = driver.find<QLineEdit>("goTo");
        driver.filter("user = 'DAVE'");
        typeInto(box, "14:37");
        EVENTUALLY(std::holds_alternative<ChangeId>(state.focus()));
        driver.waitUntilIdle();
        const Focus deletion = state.focus();
        QVERIFY(index.changes().operation(std::get<ChangeId>(deletion)) == Operation::Delete);

        // The filter hides this one, so it has to go.
        typeInto(box, "9.17.797");
        EVENTUALLY(std::holds_alternative<TransactionId>(state.focus()));
        driver.waitUntilIdle();
        QCOMPARE(driver.text("filter"), QString());
        RowListView& tree = driver.transactions();
        QVERIFY(tree.model().rowText(tree.currentRow()).contains("ANN"));

        driver.trigger("goBack");
        QCOMPARE(driver.text("filter"), QString("user = 'DAVE'"));
        QVERIFY(state.focus() == deletion);
        QVERIFY(driver.find<QWidget>("changes").isVisible());
        driver.trigger("goForward");
        QVERIFY(std::holds_alternative<TransactionId>(state.focus()));
        QVERIFY(!driver.find<QAction>("goForward").isEnabled());

        typeInto(box, "9.9.9");
        EVENTUALLY(box.accessibleDescription().startsWith("No transaction"));
        typeInto(box, "yesterday");
        QVERIFY(box.accessibleDescription().startsWith("This is none"));
    }

    void completesNamesAndRecallsFilters() {
        WindowDriver driver;
        driver.openSample();
        auto& edit = driver.find<QLineEdit>("filter");
        QAbstractItemView* popup = edit.findChild<QCompleter*>()->popup();
        const auto offersAfter = [&](const QString& typed) {
            edit.clear();
            QTest::keyClicks(&edit, typed);
            return popup->isVisible();
        };
        QVERIFY(offersAfter("tab"));
        QTest::keyClick(popup, Qt::Key_Tab);
        QCOMPARE(edit.text(), QString("table "));
        EVENTUALLY(offersAfter("table = order_"));
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QCOMPARE(edit.text(), QString("table = 'ORDER_ITEMS'"));
        QTest::keyClick(&edit, Qt::Key_Return);

        driver.filter("user = 'ANN'");
        QTest::keyClick(&edit, Qt::Key_Down);
        QCOMPARE(popup->model()->index(0, 0).data().toString(), QString("user = 'ANN'"));
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QVERIFY(driver.context().state.filter().text() == "table = 'ORDER_ITEMS'");
    }

    void noTwoCommandsShareAShortcutOrAMnemonic() {
        WindowDriver driver;
        QMap<QString, QString> taken;
        const auto take = [&](const QString& scope, const QKeySequence& keys, const QAction* action) {
            const QString key = scope + keys.toString();
            QVERIFY2(keys.isEmpty() || !taken.contains(key),
                     qPrintable(key + ": " + action->text() + ", " + taken[key]));
            taken[key] = action->text();
        };
        for (const QAction* action : driver.window().findChildren<QAction*>()) {
            if (action->shortcutContext() == Qt::WindowShortcut) {
                take({}, action->shortcut(), action);
            }
        }
        for (const QMenu* menu : driver.window().menuBar()->findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                take(menu->title(), QKeySequence::mnemonic(action->text()), action);
            }
        }
    }

    void allThatTakesTheFocusHasAName() {
        WindowDriver driver;
        driver.openSample();
        QStringList nameless;
        for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const QObject* parent = widget->parent();
            const bool isPart = qobject_cast<const QComboBox*>(parent) != nullptr ||
                                qobject_cast<const QAbstractSpinBox*>(parent) != nullptr;
            // Such a button gets its text when it is shown.
            const bool waits = qobject_cast<const QAbstractButton*>(widget) != nullptr && widget->isHidden();
            if (!waits && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr && !isPart &&
                widget->window() == &driver.window() && widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                nameless
                    << QString("%1 in %2").arg(widget->metaObject()->className(), parent->metaObject()->className());
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
    }

    void aKeyVisitsEachPaneAndAllFitASmallScreen() {
        WindowDriver driver;
        driver.openSample();
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(!driver.text("redoSql").isEmpty() && driver.find<QTreeView>("fieldTree").isVisible());
        const QWidget* list = QApplication::focusWidget();
        QSet<const QWidget*> visited;
        for (int press = 0; press < 4; ++press) {
            driver.trigger("nextPane");
            visited << QApplication::focusWidget();
        }
        QCOMPARE(visited.size(), 4);
        QVERIFY(QApplication::focusWidget() == list);

        // Less a title bar and a panel.
        const QSize least = driver.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700,
                 qPrintable(QString("%1 x %2").arg(least.width()).arg(least.height())));
    }
};

const Registration<NavigationTest> navigationTest;

} // namespace redoscope::test

#include "NavigationTest.moc"
