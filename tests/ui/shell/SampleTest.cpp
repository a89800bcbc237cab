#include "tests/ui/support/ListDriver.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/hex/HexView.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/changes/ChangeListModel.h"
#include "ui/views/timeline/TimelineView.h"
#include "ui/views/transactions/GrowthChart.h"
#include "ui/views/transactions/TransactionColumns.h"

#include <QDockWidget>
#include <QTableView>
#include <QTreeView>

namespace redoscope::test {

using namespace ui;

class SampleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isLabelledSyntheticWhileOpen() {
        WindowDriver driver;
        driver.openSample();
        QVERIFY(driver.text("synthetic").startsWith("Synthetic"));
        QVERIFY(driver.window().windowTitle().startsWith("Synthetic"));
        QVERIFY(QApplication::focusWidget() == &driver.find<ListPane>("transactions").view());
        QCOMPARE(driver.text("problemCount"), QString("No problems"));
        driver.trigger("closeLogs");
        QCOMPARE(driver.window().windowTitle(), QString("Redoscope"));
    }

    void timelineShowsTheRotationAndNarrowsTheLists() {
        WindowDriver driver;
        driver.openSample();
        auto& timeline = driver.find<TimelineView>();
        const TimelineLayout& layout = timeline.shown().layout;
        QCOMPARE(layout.lanes.size(), 3U);
        QVERIFY(layout.bars.size() >= 12);
        for (std::size_t i = 1; i < layout.bars.size(); ++i) {
            QCOMPARE(layout.bars[i].lane, (layout.bars[i - 1].lane + 1) % 3);
            QCOMPARE(layout.bars[i].open, i + 1 == layout.bars.size());
        }
        QVERIFY(timeline.detailsAt(timeline.areaOf(layout.bars[0]).center()).contains("From 2026-03-09 06:00:00"));

        RowListView& list = driver.changes();
        const int all = list.model().rowCount();
        const TimelineLayout::Bar bar = layout.bars[2];
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.areaOf(bar).center());
        driver.waitUntilIdle();
        QCOMPARE(driver.text("logChip"), QString("Only log 1203"));
        QVERIFY(list.model().rowCount() > 0 && list.model().rowCount() < all);
        for (const int row : {0, list.model().rowCount() - 1}) {
            WindowDriver::clickRow(list, row);
            QCOMPARE(timeline.shown().marker->log, bar.log);
        }
        driver.click("logChip");
        driver.waitUntilIdle();
        QCOMPARE(list.model().rowCount(), all);
    }

    void partialRollbackIsANestedGroup() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'ANN'");
        driver.checkModels();
        RowListView& tree = driver.transactions();
        const RowListModel& model = tree.model();
        const int transaction = WindowDriver::expandRowWith(tree, "1 partial rollback");
        const int group = WindowDriver::rowWith(tree, "Partial rollback");
        QVERIFY(model.rowText(group).contains("back to just after the"));
        QVERIFY(model.details(group).contains("no savepoint names"));
        QCOMPARE(model.parentRow(group), transaction);
        QCOMPARE(model.parentRow(group + 1), group);
        QVERIFY(model.rowText(group + 1).startsWith("DELETE SHOP.ORDER_ITEMS"));
        QVERIFY(model.shape(group - 1).phrases.front().font().strikeOut());
        QVERIFY(!model.shape(transaction + 1).phrases.front().font().strikeOut());

        WindowDriver::clickRow(tree, group - 1);
        EVENTUALLY(driver.text("caution").startsWith("Undone by a rollback"));
        QVERIFY(driver.changes().model().cell(driver.changes().currentRow(), 3).font().strikeOut());

        WindowDriver::clickRow(driver.transactions(), group);
        const int unfolded = model.rowCount();
        QTest::keyClick(&tree, Qt::Key_Left);
        QCOMPARE(model.rowCount(), unfolded - 1);
        QCOMPARE(model.shape(group + 1).depth, 1);
        QTest::keyClick(&tree, Qt::Key_Left);
        QCOMPARE(tree.currentRow(), transaction);
    }

    void findsTheAccidentalDeleteAndWhoRanIt() {
        WindowDriver driver;
        driver.openSample();
        driver.checkModels();
        auto& timeline = driver.find<TimelineView>();
        EVENTUALLY(timeline.shown().activity != nullptr);

        // Rows were lost in the afternoon, where the redo rate has a spike.
        const TimelineGeometry places = timeline.places();
        const auto redoAt = [&](int x) {
            return timeline.shown().activity->redoBytes.sum(places.binAt(places.positionAt(x)));
        };
        QPoint spike = places.redo.center().toPoint();
        for (int x = spike.x(); x < places.plot.right(); ++x) {
            spike.setX(redoAt(x) > redoAt(spike.x()) ? x : spike.x());
        }
        drag(timeline, spike - QPoint(12, 0), spike + QPoint(12, 0));
        driver.waitUntilIdle();

        RowListView& list = driver.changes();
        const int deletion = WindowDriver::rowWith(list, "DELETE");
        chooseFromMenu(list, deletion, ChangeListModel::OperationColumn, "Filter by operation = 'DELETE'");
        driver.waitUntilIdle();
        const int deleted = list.model().rowCount();
        QVERIFY(deleted > 100);

        RowListView& tree = driver.transactions();
        QCOMPARE(tree.model().rowCount(), 1 + deleted); // It has opened at the selected change.
        QCOMPARE(tree.model().cell(0, TransactionColumns::UserColumn).text, QString("DAVE"));
        QVERIFY(tree.model().cell(0, TransactionColumns::ProgramColumn).text.startsWith("sqlplus@dave-laptop"));
        QCOMPARE(tree.model().cell(0, TransactionColumns::OutcomeColumn).text, QString("committed"));
        QCOMPARE(tree.model().cell(0, TransactionColumns::ChangesColumn).text, countText(deleted));
        QCOMPARE(tree.model().cell(0, TransactionColumns::TablesColumn).text, QString("ORDER_ITEMS"));
    }

    void followsAPartialRollbackToItsBytes() {
        WindowDriver driver;
        driver.openSample();
        driver.checkModels();
        RowListView& tree = driver.transactions();
        choosePreset(driver, "presetPartlyRolledBack");
        QCOMPARE(tree.model().rowCount(), 1);
        WindowDriver::clickRow(tree, 0);

        // The diagram falls back once; a click there opens the transaction at the compensation.
        auto& chart = driver.find<GrowthChart>();
        EVENTUALLY(chart.transaction() != TransactionId::None);
        const auto& steps = chart.growth().steps;
        const auto fall = std::ranges::is_sorted_until(steps, {}, &TransactionGrowth::Step::standing) - steps.begin();
        QVERIFY(fall < std::ssize(steps));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.areaOf(fall).center().toPoint());
        const int compensation = tree.currentRow();
        QVERIFY(tree.model().rowText(compensation).startsWith("DELETE SHOP.ORDER_ITEMS undoes"));
        QVERIFY(tree.model().rowText(compensation - 1).startsWith("Partial rollback"));

        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.linkArea(compensation).center());
        QCOMPARE(tree.currentRow(), compensation - 2);
        EVENTUALLY(tree.model().rowText(tree.currentRow()).contains("QUANTITY=111"));
        const QByteArray quantity = QByteArray::fromHex("c2020c"); // 111, as Oracle stores it.
        auto& hex = driver.find<HexView>();
        EVENTUALLY(std::ranges::count(hex.litBytes(), quantity) == 1);

        QTest::keyClick(&tree, Qt::Key_Return);
        QCOMPARE(tree.currentRow(), compensation);
        EVENTUALLY(!hex.bytes().isEmpty() && !hex.bytes().contains(quantity));
    }

    void transactionShowsItsCommitRecord() {
        WindowDriver driver;
        driver.openSample();
        WindowDriver::clickRow(driver.transactions(), WindowDriver::rowWith(driver.transactions(), "DAVE"));
        QVERIFY(driver.text("facts").contains("dave-laptop"));
        EVENTUALLY(driver.find<QTreeView>("fieldTree").currentIndex().data() == "Vector 5.4");
        QVERIFY(driver.find<HexView>().litBytes().at(0).startsWith("\x05\x04"));
    }

    void updateFillsTheRowGrid() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'WAREHOUSE' and table = 'ORDERS'");
        WindowDriver::clickRow(driver.changes(), 0);
        const QAbstractItemModel& grid = *driver.find<QTableView>("rowGrid").model();
        EVENTUALLY(grid.rowCount() > 1);
        QCOMPARE(grid.index(0, 1).data(Qt::BackgroundRole).value<QColor>(), tint(ColorRole::Supplemental, 0.16F));
        const QModelIndex status = grid.match(grid.index(0, 0), Qt::DisplayRole, "STATUS").value(0);
        QCOMPARE(status.siblingAtColumn(2).data().toString(), QString("SHIPPED"));
        EVENTUALLY(driver.changes().model().rowText(0).contains("→ 'SHIPPED'"));
    }

    void filterExplainsItsFaultsAndItsEmptyResult() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE' and operation = 'DELETE'");
        QCOMPARE(driver.transactions().model().rowCount(), 1);
        QVERIFY(driver.text("counts").contains(" 1 of "));

        driver.filter("operation = 'EXPLODE'");
        QVERIFY(driver.text("filterFault").startsWith("At character 13: expected an operation"));
        QCOMPARE(driver.transactions().model().rowCount(), 1);

        driver.filter("table = 'NO_SUCH'");
        QCOMPARE(driver.text("filterFault"), QString());
        QCOMPARE(driver.find<ListPane>("transactions").reason(), QString("Nothing matches the filter"));
    }

    void systemChangesWorkIsHiddenAndCounted() {
        WindowDriver driver;
        driver.openSample();
        const int shown = driver.changes().model().rowCount();
        const int hidden = driver.text("hiddenSystem").section(' ', 0, 0).toInt();
        QVERIFY(hidden > 0);
        driver.click("hiddenSystem");
        driver.waitUntilIdle();
        QCOMPARE(driver.changes().model().rowCount(), shown + hidden);
        QCOMPARE(driver.text("hiddenSystem"), QString());
    }

    void selectionSurvivesAFilterAndCrossesTabs() {
        WindowDriver driver;
        driver.openSample();
        RowListView& list = driver.changes();
        WindowDriver::clickRow(list, WindowDriver::rowWith(list, "DELETE"));
        const Focus chosen = list.model().focusAt(list.currentRow());
        driver.filter("operation = 'DELETE'");
        QCOMPARE(list.currentRow(), 0);
        const RowListView& tree = driver.transactions();
        QVERIFY(tree.model().focusAt(tree.currentRow()) == chosen);
    }

    void layoutIsRememberedAndCanBeReset() {
        {
            WindowDriver first;
            first.openSample();
            first.find<QDockWidget>("timelineDock").close();
            first.window().close();
        }
        WindowDriver driver(WindowDriver::Settings::Kept);
        driver.openSample();
        QVERIFY(!driver.find<QDockWidget>("timelineDock").isVisible());
        driver.trigger("resetLayout");
        QVERIFY(driver.find<QDockWidget>("timelineDock").isVisible());
        QVERIFY(driver.window().minimumSizeHint().boundedTo({1366, 700}) == driver.window().minimumSizeHint());
    }

    void themeSwitchesAtOnce() {
        WindowDriver driver;
        driver.openSample();
        const auto lightness = [&] {
            return driver.transactions().viewport()->grab().toImage().pixelColor(3, 2).lightness();
        };
        driver.trigger("darkTheme");
        QVERIFY(lightness() < 60);
        driver.trigger("lightTheme");
        QVERIFY(lightness() > 200);
    }
};

const Registration<SampleTest> sampleTest;

} // namespace redoscope::test

#include "SampleTest.moc"
