#include "tests/support/Pets.h"
#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/query/QueryEditor.h"
#include "ui/views/query/QueryResultPane.h"
#include "ui/views/script/ExportDialog.h"
#include "ui/views/script/ScriptScope.h"
#include "ui/views/timeline/TimelineView.h"

#include <QAbstractButton>
#include <QRegularExpression>
#include <QToolBar>

namespace redoscope::test {

using namespace ui;

/// What Ctrl+U takes, in each pane.
class UndoHighlightTest : public QObject {
    Q_OBJECT

    static constexpr auto davesDelete = "Undo transaction 3.28.575 by DAVE: 329 changes to SHOP.ORDER_ITEMS";
    static constexpr auto noChange = "What is highlighted stands for no change.";

    struct Undoer : WindowDriver {
        /// An earlier selection, which no other pane may fall back on.
        void openSampleAtDave() {
            openSample();
            clickRow(transactions(), rowWith(transactions(), "DAVE"));
        }

        /// Ann and Bob take turns: ten transactions of one insert each, then one of Ann's that is rolled back.
        void openTurns() {
            Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
            synthetic::Session& bob = pets.db.connect({.user = "BOB"});
            for (int id = 1; id <= 10; ++id) {
                synthetic::Session& session = id % 2 == 1 ? pets.ann : bob;
                session.insert(pets.table, {id, "pet " + std::to_string(id), 4});
                session.commit();
            }
            pets.ann.insert(pets.table, {11, "stray", 4});
            pets.ann.rollback();
            saveWithDictionary(pets.db.finish(), folder.path("logs"));
            open({.paths = {folder.path("logs")}});
        }

        /// The dialog's first line, once it has come to rest.
        QString undo() {
            if (auto* earlier = window().findChild<ExportDialog*>()) {
                earlier->close();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            window().activateWindow();
            QCoreApplication::processEvents();
            QTest::keyClick(window().focusWidget(), Qt::Key_U, Qt::ControlModifier);
            return settledSubject();
        }

        QString settledSubject() const {
            const bool settled = QTest::qWaitFor([this] { return !text("status").startsWith("Making"); }, patience);
            return settled ? text("subject") : "never settled";
        }

        bool canExport() const { return find<QAbstractButton>("go").isEnabled(); }

        QTableView& query(const QString& sql) {
            trigger("showQuery");
            find<QueryEditor>().setPlainText(sql);
            click("runQuery");
            if (!QTest::qWaitFor([this] { return !find<QueryResultPane>().isBusy(); }, patience)) {
                throw std::runtime_error("the query never ended");
            }
            return find<QTableView>("queryResult");
        }

        void clickLog(std::uint32_t sequence) {
            auto& timeline = find<TimelineView>();
            const auto& bars = timeline.shown().layout.bars;
            const auto bar = std::ranges::find(bars, sequence, &TimelineLayout::Bar::sequence);
            QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.areaOf(*bar).center());
            waitUntilIdle();
        }

