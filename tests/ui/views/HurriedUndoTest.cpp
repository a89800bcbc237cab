#include "tests/support/Pets.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/script/ExportDialog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>

namespace redoscope::test {

using namespace ui;

/// Typing and clicking faster than the window. With REDOSCOPE_PICTURES set to a folder, it saves pictures there.
class HurriedUndoTest : public QObject {
    Q_OBJECT

    /// Gives an editor the Ctrl+U that it has on X11, which the offscreen platform may lack.
    struct EraseKey : QObject {
        explicit EraseKey(QLineEdit& edit) { edit.installEventFilter(this); }

        bool eventFilter(QObject* edit, QEvent* event) override {
            const auto* key = dynamic_cast<QKeyEvent*>(event);
            if (key == nullptr || key->keyCombination() != (Qt::CTRL | Qt::Key_U)) {
                return false;
            }
            if (event->type() == QEvent::KeyPress) {
                static_cast<QLineEdit*>(edit)->clear();
            }
            event->accept();
            return true;
        }
    };

    static void pressUndo(QWidget& receiver) { QTest::keyClick(&receiver, Qt::Key_U, Qt::ControlModifier); }

    static QString settledStatus(WindowDriver& driver) {
        const auto isSettled = [&] {
            return driver.window().findChild<ExportDialog*>() != nullptr && !driver.text("status").startsWith("Making");
        };
        return QTest::qWaitFor(isSettled, patience) ? driver.text("status") : "never settled";
    }

    static void takePictures(QWidget& widget, const QString& name) {
        if (const QString folder = qEnvironmentVariable("REDOSCOPE_PICTURES"); !folder.isEmpty()) {
            for (const ThemeMode mode : {ThemeMode::Dark, ThemeMode::Light}) {
                Theme::instance().setMode(mode);
                QTest::qWait(50);
                widget.grab().save(folder + "/hurried-" + name + (mode == ThemeMode::Dark ? "-dark.png" : ".png"));
            }
        }
    }

private Q_SLOTS:
    void aFilterThatDoesNotParseRefusesAllButHighlightedRows() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        auto& edit = driver.find<QLineEdit>("filter");
        const int width = edit.width();
        QTest::keyClicks(&edit, " && old.ORDER_ID = 50042");
        QCoreApplication::processEvents();
        QVERIFY(driver.text("filterFault").startsWith("At character 15: "));
        QCOMPARE(edit.width(), width);
        takePictures(driver.window(), "filter");

        driver.transactions().findChild<QAction*>("exportTable")->trigger();
        QVERIFY(driver.banner(Banner::Topic::Saving).contains("At character 15: "));
        QVERIFY(driver.window().findChild<QFileDialog*>() == nullptr);

        driver.trigger("exportUndoScript");
        QVERIFY(settledStatus(driver).startsWith("At character 15: "));
        QCOMPARE(driver.text("subject"), "The filter has an error.");
        driver.find<QLineEdit>("path").setText("other.sql");
        QVERIFY(!driver.find<QAbstractButton>("go").isEnabled());
        takePictures(driver.find<ExportDialog>(), "fault");
        driver.click("close");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

        WindowDriver::clickRow(driver.transactions(), 0);
        driver.trigger("exportUndoScript");
        QCOMPARE(settledStatus(driver), "Ready to export 329 statements.");
        driver.click("shownRows");
        QVERIFY(settledStatus(driver).startsWith("At character 15: "));
        QVERIFY(!driver.find<QAbstractButton>("go").isEnabled());
    }

