#include "tests/ui/support/TableText.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/views/query/QueryEditor.h"
#include "ui/views/query/QueryJob.h"
#include "ui/views/query/QueryResultPane.h"

#include <QCheckBox>
#include <QClipboard>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace redoscope::test {

using namespace ui;

class QueryTabTest : public QObject {
    Q_OBJECT

    struct Console : WindowDriver {
        Console() {
            checkModels();
            openSample();
            trigger("showQuery");
        }

        QueryEditor& editor() const { return find<QueryEditor>(); }
        QTableView& table() const { return find<QTableView>("queryResult"); }
        QMenu& menu(const char* button) const { return *find<QPushButton>(button).menu(); }
        QString reason() const { return find<PlaceholderStack>("queryStack").reason(); }

        void start(const QString& sql) const {
            editor().setPlainText(sql);
            QTest::keyClick(&editor(), Qt::Key_Return, Qt::ControlModifier);
        }

        QStringList firstColumn() const {
            const bool ended = QTest::qWaitFor([this] { return !find<QueryResultPane>().isBusy(); }, patience);
            return ended ? columnText(table(), 0) : QStringList("never ended");
        }

        QStringList run(const QString& sql) const {
            start(sql);
            return firstColumn();
        }
    };

private Q_SLOTS:
    void aRowJumpsToItsChangeAndCopies() {
        Console console;
        const QStringList statements = console.run("select sql_redo from v$logmnr_contents where username = 'DAVE' "
                                                   "and operation = 'DELETE' and rownum <= 3 order by scn desc");
        QCOMPARE(statements.size(), 3);
        QVERIFY(console.text("queryStatus").startsWith("3 rows in"));
        QTableView& table = console.table();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {9, table.rowViewportPosition(1) + 3});
        EVENTUALLY(console.text("redoSql") == statements[1]);
        table.findChild<QAction*>("copyValue")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), statements[1]);

        console.trigger("closeLogs");
        QCOMPARE(table.model()->rowCount(), 0);
    }

    void everyExampleHasRowsAndEntersTheHistory() {
        Console console;
        const QList<QAction*> examples = console.menu("queryExamples").actions();
        for (QAction* example : examples) {
            example->trigger();
            QVERIFY2(!console.firstColumn().isEmpty(), qPrintable(example->text()));
        }
        QMenu& history = console.menu("queryHistory");
        Q_EMIT history.aboutToShow();
        QCOMPARE(history.actions().size(), examples.size() + 2);
        history.actions().at(1)->trigger();
        QVERIFY(console.editor().toPlainText().contains("V$ARCHIVED_LOG"));
        history.actions().back()->trigger();
        Q_EMIT history.aboutToShow();
        QCOMPARE(history.actions().size(), 2);
    }

    void completesNamesOfTheViewAndOfTheDictionary() {
        Console console;
        QueryEditor& editor = console.editor();
        QAbstractItemView& popup = *editor.findChild<QCompleter*>()->popup();
        editor.clear();
        for (const char* begun : {"dbms_logmnr.mi", " v$logmnr_c", " 'order_i"}) {
            QTest::keyClicks(&editor, begun);
            QVERIFY2(popup.isVisible(), begun);
            QTest::keyClick(&popup, Qt::Key_Tab);
        }
        QCOMPARE(editor.toPlainText(), QString("DBMS_LOGMNR.MINE_VALUE V$LOGMNR_CONTENTS 'ORDER_ITEMS"));
        QTest::keyClicks(&editor, "' or");
        QVERIFY(!popup.isVisible());
    }

    void aRefusalIsMarkedInTheText() {
        Console console;
        QCOMPARE(console.run("select 'é' from dual connect by 1 = 1"), QStringList());
        QCOMPARE(console.reason(), QString("The query has no answer"));
        QCOMPARE(console.editor().extraSelections().at(0).cursor.selectedText(), QString("connect"));
        QTest::keyClicks(&console.editor(), " ");
        QVERIFY(console.editor().extraSelections().isEmpty());
    }

    void optionsAndBoundsApply() {
        Console console;
        const QString compensations = "select count(*) from v$logmnr_contents where rollback = 1";
        QVERIFY(console.run(compensations).at(0).toInt() > 0);
        console.click("queryOptions");
        QCoreApplication::processEvents();
        console.click("COMMITTED_DATA_ONLY");
        QCOMPARE(console.run(compensations), QStringList("0"));
        console.click("DICT_FROM_REDO_LOGS");
        console.click("DICT_FROM_ONLINE_CATALOG");
        QCOMPARE(console.text("queryOptionsSummary"), QString("COMMITTED_DATA_ONLY, DICT_FROM_ONLINE_CATALOG"));
        console.click("COMMITTED_DATA_ONLY");

        const QString scn = console.run("select max(scn) from v$logmnr_contents where rownum < 99").at(0);
        console.find<QLineEdit>("queryEndScn").setText(scn);
        QCOMPARE(console.run("select max(scn) from v$logmnr_contents"), QStringList(scn));
        console.find<QLineEdit>("queryStartTime").setText("noon");
        QCOMPARE(console.run("select 1 from dual"), QStringList());
        QVERIFY(console.find<QueryResultPane>().parentWidget()->parentWidget()->minimumSizeHint().width() < 1366 / 2);
    }

    void aLongQueryIsCancelledAndAHugeResultCut() {
        Console console;
        const QString thrice = " from v$logmnr_contents a, v$logmnr_contents b, v$logmnr_contents c";
        console.start("select count(*)" + thrice);
        console.click("cancelQuery");
        QCOMPARE(console.reason(), QString("Cancelled"));
        console.start("select 1" + thrice);
        EVENTUALLY(console.text("queryStatus").startsWith("Only the first"));
        QCOMPARE(static_cast<std::size_t>(console.table().model()->rowCount()), QueryJob::mostRows);
    }

    void aQueryWaitsForTheIndex() {
        WindowDriver driver;
        driver.openGatedSample(true);
        driver.find<QAction>("showQuery").trigger();
        driver.find<QueryEditor>().setPlainText("select count(distinct rbasqn) - (select count(*) from v$logmnr_logs) "
                                                "from v$logmnr_contents");
        driver.click("runQuery");
        QVERIFY(driver.find<PlaceholderStack>("queryStack").reason().contains("being indexed"));
        driver.setGateShut(false);
        EVENTUALLY(columnText(driver.find<QTableView>("queryResult"), 0) == QStringList("0"));
    }

    void exportsTheResultAndTheWholeView() {
        Console console;
        const TemporaryFolder folder;
        console.run("select 1/4 as quarter, dummy from dual");
        console.table().findChild<QAction*>("exportTable")->trigger();
        console.saveAs(folder.path("result.csv"));
        QCOMPARE(readFile(folder.path("result.csv")), std::string("QUARTER,DUMMY\n0.25,X\n"));
        console.find<QAction>("exportContents").trigger();
        console.saveAs(folder.path("view.sqlite"));
        const std::string database = readFile(folder.path("view.sqlite"));
        QVERIFY(database.starts_with("SQLite format 3"));
        QVERIFY(database.find("delete from \"SHOP\".\"ORDER_ITEMS\"") != std::string::npos);
    }
};

const Registration<QueryTabTest> queryTabTest;

} // namespace redoscope::test

#include "QueryTabTest.moc"