        TemporaryFolder folder;
    };

private Q_SLOTS:
    void theToolbarOpensAsUndo() {
        Undoer driver;
        driver.openSampleAtDave();
        for (const QToolBar* bar : driver.window().findChildren<QToolBar*>()) {
            QVERIFY(!bar->actions().contains(&driver.find<QAction>("exportScript")));
            if (QWidget* button = bar->widgetForAction(&driver.find<QAction>("exportUndoScript"))) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        QCOMPARE(driver.settledSubject(), davesDelete);
        QVERIFY(driver.find<QAbstractButton>("undo").isChecked());
        driver.click("redo");
        QVERIFY(driver.settledSubject().startsWith("Redo transaction 3.28.575"));
    }

    void aTransactionIsWholeWhateverNarrowsTheList() {
        Undoer driver;
        driver.openSampleAtDave();
        driver.clickLog(1206);
        QVERIFY(driver.context().state.log());
        QCOMPARE(driver.undo(), davesDelete);
        QCOMPARE(driver.text("status"), "Ready to export 329 statements.");
        driver.click("close");

        driver.filter("old.LINE_NO = 1");
        WindowDriver::clickRow(driver.transactions(), WindowDriver::rowWith(driver.transactions(), "DAVE"));
        QCOMPARE(driver.undo(), davesDelete);
        QCOMPARE(driver.text("status"), "Ready to export 329 statements.");
    }

    void aSelectionThatEndsInsideATransactionHasItsRowAndSoAllOfIt() {
        Undoer driver;
        driver.openSample();
        RowListView& tree = driver.transactions();
        const int row = WindowDriver::expandRowWith(tree, "DAVE");
        WindowDriver::clickRow(tree, row + 3, Qt::ShiftModifier);
        QCOMPARE(driver.undo(), davesDelete);
        driver.click("close");

        WindowDriver::clickRow(tree, row + 1);
        WindowDriver::clickRow(tree, row + 3, Qt::ShiftModifier);
        QCOMPARE(driver.undo(), "Undo 3 changes to SHOP.ORDER_ITEMS, in transaction 3.28.575 by DAVE");
        QCOMPARE(driver.text("status"), "Ready to export 3 statements.");
    }

    void aRangeOfRowsSkipsWhatTheFilterHides_data() {
        QTest::addColumn<bool>("inTree");
        QTest::addColumn<QString>("subject");
        QTest::newRow("tree") << true << "Undo 3 transactions: 3 changes to ZOO.PETS";
        QTest::newRow("list") << false << "Undo 3 changes to ZOO.PETS, in 3 transactions";
    }

    void aRangeOfRowsSkipsWhatTheFilterHides() {
        QFETCH(const bool, inTree);
        QFETCH(const QString, subject);
        Undoer driver;
        driver.openTurns();
        driver.filter("user = 'BOB'");
        RowListView& list = inTree ? driver.transactions() : driver.changes();
        WindowDriver::clickRow(list, 0);
        WindowDriver::clickRow(list, 2, Qt::ShiftModifier);
        QCOMPARE(driver.undo(), subject);
        const QString script = driver.text("preview");
        QCOMPARE(script.count("delete from"), 3);
        for (const int id : {2, 4, 6}) {
            QVERIFY2(script.contains(QString(R"("ID" = %1)").arg(id)), qPrintable(script));
        }
    }

    void rowHistory() {
        Undoer driver;
        driver.openSampleAtDave();
        driver.trigger("showHistory");
        driver.find<QLineEdit>("historyTableName").setText("ORDERS");
        typeInto(driver.find<QLineEdit>("historyRow"), "ID=50120");
        driver.waitUntilIdle();
        auto& table = driver.find<QTableView>("historyTable");
        table.setFocus();
        QCOMPARE(driver.undo(), "Nothing is highlighted.");
        driver.click("close");

        clickCell(table, 1, 1);
        const ChangeEntry shown =
            driver.context().document.snapshot().index->changes()[std::get<ChangeId>(driver.context().state.focus())];
        QVERIFY(shown.operation == Operation::Update);
        const QRegularExpression subject("^Undo 1 changes? to SHOP.ORDERS, in transaction 9.17.797 by ANN$");
        QVERIFY2(driver.undo().contains(subject), qPrintable(driver.text("subject")));
    }

    void theVersionBeforeTheFirstChangeIsNoChange() {
        Undoer driver;
        Pets pets;
        pets.ann.update(pets.table.preload({1, "Tom"}), {{"NAME", "Thomas"}});
        pets.ann.commit();
        saveWithDictionary(pets.db.finish(), driver.folder.path("logs"));
        driver.open({.paths = {driver.folder.path("logs")}});
        WindowDriver::clickRow(driver.changes(), 0);
        driver.trigger("rowHistory");
        auto& table = driver.find<QTableView>("historyTable");
        QCOMPARE(cellText(table, 0, "Change"), "before");
        clickCell(table, 0, 1);
        QCOMPARE(driver.undo(), "The highlighted version is the row before its first change.");
        QVERIFY(!driver.canExport());
    }

    void ddlCannotBeUndone() {
        Undoer driver;
        driver.openSampleAtDave();
        driver.trigger("showDdl");
        auto& table = driver.find<QTableView>("ddlTable");
        clickCell(table, tableRowWith(table, 4, "drop table"), 0);
        QVERIFY2(driver.undo().startsWith("Undo DDL on SHOP.PROMO_CODES, in transaction "),
                 qPrintable(driver.text("subject")));
        QCOMPARE(driver.text("verdictMeaning"), "A script cannot undo DDL.");
        QVERIFY(!driver.canExport());
    }

    void aMarkOnTheTimelineThatTheFilterHides() {
        Undoer driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        auto& timeline = driver.find<TimelineView>();
        EVENTUALLY(timeline.shown().activity != nullptr);
        timeline.setFocus();
        QTest::keyClick(&timeline, Qt::Key_Down);
        QVERIFY2(driver.undo().startsWith("Undo DDL on "), qPrintable(driver.text("subject")));
    }

    void queryRows() {
        Undoer driver;
        driver.openTurns();
        WindowDriver::clickRow(driver.transactions(), 0);
        clickCell(driver.query("select sql_redo from v$logmnr_contents where operation = 'INSERT'"), 3, 0);
        QVERIFY2(driver.undo().endsWith("by BOB"), qPrintable(driver.text("subject")));
        QCOMPARE(driver.text("preview").count("delete from"), 1);
        QVERIFY(driver.text("preview").contains(R"("ID" = 4)"));
        driver.click("close");

        clickCell(driver.query("select scn from v$logmnr_contents where operation = 'COMMIT'"), 2, 0);
        QVERIFY(driver.undo().startsWith("Undo transaction "));
        QVERIFY(driver.text("preview").contains(R"("ID" = 3)"));
        driver.click("close");

        // Not even a filter is a reason to take more than the row.
        driver.filter("user = 'BOB'");
        clickCell(driver.query("select count(*) from v$logmnr_contents"), 0, 0);
        QCOMPARE(driver.undo(), noChange);
        QVERIFY(!driver.canExport());
        driver.click("shownRows");
        QCOMPARE(driver.settledSubject(), "Undo 5 changes where user = 'BOB'");
        QCOMPARE(driver.text("status"), "Ready to export 5 statements.");
    }

    void bookmarks() {
        Undoer driver;
        driver.openSampleAtDave();
        driver.trigger("bookmark");
        driver.filter("user = 'ANN'");
        driver.trigger("keepFilter");
        WindowDriver::clickRow(driver.transactions(), 0);
        driver.trigger("showCase");
        auto& table = driver.find<QTableView>("findings");
        clickCell(table, 0, 1);
        QCOMPARE(driver.undo(), davesDelete);
        QCOMPARE(driver.text("status"), "Ready to export 329 statements.");
        driver.click("close");

        clickCell(table, 1, 1);
        QCOMPARE(driver.undo(), noChange);
    }

    void rowsOfOtherPanesAreNoChange() {
        Undoer driver;
        driver.openSampleAtDave();
        driver.trigger("showAdvice");
        clickCell(driver.find<QTableView>("adviceTable"), 0, 0);
        QCOMPARE(driver.undo(), noChange);
        QVERIFY(!driver.canExport());
        driver.click("close");

        const OpenRequest sample = driver.context().document.request();
        driver.open({.paths = {sample.paths.at(0), sample.paths.at(2)}});
        WindowDriver::clickRow(driver.transactions(), 0);
        driver.trigger("showProblems");
        auto& problems = driver.find<QAbstractItemView>("problemList");
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, {9, 5});
        QCOMPARE(driver.undo(), noChange);
    }

