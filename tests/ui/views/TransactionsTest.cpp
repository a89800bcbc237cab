#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/ListHeader.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/views/transactions/GrowthChart.h"
#include "ui/views/transactions/LaneChart.h"
#include "ui/views/transactions/TransactionColumns.h"

#include <QAction>
#include <QScrollBar>

#include <set>

namespace redoscope::test {

using namespace ui;
using enum TransactionColumns::Column;

class TransactionsTest : public QObject {
    Q_OBJECT

    /// In the order of their ends: BIG, ZED who rolls back, SLOW who runs beside both, ANN who rolls back in part, and
    /// IDLE who never ends.
    static synthetic::SyntheticLogs fiveUsers() {
        Pets pets;
        synthetic::Session& slow = pets.db.connect({.user = "SLOW"});
        synthetic::Session& big = pets.db.connect({.user = "BIG"});
        synthetic::Session& zed = pets.db.connect({.user = "ZED"});
        slow.insert(pets.table, {1, "slow", 4});
        for (int id = 100; id < 220; ++id) {
            big.insert(pets.table, {id, "many", 4});
        }
        big.commit();
        zed.insert(pets.table, {2, "never", 4});
        zed.rollback();
        pets.db.advanceTime(std::chrono::minutes(5));
        slow.commit();
        pets.db.switchLog();
        pets.ann.insert(pets.table, {3, "kept", 4});
        const synthetic::Savepoint savepoint = pets.ann.savepoint();
        pets.ann.insert(pets.table, {4, "undone", 4});
        pets.ann.insert(pets.table, {5, "undone", 4});
        pets.ann.rollbackTo(savepoint);
        pets.ann.insert(pets.table, {6, "kept", 4});
        pets.ann.commit();
        pets.db.connect({.user = "IDLE"}).insert(pets.table, {7, "open", 4});
        return pets.db.finish();
    }

    static QString users(const RowListView& tree) { return columnTexts(tree, UserColumn).join(' ').simplified(); }

private Q_SLOTS:
    void allColumnsFitALaptop() {
        WindowDriver driver;
        driver.openSample();
        const RowListView& tree = driver.transactions();
        QCOMPARE(tree.horizontalScrollBar()->maximum(), 0);
        for (const int column :
             {OutcomeColumn, UserColumn, ProgramColumn, DurationColumn, ChangesColumn, RedoColumn, TablesColumn}) {
            QVERIFY(!tree.cellArea(0, column).isEmpty());
        }
    }

    void sortsOnAWorkerAndKeepsTheSelection() {
        WindowDriver driver;
        openLogs(driver, fiveUsers());
        driver.checkModels();
        RowListView& tree = driver.transactions();
        WindowDriver::expandRowWith(tree, "ZED");
        QCOMPARE(users(tree), QString("BIG ZED SLOW ANN IDLE"));
        const int rows = tree.model().rowCount();

        tree.model().sort(UserColumn);
        QCOMPARE(users(tree), QString("BIG ZED SLOW ANN IDLE"));
        waitUntilSorted(tree);
        QCOMPARE(users(tree), QString("ANN BIG IDLE SLOW ZED"));
        QCOMPARE(tree.currentRow(), 4);
        QCOMPARE(tree.model().rowCount(), rows);

        clickTitle(tree, UserColumn);
        QCOMPARE(users(tree), QString("ZED SLOW IDLE BIG ANN"));
        clickTitle(tree, ChangesColumn);
        QCOMPARE(users(tree), QString("BIG ANN ZED SLOW IDLE"));
        driver.filter("user != 'ZED'");
        waitUntilSorted(tree);
        QCOMPARE(users(tree), QString("BIG ANN SLOW IDLE"));
        clickTitle(tree, EndColumn);
        QCOMPARE(users(tree), QString("BIG SLOW ANN IDLE"));
    }

    void aSortedSelectionPicksOnlyItsOwnRows() {
        WindowDriver driver;
        openLogs(driver, fiveUsers());
        RowListView& tree = driver.transactions();
        clickTitle(tree, UserColumn);
        WindowDriver::clickRow(tree, 0);
        WindowDriver::clickRow(tree, 1, Qt::ShiftModifier);
        std::set<std::uint32_t> places;
        for (const RowRange range : driver.context().state.picks().transactions) {
            QCOMPARE(range.count, 1U);
            places.insert(range.first);
        }
        QVERIFY(places == (std::set<std::uint32_t>{0, 3}));
    }

    void presetsCountAndList() {
        WindowDriver driver;
        openLogs(driver, fiveUsers());
        driver.checkModels();
        const RowListView& tree = driver.transactions();
        for (const auto& [preset, user] : {std::pair("presetOpen", "IDLE"),
                                           {"presetLong", "SLOW"},
                                           {"presetLarge", "BIG"},
                                           {"presetRolledBack", "ZED"},
                                           {"presetPartlyRolledBack", "ANN"}}) {
            QVERIFY(driver.find<QAction>(preset).iconText().endsWith(" 1"));
            choosePreset(driver, preset);
            QCOMPARE(users(tree), QString(user));
        }
        driver.filter("user = 'BIG'");
        waitUntilSorted(tree);
        QCOMPARE(driver.find<ListPane>("transactions").reason(), QString("No transaction of this kind is listed"));
        QVERIFY(driver.find<QAction>("presetPartlyRolledBack").iconText().endsWith(" 0"));
        choosePreset(driver, "presetAll");
        QCOMPARE(users(tree), QString("BIG"));
    }

