#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Listing.h"

#include <QAction>

#include <sys/resource.h>

#include <future>

namespace redoscope::test {

using namespace ui;

class IndexingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void modelsStaySoundWhileRowsArrive() {
        WindowDriver driver;
        QVERIFY(driver.checkModels() >= 14);
        driver.filter("user = 'ANN'");
        driver.openGatedSample(true);
        RowListView& tree = driver.transactions();
        EVENTUALLY(tree.model().rowCount() > 0);
        QVERIFY(driver.text("counts").endsWith("so far"));
        QVERIFY(!driver.find<QAction>("exportScript").isEnabled());
        const int early = driver.changes().model().rowCount();
        WindowDriver::clickRow(driver.transactions(), WindowDriver::expandRowWith(tree, "ANN") + 1);
        const Focus chosen = tree.model().focusAt(tree.currentRow());

        driver.setGateShut(false);
        driver.waitUntilIdle();
        QVERIFY(tree.model().focusAt(tree.currentRow()) == chosen);
        QVERIFY(driver.changes().model().rowCount() > early);
        QVERIFY(driver.find<QAction>("exportScript").isEnabled());
    }

    void jobsAndTheirHelpersGiveWayToTheGuiThread() {
        constexpr int nicest = 19;
        const auto niceness = [] { return ::getpriority(PRIO_PROCESS, 0); };
        const int ofGui = niceness();
        if (ofGui == nicest) {
            QSKIP("no thread can be nicer than this one");
        }
        std::vector<int> seen;
        JobSlot slot;
        // A thread that serves a second job must not sink further.
        for (const std::size_t expected : {2U, 4U}) {
            slot.start([&](const Job& job) {
                job.post([&seen, own = niceness(), helper = std::async(std::launch::async, niceness).get()] {
                    seen.insert(seen.end(), {own, helper});
                });
            });
            EVENTUALLY(seen.size() == expected);
        }
        QVERIFY(seen.front() > ofGui);
        QCOMPARE(seen, std::vector(4, seen.front()));
        QCOMPARE(niceness(), ofGui);
    }

    void cancellingKeepsWhatWasRead() {
        WindowDriver driver;
        driver.openGatedSample(true);
        EVENTUALLY(driver.changes().model().rowCount() > 0);
        driver.click("cancel");
        driver.setGateShut(false);
        driver.waitUntilIdle();
        QCOMPARE(driver.context().document.progress().state, IndexState::Stopped);
        QVERIFY(driver.changes().model().rowCount() > 0);
        QVERIFY(!driver.banner(Banner::Topic::Problems).isEmpty());
        QCOMPARE(driver.text("cancel"), QString());
    }

    void aCancelledOpeningNeverArrives() {
        const TemporaryFolder folder;
        WindowDriver driver;
        int arrivals = 0;
        connect(&driver.context().document, &Document::logsReplaced, this, [&] { ++arrivals; });
        driver.click("openSample");
        driver.context().document.cancel();
        driver.open({.paths = {folder.path()}});
        QVERIFY(driver.banner(Banner::Topic::Failure).contains("no redo log found"));
        QCOMPARE(arrivals, 0);
    }

    void otherLogsCanBeOpenedWhileIndexing() {
        WindowDriver driver;
        driver.openGatedSample(true);
        EVENTUALLY(driver.changes().model().rowCount() > 0);
        WindowDriver::clickRow(driver.changes(), 0);
        driver.trigger("openSample");
        QCOMPARE(driver.context().document.progress().state, IndexState::Complete);
        QCOMPARE(driver.changes().currentRow(), -1);
    }
};

const Registration<IndexingTest> indexingTest;

} // namespace redoscope::test

#include "IndexingTest.moc"