    void undoTakesTheFilterThatIsStillBeingTyped() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        auto& edit = driver.find<QLineEdit>("filter");
        const EraseKey eraser(edit);
        const QString typed = "user = 'DAVE' and old.ORDER_ID = 50042 and old.LINE_NO = 1";
        edit.setFocus();
        edit.setText(typed);
        pressUndo(edit);
        QVERIFY2(settledStatus(driver).startsWith("Ready to export 1 statement"), qPrintable(driver.text("status")));
        QVERIFY(driver.text("subject").endsWith(typed));
        QCOMPARE(edit.text(), typed);
    }

    void aListIsExportedWithTheFilterThatIsStillBeingTyped() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        driver.find<QLineEdit>("filter").setText("user = 'DAVE' and old.ORDER_ID = 50042 and old.LINE_NO = 1");
        driver.changes().findChild<QAction*>("exportTable")->trigger();
        EVENTUALLY(driver.window().findChild<QFileDialog*>() != nullptr);
        driver.saveAs(folder.path("rows.jsonl"));
        QCOMPARE(QByteArray::fromStdString(readFile(folder.path("rows.jsonl"))).count('\n'), 1);
    }

    void undoWinsInRowHistory() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        WindowDriver::clickRow(driver.changes(), 0);
        driver.trigger("rowHistory");
        auto& edit = driver.find<QLineEdit>("historyTableName");
        const EraseKey eraser(edit);
        edit.setFocus();
        pressUndo(edit);
        QVERIFY(settledStatus(driver).startsWith("Ready to export 1 statement"));
        QVERIFY(driver.text("subject").endsWith("in transaction 3.28.575 by DAVE"));
        QCOMPARE(edit.text(), "SHOP.ORDER_ITEMS");

        // The editors of a dialog keep the key.
        auto& path = driver.find<QLineEdit>("path");
        const EraseKey pathEraser(path);
        pressUndo(path);
        QVERIFY(path.text().isEmpty());
    }

    void noGestureBothAsksAndReplaces() {
        const TemporaryFolder folder;
        const std::string file = folder.write("undo.sql", "precious");
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        driver.trigger("exportUndoScript");
        QCOMPARE(settledStatus(driver), "Ready to export 329 statements.");
        QCOMPARE(driver.find<QPlainTextEdit>("preview").horizontalScrollBar()->maximum(), 0);
        driver.find<QLineEdit>("path").setText(file.c_str());
        auto& dialog = driver.find<ExportDialog>();
        auto& go = driver.find<QAbstractButton>("go");
        const QPoint pointer = go.mapTo(&dialog, go.rect().center());
        QTest::mouseDClick(dialog.windowHandle(), Qt::LeftButton, {}, pointer);
        QCoreApplication::processEvents();
        QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {}, pointer);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QCOMPARE(driver.text("status"), "undo.sql exists. Replace it?");
        QCOMPARE(readFile(file), "precious");
        takePictures(dialog, "replace");

        driver.click("replace");
        EVENTUALLY(driver.text("status").startsWith("Written"));
        QVERIFY(readFile(file).find("insert into") != std::string::npos);
    }

    void aRefusalGivesItsRoomToReasonsAndConflicts() {
        const TemporaryFolder folder;
        Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
        const synthetic::Row tom = pets.table.preload({1, "Tom"});
        pets.ann.update(tom, {{"NAME", "Thomas"}});
        pets.ann.commit();
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        for (int turn = 0; turn < 8; ++turn) {
            bob.update(tom, {{"NAME", "Tom " + std::to_string(turn)}});
            bob.commit();
        }
        saveWithDictionary(pets.db.finish(), folder.path("logs"));
        WindowDriver driver;
        driver.open({.paths = {folder.path("logs")}});
        driver.filter("user = 'ANN'");
        driver.trigger("exportUndoScript");
        driver.find<ExportDialog>().resize(1050, 616);
        QCOMPARE(settledStatus(driver), "A refused script cannot be exported.");
        takePictures(driver.find<ExportDialog>(), "refused");
        QVERIFY(!driver.find<QWidget>("preview").isVisible());
        QCOMPARE(driver.text("conflicts").count("BOB"), 8);
        QTRY_COMPARE(driver.find<QAbstractScrollArea>("conflicts").verticalScrollBar()->maximum(), 0);
        QTRY_COMPARE(driver.find<QAbstractScrollArea>("report").verticalScrollBar()->maximum(), 0);

        driver.click("conflictsUndo");
        QCOMPARE(settledStatus(driver), "Ready to export 9 statements.");
        QVERIFY(driver.text("preview").contains("'Tom'"));
        takePictures(driver.find<ExportDialog>(), "undone");
    }

    void aLogShowsNoCountSinceItCutsTransactions() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        for (const LogFile& log : driver.context().document.snapshot().index->catalogue().logs()) {
            if (log.header.sequence == 1206) {
                driver.context().state.setLog(log.id);
            }
        }
        driver.waitUntilIdle();
        driver.trigger("exportUndoScript");
        settledStatus(driver);
        takePictures(driver.find<ExportDialog>(), "log");
        QCOMPARE(driver.text("shownRows"), "&All that passes the filter");
        QCOMPARE(driver.text("subject"), "Undo what was committed in log 1206 where user = 'DAVE'");
    }
};

const Registration<HurriedUndoTest> hurriedUndoTest;

} // namespace redoscope::test

#include "HurriedUndoTest.moc"
