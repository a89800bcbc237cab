#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "tests/ui/support/TableDriver.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/answers/AnswerTable.h"

#include <QHeaderView>
#include <QThread>

namespace redoscope::test {

using namespace ui;

/// What is done in steps, or on a worker, only once there is a lot of it.
class LongListsTest : public QObject {
    Q_OBJECT

    struct Witness {
        explicit Witness(std::atomic<QThread*>& note) : freedOn(note) {}
        Witness(const Witness&) = delete;
        Witness& operator=(const Witness&) = delete;
        ~Witness() { freedOn = QThread::currentThread(); }

        std::atomic<QThread*>& freedOn;
    };

    static void insertMany(Pets& pets, synthetic::Session& session, int first, int count) {
        std::vector<synthetic::ColumnValues> rows;
        for (int id = first; id < first + count; ++id) {
            rows.push_back({id, "x", id % 7});
        }
        session.insertMany(pets.table, rows);
    }

private Q_SLOTS:
    void whatIsHugeIsFreedOffTheGuiThread() {
        std::atomic<QThread*> freedOn = nullptr;
        makeFreedAside<Witness>(freedOn).reset();
        EVENTUALLY(freedOn != nullptr);
        QVERIFY(freedOn != QThread::currentThread());
    }

    void sortedRowsArePickedWithoutBeingLookedUp() {
        int lookedUp = 0;
        PickedPlaces picked;
        picked.addRows({5, 0}, {});
        QVERIFY(picked.empty());
        picked.add({7, 3});
        picked.addRows({1, 2}, [&](std::uint32_t row) {
            ++lookedUp;
            return 100 - row;
        });
        picked.add({20, 1});
        QCOMPARE(lookedUp, 0);
        QStringList ranges;
        for (const RowRange range : picked) {
            ranges << QString("%1+%2").arg(range.first).arg(range.count);
        }
        QCOMPARE(ranges.join(' '), QString("7+3 99+1 98+1 20+1"));
    }

    void theListingAgreesWithTheCore_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<bool>("netEffect");
        QTest::addColumn<bool>("systemChanges");
        QTest::newRow("all") << "" << false << true;
        QTest::newRow("usual") << "" << false << false;
        QTest::newRow("net effect") << "" << true << true;
        QTest::newRow("key") << "user = 'BOB'" << false << false;
        QTest::newRow("value") << "new.LEGS = 3 and new.ID > 9000" << true << false;
    }

    void theListingAgreesWithTheCore() {
        QFETCH(QString, filter);
        QFETCH(bool, netEffect);
        QFETCH(bool, systemChanges);
        Pets pets({}, {});
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        synthetic::Session& idle = pets.db.connect();
        for (int round = 0; round < 60; ++round) {
            insertMany(pets, pets.ann, round * 200, 150);
            insertMany(pets, bob, round * 200 + 150, 50);
            for (int empty = 0; empty < round % 3; ++empty) {
                idle.begin();
                idle.commit();
            }
            round % 9 == 0 ? pets.ann.rollback() : pets.ann.commit();
            if (round % 7 == 0) {
                bob.commit();
            }
        }
        WindowDriver driver;
        openLogs(driver, pets.db.finish());
        driver.context().state.setCriteria(
            {.filter = *Filter::parse(filter.toStdString()), .systemChanges = systemChanges, .netEffect = netEffect});
        driver.waitUntilIdle();

        const Listing& listing = driver.context().listing;
        const Index& index = *listing.snapshot().index;
        const Selection selection = driver.context().state.shown();
        ChangeReader reader(index, *listing.snapshot().dictionary);
        for (std::uint32_t change = 0; change < index.changes().size(); ++change) {
            QCOMPARE(listing.changes().contains(change), isSelected(ChangeId{change}, selection, reader));
        }
        std::uint32_t rows = 0;
        for (std::uint32_t place = 0; place < index.transactions().settledCount(); ++place) {
            const TransactionId id = index.transactions().settled(place);
            QCOMPARE(listing.rowOf(id), isSelected(id, selection, reader) ? std::optional(rows++) : std::nullopt);
        }
        QVERIFY(rows > 0 && rows == listing.transactions().size());
        QVERIFY(!listing.rowOf(TransactionId::None));
    }