    void theDetailsStandForWhatTheyShow() {
        Undoer driver;
        driver.openSampleAtDave();
        driver.trigger("showDictionary");
        driver.find<QWidget>("facts").setFocus();
        QCOMPARE(driver.undo(), davesDelete);
    }

    void allTheLogsAreUndoneOnlyOnRequest() {
        Undoer driver;
        driver.openTurns();
        QCOMPARE(driver.undo(), "Nothing is highlighted.");
        QVERIFY(!driver.canExport());
        driver.click("shownRows");
        QVERIFY(driver.settledSubject().startsWith("Undo everything in the logs: "));
        QCOMPARE(driver.text("status"), "Ready to export 10 statements.");
        driver.click("close");

        // The filter hides the highlighted row, which is then an earlier selection.
        WindowDriver::clickRow(driver.transactions(), 0);
        driver.filter("user = 'BOB'");
        QCOMPARE(driver.undo(), "Undo 5 changes where user = 'BOB'");
    }

    void rolledBackWorkSaysSo() {
        Undoer driver;
        driver.openTurns();
        WindowDriver::clickRow(driver.transactions(), 10);
        QVERIFY(driver.undo().endsWith("by ANN: work that was rolled back"));
        QCOMPARE(driver.text("verdict"), "Nothing to export");
        QCOMPARE(driver.text("verdictMeaning"), "This work was rolled back, so it changed nothing.");
        QVERIFY(!driver.canExport());
    }

    void aLogIsARangeOfCommits() {
        Undoer driver;
        driver.openSample();
        driver.clickLog(1206);
        const Catalogue& catalogue = driver.context().document.snapshot().index->catalogue();
        const LogHeader& header = catalogue.log(*driver.context().state.log()).header;
        const Selection selection = *ScriptScope(driver.context(), {}).selection(ScriptScope::Kind::Shown);
        QVERIFY(selection.filter.isEmpty());
        QCOMPARE(toNumber(selection.range.firstScn), toNumber(header.firstScn));
        QCOMPARE(toNumber(selection.range.lastScn), toNumber(header.nextScn) - 1);
        QCOMPARE(driver.undo(), "Undo what was committed in log 1206");
    }
};

const Registration<UndoHighlightTest> undoHighlightTest;

} // namespace redoscope::test

#include "UndoHighlightTest.moc"
