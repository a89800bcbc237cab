#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/ListHeader.h"
#include "ui/views/changes/ChangeListModel.h"
#include "ui/views/transactions/TransactionColumns.h"

#include <QAccessible>
#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>

namespace redoscope::test {

using namespace ui;

class ListTest : public QObject {
    Q_OBJECT

    static synthetic::SyntheticLogs awkwardNames() {
        Pets pets;
        synthetic::Session& other = pets.db.connect({.user = "O'NEIL", .host = "", .program = "R&D <b>"});
        pets.insertRows(1, 3);
        pets.db.advanceTime(std::chrono::seconds(5));
        const synthetic::Row row = other.insert(pets.table, {4, "it's", 2});
        const synthetic::Savepoint savepoint = other.savepoint();
        other.update(row, {{"NAME", "two\nlines"}, {"LEGS", {}}});
        other.rollbackTo(savepoint);
        other.remove(row);
        pets.db.advanceTime(std::chrono::seconds(5));
        other.commit();
        return pets.db.finish();
    }

    static std::vector<QJsonObject> exported(WindowDriver& driver, const RowListView& list) {
        const TemporaryFolder folder;
        list.findChild<QAction*>("exportTable")->trigger();
        driver.saveAs(folder.path("rows.jsonl"));
        std::vector<QJsonObject> rows;
        for (const QByteArray& line :
             QByteArray::fromStdString(readFile(folder.path("rows.jsonl"))).trimmed().split('\n')) {
            rows.push_back(QJsonDocument::fromJson(line).object());
        }
        return rows;
    }

private Q_SLOTS:
    void everyCellOffersAFilterThatItsRowPasses() {
        WindowDriver driver;
        openLogs(driver, awkwardNames());
        const Snapshot snapshot = driver.context().listing.snapshot();
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        const auto passes = [&](const Focus& focus, const Selection& selection) {
            const auto* change = std::get_if<ChangeId>(&focus);
            return change != nullptr ? isSelected(*change, selection, reader)
                                     : isSelected(std::get<TransactionId>(focus), selection, reader);
        };
        const RowListModel& changes = driver.changes().model();
        QCOMPARE(changes.rowCount(), 7);
        EVENTUALLY(!columnTexts(driver.changes(), ChangeListModel::ValuesColumn).contains("…"));
        for (const RowListModel* model : {&changes, &std::as_const(driver.transactions().model())}) {
            for (int cell = 0; cell < model->rowCount() * model->columnCount(); ++cell) {
                const int row = cell / model->columnCount();
                const std::vector<std::string> conditions = model->conditions(row, cell % model->columnCount());
                QVERIFY(!conditions.empty());
                for (const std::string& condition : conditions) {
                    const auto filter = Filter::parse(condition);
                    QVERIFY2(filter && passes(model->focusAt(row), {.filter = *filter}), condition.c_str());
                }
            }
        }
    }

    void filteringByACellNarrowsTheFilter() {
        WindowDriver driver;
        openLogs(driver, awkwardNames());
        chooseFromMenu(driver.transactions(), 3, TransactionColumns::ProgramColumn, "Filter by program = 'R&&D <b>'");
        driver.waitUntilIdle();
        RowListView& list = driver.changes();
        QCOMPARE(list.model().rowCount(), 4);
        chooseFromMenu(list, 3, ChangeListModel::ScnColumn, "operation = ");
        driver.waitUntilIdle();
        QCOMPARE(driver.context().state.filter().text(), "program = 'R&D <b>' and operation = 'DELETE'");
        QCOMPARE(list.model().rowCount(), 1);
    }

    void theMenuHasTheWindowsCommandsForARow() {
        WindowDriver driver;
        openLogs(driver, awkwardNames());
        for (const char* name : {"rowHistory", "bookmark"}) {
            auto* command = driver.window().findChild<QAction*>(name);
            if (command == nullptr) {
                command = new QAction(name, &driver.window());
                command->setObjectName(name);
            }
            QMenu& menu = openMenu(driver.changes(), 0, 0);
            QVERIFY(menu.actions().contains(command));
            menu.close();
        }
    }

    void anUndoneChangeAndItsCompensationLinkToEachOther() {
        WindowDriver driver;
        openLogs(driver, awkwardNames());
        RowListView& list = driver.changes();
        QVERIFY(list.linkArea(3).isEmpty());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.linkArea(4).center());
        QCOMPARE(list.currentRow(), 5);
        chooseFromMenu(list, 5, 0, "&Go to the Undone Change");
        QCOMPARE(list.currentRow(), 4);
    }

    void exportsAllListedRowsInTheirOrder() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("table = 'ORDER_ITEMS' and operation = 'DELETE'");
        const std::vector<QJsonObject> changes = exported(driver, driver.changes());
        QCOMPARE(std::ssize(changes), driver.changes().model().rowCount());
        QVERIFY(changes.size() > 200 && changes.back()["sql_redo"].toString().startsWith("delete from"));