    void theScanWorksOutTheNetEffectOfALargeTransaction() {
        Pets pets({.keepLedger = false}, {});
        for (int first = 0; first < 70'000; first += 200) {
            insertMany(pets, pets.ann, first, 200);
        }
        const synthetic::Savepoint savepoint = pets.ann.savepoint();
        pets.ann.insert(pets.table, {-1, "undone", 4});
        pets.ann.rollbackTo(savepoint);
        pets.ann.insert(pets.table, {-2, "kept", 4});
        pets.ann.commit();
        WindowDriver driver;
        openLogs(driver, pets.db.finish());
        RowListView& tree = driver.transactions();
        WindowDriver::expandRowWith(tree, "ANN");
        QCOMPARE(tree.model().rowCount(), 1 + 70'000 + 4);

        driver.trigger("showNetEffect");
        QVERIFY(driver.context().listing.netEffectOf(std::get<TransactionId>(tree.model().focusAt(0))) != nullptr);
        QCOMPARE(tree.model().rowCount(), 1 + 70'000 + 1);
        EVENTUALLY(tree.model().rowText(70'001).contains("'kept'"));
    }

    void aLongAnswerIsSortedOnAWorker() {
        constexpr std::size_t rows = 5000;
        WindowDriver driver;
        std::atomic<int> madeOnGuiThread = 0;
        AnswerTable table(driver.context(), "numbers", "Numbers");
        table.allowSorting();
        table.setContent([] { return std::vector<CellTableModel::Heading>{{"Count"}, {"Name"}}; }, rows,
                         [&madeOnGuiThread, gui = QThread::currentThread()](std::size_t row, int field) {
                             madeOnGuiThread += QThread::currentThread() == gui ? 1 : 0;
                             return field == 0 ? AnswerTable::countCell(row % 1000)
                                               : AnswerTable::Cell{QString("row %1").arg(row)};
                         });
        table.selectSourceRow(17);
        madeOnGuiThread = 0;
        table.sortByColumn(0, Qt::DescendingOrder);
        EVENTUALLY(table.sourceRow(table.model()->index(0, 0)) == 999);
        QVERIFY(madeOnGuiThread < 500);
        QCOMPARE(cellText(table, 1, "Name"), QString("row 1999"));
        QCOMPARE(table.currentSourceRow(), std::optional<std::size_t>(17));

        table.sortByColumn(-1, Qt::DescendingOrder);
        QCOMPARE(cellText(table, 1, "Name"), QString("row 1"));
        QCOMPARE(table.currentIndex().row(), 17);
    }

    void muchDdlIsSearchedAndStaysSorted() {
        Pets pets;
        for (int number = 1000; number < 2200; ++number) {
            const std::string name = "T" + std::to_string(number);
            pets.ann.executeDdl({.text = "alter table " + name + " move", .owner = "ZOO", .objectName = name});
        }
        WindowDriver driver;
        openLogs(driver, pets.db.finish());
        driver.trigger("showDdl");
        auto& table = driver.find<QTableView>("ddlTable");
        EVENTUALLY(table.model()->rowCount() == 1200);
        table.sortByColumn(2, Qt::DescendingOrder);
        EVENTUALLY(cellText(table, 0, "Object") == "ZOO.T2199");
        QTest::keyClicks(&driver.find<QLineEdit>("ddlSearch"), "t150");
        EVENTUALLY(table.model()->rowCount() == 10);
        clickCell(table, 0, 0);
        EVENTUALLY(driver.text("redoSql").contains("T1509"));
    }

    void everyPaneFiltersByTheStartOfALongValue() {
        Pets pets;
        pets.ann.insert(pets.table, {1, std::string(1000, 'a'), 4});
        pets.ann.insert(pets.table, {2, "a", 4});
        pets.ann.commit();
        const std::string wanted = "new.NAME like '" + std::string(400, 'a') + "%'";
        WindowDriver driver;
        openLogs(driver, pets.db.finish());
        RowListView& list = driver.changes();
        EVENTUALLY(list.model().rowText(0).contains("aaa"));
        chooseFromMenu(list, 0, 0, "new.NAME like");
        driver.waitUntilIdle();
        QVERIFY(driver.context().state.filter().text() == wanted);
        QCOMPARE(list.model().rowCount(), 1);

        driver.filter("");
        driver.trigger("rowHistory");
        auto& history = driver.find<QTableView>("historyTable");
        clickCell(history, 0, 5);
        triggerOffer(history, "filterByThis");
        QVERIFY(driver.context().state.filter().text() == wanted);
    }
};

const Registration<LongListsTest> longListsTest;

} // namespace redoscope::test

#include "LongListsTest.moc"
