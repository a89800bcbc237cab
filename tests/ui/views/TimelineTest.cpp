#include "core/synthetic/Sample.h"
#include "tests/support/LiveLogs.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/timeline/SwitchMapView.h"
#include "ui/views/timeline/TimelineView.h"

#include <QAction>
#include <QSettings>

#include <algorithm>
#include <cmath>

namespace redoscope::test {

using namespace ui;

class TimelineTest : public QObject {
    Q_OBJECT

    static TimelineView& measured(WindowDriver& driver) {
        auto& timeline = driver.find<TimelineView>();
        const auto isWhole = [&] {
            std::uint64_t commits = 0;
            const TransactionTable& table = driver.context().document.snapshot().index->transactions();
            for (std::uint32_t place = 0; place < table.settledCount(); ++place) {
                commits += table[table.settled(place)].outcome == Outcome::Committed ? 1U : 0U;
            }
            return timeline.shown().activity && timeline.shown().activity->commits.total() == commits;
        };
        if (!QTest::qWaitFor(isWhole, patience)) {
            throw std::runtime_error("the activity never arrives");
        }
        return timeline;
    }

    static QPoint pointOf(const TimelineView& timeline, double position, const QRectF& strip) {
        return QPointF(timeline.places().xOf(position), strip.center().y()).toPoint();
    }

    static ChangeEntry listedChange(const WindowDriver& driver, std::uint32_t row) {
        const Listing& listing = driver.context().listing;
        return listing.snapshot().index->changes()[ChangeId{listing.changes().at(row)}];
    }

private Q_SLOTS:
    void aDragFiltersOnEitherAxis_data() {
        QTest::addColumn<QString>("axis");
        QTest::newRow("time") << "timelineByTime";
        QTest::newRow("scn") << "timelineByScn";
    }

    void aDragFiltersOnEitherAxis() {
        QFETCH(QString, axis);
        WindowDriver driver;
        driver.openSample();
        driver.trigger(axis);
        TimelineView& timeline = measured(driver);
        const std::uint32_t all = driver.context().listing.changes().size();
        const TimelineLayout::Bar bar = timeline.shown().layout.bars[3];
        const QRect area = timeline.areaOf(bar).adjusted(2, 0, -2, 0);
        drag(timeline, {area.right(), area.center().y()}, {area.left(), area.center().y()});
        driver.waitUntilIdle();

        const RedoRange range = driver.context().state.range();
        QCOMPARE(range.lastScn != infiniteScn, axis == "timelineByScn");
        QVERIFY(!driver.context().state.log());
        const std::uint32_t listed = driver.context().listing.changes().size();
        QVERIFY(listed > 0 && listed < all);
        QCOMPARE(listedChange(driver, 0).position.log, bar.log);
        QCOMPARE(listedChange(driver, listed - 1).position.log, bar.log);

        // The other axis shows the same range, and the zoom goes to it.
        driver.trigger(axis == "timelineByScn" ? "timelineByTime" : "timelineByScn");
        const AxisSpan log = timeline.shown().layout.bars[3].span;
        const AxisSpan shown = timeline.shown().range.value();
        QVERIFY(shown.begin >= log.begin && shown.end <= log.end + 1 && shown.length() > log.length() / 2);
        driver.trigger("timelineZoomToFilter");
        QVERIFY(timeline.areaOf(timeline.shown().layout.bars[3]).width() > timeline.places().plot.width() * 0.8);

        QTest::keyClick(&timeline, Qt::Key_Escape);
        driver.waitUntilIdle();
        QCOMPARE(driver.context().listing.changes().size(), all);
        QVERIFY(timeline.shown().visible == timeline.shown().layout.whole);
    }

    void zoomsAndPansByMouseAndKeyboard() {
        WindowDriver driver;
        driver.openSample();
        TimelineView& timeline = measured(driver);
        const AxisSpan whole = timeline.shown().layout.whole;
        const QPoint point = timeline.places().redo.center().toPoint() + QPoint(100, 0);
        const double under = timeline.places().positionAt(point.x());
        QWheelEvent wheel(point, timeline.mapToGlobal(point), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&timeline, &wheel);
        QVERIFY(timeline.shown().visible.length() < whole.length() / 3);
        QVERIFY(std::abs(timeline.places().positionAt(point.x()) - under) < 1);

        drag(timeline, point, point - QPoint(80, 0), Qt::ShiftModifier);
        QVERIFY(std::abs(timeline.places().positionAt(point.x() - 80) - under) < 1);
        QVERIFY(driver.context().state.range() == RedoRange{});

        QTest::keyClick(&timeline, Qt::Key_Home);
        QCOMPARE(timeline.shown().visible.begin, whole.begin);
        QTest::keyClick(&timeline, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(timeline.shown().visible.begin > whole.begin);
        QTest::keyClick(&timeline, Qt::Key_Return);
        QVERIFY(std::abs(timeline.shown().range.value().begin - timeline.shown().visible.begin) <= 1);
        QVERIFY(std::abs(timeline.shown().range.value().end - timeline.shown().visible.end) <= 1);
    }

    void hoverTellsTheActivity() {
        Pets pets;
        pets.insertRows(1, 1);
        pets.db.advanceTime(std::chrono::hours(1));
        const RedoTime busy = pets.db.now();
        pets.insertRows(2, 8);
        pets.ann.insert(pets.table, {9, "gone", 4});
        pets.ann.rollback();
        pets.db.advanceTime(std::chrono::hours(1));
        pets.insertRows(10, 10);
        WindowDriver driver;
        openLogs(driver, pets.db.finish());
        TimelineView& timeline = measured(driver);
        const AxisSpan bin = timeline.places().binAt(timeline.shown().axis.positionOf({}, busy));
        const QString details = timeline.detailsAt(pointOf(timeline, bin.centre(), timeline.places().commits));
        QVERIFY2(details.contains("Commits: 7\nRollbacks: 1\n") && details.contains("/s"), qPrintable(details));
    }

    void marksLeadToDdlAndDamage() {
        synthetic::SyntheticLogs logs = synthetic::makeSample();
        logs.files.at(10).bytes.at(std::size_t{40} * 512 + 100) ^= 0xFF;
        WindowDriver driver;
        openLogs(driver, logs);
        TimelineView& timeline = measured(driver);
        const std::vector<ActivityMark> marks = timeline.shown().activity->marks;
        QCOMPARE(std::ranges::count_if(marks, &ActivityMark::isDdl), 7);

        const QPoint drop = pointOf(timeline, marks.at(2).position, timeline.places().marks);
        EVENTUALLY(timeline.detailsAt(drop).contains("drop table", Qt::CaseInsensitive));
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, drop);
        QVERIFY(driver.context().state.focus() == Focus(marks[2].ddl));
        QTest::keyClick(&timeline, Qt::Key_Up);
        QVERIFY(driver.context().state.focus() == Focus(marks[1].ddl));

        const TimelineLayout::Bar damaged = timeline.shown().layout.bars[10];
        const double position = marks.at(3).position;
        QVERIFY(position > damaged.span.begin && position < damaged.span.end);
        const QPoint damage = pointOf(timeline, position, timeline.places().marks);
        QVERIFY(timeline.detailsAt(damage).contains("wrong checksum"));
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, damage);
        QVERIFY(driver.context().state.focus() == Focus(BlockPosition{damaged.log, 40}));
    }