    void theNetEffectLeavesOutWhatWasTakenBack() {
        WindowDriver driver;
        openLogs(driver, fiveUsers());
        driver.checkModels();
        RowListView& tree = driver.transactions();
        WindowDriver::expandRowWith(tree, "ANN");
        WindowDriver::clickRow(tree, WindowDriver::rowWith(tree, "Partial rollback"));
        QCOMPARE(tree.model().rowCount(), 5 + 7);

        driver.trigger("showNetEffect");
        QCOMPARE(users(tree), QString("BIG SLOW ANN"));
        QCOMPARE(tree.model().rowCount(), 3 + 2);
        EVENTUALLY(tree.model().rowText(3).contains("ID=3") && tree.model().rowText(4).contains("ID=6"));
        QCOMPARE(tree.currentRow(), -1);

        driver.context().state.setShowsNetEffect(false);
        driver.waitUntilIdle();
        QVERIFY(!driver.find<QAction>("showNetEffect").isChecked());
        QVERIFY(tree.model().rowText(tree.currentRow()).startsWith("Partial rollback"));
    }

    void expandedOnesStaySoWhenIndexingEnds() {
        WindowDriver driver;
        driver.openGatedSample(true);
        RowListView& tree = driver.transactions();
        EVENTUALLY(tree.model().rowCount() > 100);
        for (const int row : {80, 60}) {
            WindowDriver::clickRow(tree, row);
            QTest::keyClick(&tree, Qt::Key_Right);
        }
        QTest::keyClick(&tree, Qt::Key_Left);
        tree.verticalScrollBar()->setValue(75);
        driver.setGateShut(false);
        driver.waitUntilIdle();
        QCOMPARE(tree.model().shape(60).fold, Fold::Collapsed);
        QCOMPARE(tree.model().shape(80).fold, Fold::Expanded);
        QCOMPARE(tree.verticalScrollBar()->value(), 75);
    }

    void expandedOnesStaySoWhenLogsAreAdded() {
        const synthetic::SyntheticLogs all = fiveUsers();
        synthetic::SyntheticLogs later = all;
        later.files.erase(later.files.begin());
        WindowDriver driver;
        openLogs(driver, later);
        RowListView& tree = driver.transactions();
        QCOMPARE(WindowDriver::expandRowWith(tree, "ANN"), 0);
        openLogs(driver, all);
        QCOMPARE(tree.model().shape(0).fold, Fold::Collapsed);
        QCOMPARE(tree.model().shape(WindowDriver::rowWith(tree, "ANN")).fold, Fold::Expanded);
    }

    void theDiagramIsWalkedByKeyboard() {
        WindowDriver driver;
        openLogs(driver, fiveUsers());
        RowListView& tree = driver.transactions();
        const int row = WindowDriver::rowWith(tree, "ANN");
        WindowDriver::clickRow(tree, row);
        auto& chart = driver.find<GrowthChart>();
        EVENTUALLY(chart.transaction() != TransactionId::None);
        QVERIFY(chart.summary().endsWith("4 changes · 2 undone · committed"));
        QVERIFY(chart.detailsAt(chart.areaOf(4).center().toPoint()).endsWith("stand after it: 1"));
        QTest::keyClick(&chart, Qt::Key_Right);
        QCOMPARE(tree.currentRow(), row + 1);
        QTest::keyClick(&chart, Qt::Key_End);
        QCOMPARE(tree.currentRow(), row + 7);

        driver.trigger("closeLogs");
        QCOMPARE(chart.transaction(), TransactionId::None);
    }

    void theLanesShowWhoRanBesideIt() {
        WindowDriver driver;
        openLogs(driver, fiveUsers());
        RowListView& tree = driver.transactions();
        WindowDriver::clickRow(tree, WindowDriver::rowWith(tree, "SLOW"));
        auto& chart = driver.find<LaneChart>();
        EVENTUALLY(chart.transaction() != TransactionId::None);
        QCOMPARE(chart.summary(), QString("2 other transactions"));
        const QPoint last = chart.areaOf(chart.lanes().bars.back()).center().toPoint();
        QVERIFY(chart.detailsAt(last).contains("User: ZED"));

        QTest::mouseClick(&chart, Qt::LeftButton, {}, last);
        QCOMPARE(tree.currentRow(), WindowDriver::rowWith(tree, "ZED"));
        EVENTUALLY(chart.summary() == "1 other transaction");
        QTest::keyClick(&chart, Qt::Key_Down);
        QTest::keyClick(&chart, Qt::Key_Return);
        QCOMPARE(tree.currentRow(), WindowDriver::rowWith(tree, "SLOW"));
    }
};

const Registration<TransactionsTest> transactionsTest;

} // namespace redoscope::test

#include "TransactionsTest.moc"
