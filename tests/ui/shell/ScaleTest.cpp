#include "core/synthetic/Database.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/RowSet.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/timeline/SwitchMapView.h"
#include "ui/views/timeline/TimeTicks.h"
#include "ui/views/timeline/TimelineView.h"
#include "ui/views/transactions/TransactionOutline.h"

#include <QAccessible>
#include <QScrollBar>

namespace redoscope::test {

/// Only claims to have its rows, and counts how many it is asked about.
class HugeModel : public ui::RowListModel {
public:
    explicit HugeModel(int rows) : RowListModel({{"Row", "000000000"}}) { addRows(0, rows); }

    ui::StyledText cell(int row, int /*column*/) const override {
        asked.insert(row);
        return {QString::number(row)};
    }
    QString details(int /*row*/) const override { return {}; }
    ui::Focus focusAt(int /*row*/) const override { return {}; }
    std::optional<int> reveal(const ui::Focus& /*focus*/) override { return std::nullopt; }
    void addPicks(int /*firstRow*/, int /*lastRow*/, ui::Picks& /*picks*/) const override {}

    mutable std::set<int> asked;
};

} // namespace redoscope::test

namespace redoscope::test {

using namespace ui;

class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theListTouchesOnlyTheRowsOnScreen() {
        constexpr int rows = 2'000'000'000;
        HugeModel model(rows);
        RowListView view(model);
        view.resize(400, 400);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view, patience));

        QTest::keyClick(&view, Qt::Key_End);
        view.grab();
        QCOMPARE(view.currentRow(), rows - 1);
        QVERIFY(model.asked.contains(rows - 1));
        WindowDriver::clickRow(view, 100'000'000, Qt::ShiftModifier);
        QVERIFY(view.selectedRanges() == (std::vector<std::pair<int, int>>{{100'000'000, rows - 1}}));
        QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        view.grab();
        QVERIFY(view.selectedRanges() == (std::vector<std::pair<int, int>>{{0, rows - 1}}));
        QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&view);
        QCOMPARE(table->tableInterface()->cellAt(rows - 2, 0)->text(QAccessible::Name), QString::number(rows - 2));
        QVERIFY(table->childCount() < 50 && table->tableInterface()->selectedCells().size() <= 100);
        QVERIFY(model.asked.size() < 500);
    }

    void aRowSetFindsRowsAndNumbers() {
        std::vector<std::uint32_t> numbers{0, 63, 64, 511, 512, 5000};
        for (std::uint32_t number = 99'990'000; number < 100'000'000; number += 1 + number % 7) {
            numbers.push_back(number);
        }
        RowSet set;
        for (const std::uint32_t number : numbers) {
            set.append(number);
        }
        for (std::uint32_t row = 0; row < numbers.size(); ++row) {
            QCOMPARE(set.at(row), numbers[row]);
            QCOMPARE(set.rowOf(numbers[row]), row);
        }
        QVERIFY(!set.rowOf(1) && !set.rowOf(50'000'000) && !set.rowOf(4'000'000'000));
    }

    void oneTransactionCanHaveTenMillionChanges() {
        constexpr std::uint32_t count = 10'000'000;
        std::vector<ChangeId> members(count);
        std::ranges::generate(members, [next = 0U]() mutable { return ChangeId{next += 2}; });
        std::vector<RollbackRun> rollbacks;
        for (std::uint32_t first = 90; first < count; first += 100) {
            rollbacks.push_back({.compensations = {first, 10}});
        }
        TransactionTable table;
        const TransactionId id = table.add({}, {});
        table.settle(id, {}, members, rollbacks);

        TransactionOutline outline(table, id);
        QCOMPARE(outline.lineCount(), count + 100'000);
        outline.setFolded(1, true);
        QCOMPARE(outline.lineCount(), count + 100'000 - 10);
        QCOMPARE(outline.at(outline.lineOfRollback(1) + 1).member, 200U);
        QVERIFY(!outline.at(outline.lineOfRollback(70'000)).member);
        for (const std::uint32_t place : {0U, 89U, 90U, 99U, 100U, 5'000'095U, count - 1}) {
            const TransactionOutline::Line line = outline.at(outline.lineOfMember(place));
            QCOMPARE(line.member, place);
            QCOMPARE(line.rollback, place % 100 >= 90 ? std::optional(place / 100) : std::nullopt);
            QCOMPARE(outline.placeOf(members[place]), place);
        }
        QVERIFY(!outline.placeOf(ChangeId{3}));
    }

    void theTimelineTakesTenThousandLogs() {
        synthetic::Database database({.threads = 2});
        for (int i = 0; i < 9998; ++i) {
            database.advanceTime(std::chrono::minutes(10));
            database.switchLog(static_cast<std::uint16_t>(1 + i % 2));
        }
        std::vector<std::shared_ptr<const ByteSource>> sources;
        for (synthetic::LogFile& file : database.finish().files) {
            sources.push_back(memorySource(file.name, std::move(file.bytes)));
        }
        WindowDriver driver;
        driver.context().document.adopt({{}, sourceOf(Catalogue::open(sources))});

        // No event has been handled, so nothing but the headers is known.
        auto& switches = driver.find<SwitchMapView>();
        std::uint32_t counted = 0;
        for (const SwitchMap::Day& day : switches.map().days) {
            counted += day.total().switches;
        }
        QCOMPARE(counted, 10'000U);
        QCOMPARE(switches.map().days.at(30).hours[5].switches, 6U);

        driver.trigger("timelineSwitches");
        const QRectF lastCell = switches.areaOf({static_cast<int>(switches.map().days.size()) - 1, 23});
        QVERIFY(lastCell.height() >= 3 && switches.rect().contains(lastCell.toRect()));
        QTest::mouseClick(&switches, Qt::LeftButton, {}, switches.areaOf({30, 5}).center().toPoint());
        QCOMPARE(wallClockSeconds(driver.context().state.range().firstTime), switches.map().days[30].midnight + 18'000);
        driver.trigger("timelineByTime");
        auto& timeline = driver.find<TimelineView>();
        QCOMPARE(timeline.shown().layout.bars.size(), 10'000U);
        QCOMPARE(timeline.shown().layout.lanes.size(), 6U);

        for (int i = 0; i < 20; ++i) {
            QTest::keyClick(&timeline, Qt::Key_Plus);
        }
        const TimelineLayout::Bar bar = timeline.shown().layout.bars[2500];
        QVERIFY(timeline.areaOf(bar).width() > 20);
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.areaOf(bar).center());
        QCOMPARE(timeline.shown().chosen, bar.log);
    }

    void scnTicksAreRoundAndExactAtAnySize() {
        const ActivityAxis axis{ActivityAxis::Kind::Scn, Scn{9'000'000'000'000'000'000U}};
        const std::vector<TimeTick> ticks = scnTicks(axis, {3, 40}, 4);
        QCOMPARE(ticks.size(), 4U);
        QCOMPARE(ticks.front().label, QString("9000000000000000010"));
    }

    void ticksReadTheWallClock() {
        const auto noon = static_cast<double>(wallClockSeconds(*toRedoTime({2026, 3, 9, 12, 0, 0})));
        QCOMPARE(timeTicks({noon - 0.5, noon + 3}, 10).front().label, QString("12:00:00"));
        QCOMPARE(timeTicks({noon - 1, noon + 7200}, 4).back().label, QString("14:00"));
        QCOMPARE(timeTicks({noon, noon + 200'000}, 10).front().label, QString("03-09 12:00"));
        QCOMPARE(timeTicks({noon, noon + 800'000}, 10).front().label, QString("2026-03-10"));
    }
};

const Registration<ScaleTest> scaleTest;

} // namespace redoscope::test

#include "ScaleTest.moc"