        RowListView& tree = driver.transactions();
        clickTitle(tree, TransactionColumns::RedoColumn);
        const QStringList xids = columnTexts(tree, TransactionColumns::XidColumn);
        WindowDriver::expandRowWith(tree, "ANN");
        QStringList written;
        const std::vector<QJsonObject> transactions = exported(driver, tree);
        for (const QJsonObject& row : transactions) {
            written << row["xid"].toString();
        }
        QCOMPARE(written, xids);
        QCOMPARE(transactions.front()["user"].toString(), QString("DAVE"));
        QCOMPARE(transactions.front()["tables"].toArray(), QJsonArray{"SHOP.ORDER_ITEMS"});
    }

    void offersNoExportOfHalfAList() {
        WindowDriver driver;
        driver.openGatedSample(true);
        const RowListView& list = driver.changes();
        EVENTUALLY(list.model().rowCount() > 0);
        QVERIFY(!list.findChild<QAction*>("exportTable")->isEnabled());
        driver.setGateShut(false);
        driver.waitUntilIdle();
        QVERIFY(list.findChild<QAction*>("exportTable")->isEnabled());
    }

    void columnsAreRememberedAndCanBeReset() {
        constexpr int user = TransactionColumns::UserColumn;
        int usual = 0;
        {
            WindowDriver first;
            openLogs(first, awkwardNames());
            RowListView& tree = first.transactions();
            usual = tree.header().sectionSize(user);
            const QPoint edge(tree.header().sectionViewportPosition(user) + usual - 1, 5);
            drag(*tree.header().viewport(), edge, edge + QPoint(30, 0));
            QMenu choices;
            tree.header().fillMenu(choices);
            for (QAction* choice : choices.actions()) {
                if (choice->text() == "Host" || choice->text() == "Program") {
                    choice->trigger();
                }
            }
        }
        WindowDriver driver(WindowDriver::Settings::Kept);
        openLogs(driver, awkwardNames());
        RowListView& tree = driver.transactions();
        QCOMPARE(tree.header().sectionSize(user), usual + 30);
        WindowDriver::clickRow(tree, 0);
        QTest::keyClick(&tree, Qt::Key_C, Qt::ControlModifier);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.contains("\tANN\tdesk7\t") && !copied.contains("sqlplus"), qPrintable(copied));

        chooseFromMenu(tree, 0, 0, "&Reset Columns");
        QCOMPARE(tree.header().sectionSize(user), usual);
        QVERIFY(tree.header().isSectionHidden(TransactionColumns::HostColumn));
    }

    void cellsLeaveOutOnlyWhatAllLogsShare() {
        Pets pets;
        const RedoTime first = pets.db.now();
        pets.db.advanceTime(std::chrono::hours(48));
        pets.insertRows(1, 1);
        WindowDriver driver;
        openLogs(driver, pets.db.finish());
        const ListFormat format = ListFormat::of(driver.context().listing.snapshot());
        QCOMPARE(format.time(first), QString::fromStdString(toString(first, ' ').substr(5)));
        QCOMPARE(format.time({}), QString("1988-01-01 00:00:00"));
        QCOMPARE(ListFormat::count(123'456), QString("123 k"));
        QCOMPARE(ListFormat::count(10'400'000), QLocale().toString(10.4) + " M");
    }

    void screenReadersSeeATable() {
        WindowDriver driver;
        openLogs(driver, awkwardNames());
        RowListView& tree = driver.transactions();
        QAccessibleInterface* list = QAccessible::queryAccessibleInterface(&tree);
        QCOMPARE(list->role(), QAccessible::Table);
        QCOMPARE(list->text(QAccessible::Name), QString("Transactions"));
        QAccessibleTableInterface* table = list->tableInterface();
        QCOMPARE(table->rowCount(), 4);
        QCOMPARE(table->columnDescription(3), QString("User"));
        QAccessibleInterface* cell = table->cellAt(3, 3);
        QCOMPARE(cell->text(QAccessible::Name), QString("O'NEIL"));
        QCOMPARE(list->child(list->indexOfChild(cell)), cell);
        QCOMPARE(list->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);

        QVERIFY(table->selectRow(3));
        QVERIFY(cell->state().selected && driver.context().state.focus() == tree.model().focusAt(3));
        QVERIFY(list->focusChild()->state().collapsed);
        QVERIFY(list->focusChild()->text(QAccessible::Description).contains("Partial rollbacks: 1"));
        QTest::keyClick(&tree, Qt::Key_Right);
        QVERIFY(list->focusChild()->state().expanded);
        QVERIFY(table->cellAt(4, 0)->text(QAccessible::Name).startsWith("INSERT ZOO.PETS"));

        driver.trigger("closeLogs");
        QVERIFY(!cell->isValid() && cell->text(QAccessible::Name).isEmpty() && table->cellAt(0, 0) == nullptr);
    }
};

const Registration<ListTest> listTest;

} // namespace redoscope::test

#include "ListTest.moc"
