#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/IndexText.h"
#include "tests/support/LiveLogs.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"

#include <QAction>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTreeWidget>

namespace redoscope::test {

using namespace ui;

class FollowTest : public QObject {
    Q_OBJECT

    static void follow(const WindowDriver& driver) {
        QSettings().setValue("follow/pollMilliseconds", 5);
        driver.find<QAction>("follow").trigger();
    }

    static std::uint32_t listed(const WindowDriver& driver) { return driver.context().listing.changes().size(); }

    static synthetic::SyntheticLogs logsOf(std::initializer_list<int> rows) {
        Pets zoo;
        int next = 1;
        for (const int count : rows) {
            if (next > 1) {
                zoo.db.switchLog();
            }
            zoo.insertRows(next, next + count - 1);
            next += count;
        }
        return zoo.db.finish();
    }

private Q_SLOTS:
    void newRowsComeAndFilterAndSelectionStay() {
        const auto logs = logsOf({5, 40, 10, 10});
        const TemporaryFolder folder;
        folder.write("names.json", synthetic::checkpointFiles(logs.schema).front().text);
        LiveLogs live(logs, folder.path());
        live.finishLog();
        live.advance(0);
        WindowDriver driver;
        QVERIFY(!driver.find<QAction>("follow").isEnabled());
        driver.checkModels();
        driver.open({.paths = {folder.path()}});
        driver.filter("new.ID > 2");
        WindowDriver::clickRow(driver.changes(), 1);
        const Focus chosen = driver.context().state.focus();
        const QSignalSpy replaced(&driver.context().document, &Document::logsReplaced);

        follow(driver);
        EVENTUALLY(driver.context().document.isIndexing() && !driver.context().document.dictionaryState().isLearning());
        QVERIFY(driver.find<QAction>("follow").isChecked());
        live.writeRestOfLog();
        EVENTUALLY(listed(driver) == 43);

        while (!live.isOver()) {
            live.advance(7);
            QTest::qWait(5);
        }
        EVENTUALLY(listed(driver) == 63);
        QVERIFY(driver.changes().model().focusAt(driver.changes().currentRow()) == chosen);

        driver.trigger("follow");
        QVERIFY(!driver.find<QAction>("follow").isChecked());
        QCOMPARE(driver.context().document.progress().state, IndexState::Complete);
        QCOMPARE(listed(driver), 63U);
        QVERIFY(driver.context().state.focus() == chosen);
        QVERIFY(!affectsResult(driver.context().document.problems()));
        QCOMPARE(replaced.size(), 0);
    }

    void theListsGrowWithoutBeingFilledAgain() {
        const TemporaryFolder folder;
        LiveLogs live(logsOf({30}), folder.path());
        live.advance(0);
        live.advance(10);
        WindowDriver driver;
        driver.open({.paths = {folder.path()}});
        follow(driver);
        EVENTUALLY(driver.context().document.isIndexing() && !driver.context().document.dictionaryState().isLearning());
        const QSignalSpy restarted(&driver.context().listing, &Listing::restarted);
        live.writeRestOfLog();
        EVENTUALLY(listed(driver) == 30 && driver.context().listing.transactions().size() == 30);
        QCOMPARE(restarted.size(), 0);
    }

    void aRowJoinsTheNetEffectWhenItIsCommitted() {
        Pets zoo;
        synthetic::Session& bob = zoo.db.connect();
        bob.insert(zoo.table, {100, "slow", 4});
        zoo.insertRows(1, 20);
        bob.commit();
        const TemporaryFolder folder;
        LiveLogs live(zoo.db.finish(), folder.path());
        live.advance(0);
        live.advance(10);
        WindowDriver driver;
        driver.open({.paths = {folder.path()}});
        driver.context().state.setShowsNetEffect(true);
        follow(driver);
        EVENTUALLY(driver.context().document.isIndexing() &&
                   !driver.context().document.dictionaryState().isLearning() && listed(driver) > 0);
        live.writeRestOfLog();
        EVENTUALLY(listed(driver) == 21);
        driver.click("cancel");
        driver.waitUntilIdle();
        QVERIFY(!driver.find<QAction>("follow").isChecked());
    }

    void theChosenLogStaysWhenItsIdChanges() {
        const auto logs = logsOf({2, 3, 4});
        const TemporaryFolder folder;
        folder.write("copy.arc", logs.files[0].bytes);
        QVERIFY(logs.save(folder.path()));
        WindowDriver driver;
        driver.open({.paths = {folder.path()}});
        driver.context().state.setLog(LogId{3});
        driver.context().state.setFocus(RecordPosition{LogId{3}, 2, 16});
        follow(driver);
        EVENTUALLY(driver.context().document.isIndexing() && listed(driver) == 4);
        QVERIFY(driver.context().state.log() == LogId{2});
        QVERIFY(driver.context().state.focus() == Focus(RecordPosition{LogId{2}, 2, 16}));
        driver.trigger("openSample");
        QVERIFY(!driver.find<QAction>("follow").isChecked());
    }

    void logsAreAddedAndRemovedWithoutScanningTheOthers() {
        const auto logs = logsOf({2, 3000, 4});
        const TemporaryFolder folder;
        const TemporaryFolder elsewhere;
        folder.write("names.json", synthetic::checkpointFiles(logs.schema).front().text);
        folder.write("a.arc", logs.files[0].bytes);
        folder.write("b.arc", logs.files[1].bytes);
        WindowDriver driver;
        std::uint64_t before = bytesRead();
        driver.open({.paths = {folder.path()}});
        QVERIFY(bytesRead() - before > logs.files[1].bytes.size());

        before = bytesRead();
        driver.trigger("addLogs");
        driver.answerFileDialog(elsewhere.write("c.arc", logs.files[2].bytes));
        driver.waitUntilIdle();
        QCOMPARE(listed(driver), 3006U);
        QVERIFY(bytesRead() - before < logs.files[1].bytes.size() / 2);

        driver.trigger("removeLogs");
        auto& list = driver.find<QTreeWidget>("openLogs");
        QCOMPARE(list.topLevelItemCount(), 3);
        list.selectAll();
        QVERIFY(!driver.find<QPushButton>("removeChosenLogs").isEnabled());
        list.setCurrentItem(list.topLevelItem(0));
        driver.click("removeChosenLogs");
        driver.waitUntilIdle();
        QCOMPARE(listed(driver), 3004U);
        QCOMPARE(driver.context().document.dictionaryState().loaded().sources().size(), 1U);
        QVERIFY(std::filesystem::exists(folder.path("a.arc")));
    }
};

const Registration<FollowTest> followTest;

} // namespace redoscope::test

#include "FollowTest.moc"