    void activityGrowsWhileIndexing() {
        WindowDriver driver;
        driver.openGatedSample(true);
        const auto& timeline = driver.find<TimelineView>();
        QCOMPARE(timeline.shown().layout.bars.size(), 12U);
        EVENTUALLY(timeline.shown().activity && timeline.shown().activity->commits.total() > 0);
        const std::uint64_t early = timeline.shown().activity->redoBytes.total();
        driver.setGateShut(false);
        driver.waitUntilIdle();
        QVERIFY(measured(driver).shown().activity->redoBytes.total() > early);
    }

    void growsWithLogsThatAreFollowed() {
        Pets pets;
        for (int id = 1; id <= 3; ++id) {
            pets.insertRows(id, id);
            pets.db.advanceTime(std::chrono::hours(1));
            pets.db.switchLog();
        }
        const TemporaryFolder folder;
        LiveLogs live(pets.db.finish(), folder.path());
        live.finishLog();
        live.advance(0);
        WindowDriver driver;
        driver.open({.paths = {folder.path()}});
        const TimelineView& timeline = measured(driver);
        QCOMPARE(timeline.shown().layout.bars.size(), 2U);

        QSettings().setValue("follow/pollMilliseconds", 5);
        driver.find<QAction>("follow").trigger();
        while (!live.isOver()) {
            live.advance(7);
            QTest::qWait(5);
        }
        EVENTUALLY(timeline.shown().layout.bars.size() == 4 && timeline.shown().activity->commits.total() == 3);
        QCOMPARE(driver.find<SwitchMapView>().map().days.at(0).total().switches, 4U);
    }

    void theHeatMapFiltersByHourAndDay() {
        WindowDriver driver;
        driver.openSample();
        driver.trigger("timelineSwitches");
        auto& map = driver.find<SwitchMapView>();
        QVERIFY(map.isVisible());
        const QPoint nine = map.areaOf({0, 9}).center().toPoint();
        QVERIFY(map.detailsAt(nine).contains("Log switches: 2"));
        const auto listedTimes = [&] {
            const RedoRange range = driver.context().state.range();
            return toString(range.firstTime) + ' ' + toString(range.lastTime);
        };
        QTest::mouseClick(&map, Qt::LeftButton, {}, nine);
        QCOMPARE(listedTimes(), "2026-03-09T09:00:00 2026-03-09T09:59:59");
        QTest::keyClick(&map, Qt::Key_Right);
        QTest::keyClick(&map, Qt::Key_Return);
        QCOMPARE(listedTimes(), "2026-03-09T10:00:00 2026-03-09T10:59:59");
        const QPoint day = map.areaOf({0, SwitchMapView::wholeDay}).center().toPoint();
        QTest::mouseClick(&map, Qt::LeftButton, {}, day);
        QCOMPARE(listedTimes(), "2026-03-09T00:00:00 2026-03-09T23:59:59");
        QTest::mouseClick(&map, Qt::LeftButton, {}, day);
        QVERIFY(driver.context().state.range() == RedoRange{});

        const TemporaryFolder folder;
        map.findChild<QAction*>("exportTable")->trigger();
        driver.saveAs(folder.path("switches.csv"));
        QVERIFY(readFile(folder.path("switches.csv")).find("2026-03-09T09:00:00,2,") != std::string::npos);
    }

    void everyChartIsSavedAsAPicture() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.openSample();
        for (const char* name : {"timeline", "switchMap", "growthChart", "laneChart"}) {
            auto& chart = driver.find<ChartWidget>(name);
            chart.findChild<QAction*>("savePicture")->trigger();
            const std::string path = folder.path(std::string(name) + ".png");
            driver.saveAs(path);
            QCOMPARE(QImage(QString::fromStdString(path)).size(), chart.size() * chart.devicePixelRatio());
        }
    }
};

const Registration<TimelineTest> timelineTest;

} // namespace redoscope::test

#include "TimelineTest.moc"
