#include "tests/ui/support/DetailScenario.h"
#include "ui/shared/document/ViewState.h"

#include <QClipboard>

namespace redoscope::test {

using namespace ui;

class DetailTest : public QObject {
    Q_OBJECT

    /// An update of NAME and OWNER, and then the insert of another row.
    static void openPets(WindowDriver& driver, const TemporaryFolder& folder, const std::string& name = "Rex") {
        synthetic::Database database({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
        synthetic::Table& pets = database.createTable(
            "ZOO", "PETS", {{"ID"}, {"LEGS"}, {"NAME", DataType::Varchar2}, {"Owner", DataType::Char}}, {"ID"});
        synthetic::Session& keeper = database.connect();
        keeper.update(pets.preload({1, 4, "NULL", std::nullopt}), {{"NAME", name}, {"Owner", "O'Hara  "}});
        keeper.insert(pets, {2, 2, "Tweety", "Ann"});
        keeper.commit();
        openScenario(driver, database, folder);
        driver.checkModels();
        WindowDriver::clickRow(driver.changes(), 0);
    }

private Q_SLOTS:
    void eachKindOfCellDiffersInMoreThanColour() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openPets(driver, folder);
        const auto lookOf = [&](const QString& column, int place) {
            const QModelIndex cell = clickCell(driver, column, place);
            const auto font = cell.data(Qt::FontRole).value<QFont>();
            const bool hatched = cell.data(Qt::BackgroundRole).value<QBrush>().style() == Qt::BDiagPattern;
            return cell.data().toString() + (font.bold() ? " bold" : "") + (font.italic() ? " italic" : "") +
                   (font.underline() ? " underlined" : "") + (hatched ? " hatched" : "");
        };
        QCOMPARE(lookOf("ID", 1), QString("1 underlined"));
        QCOMPARE(lookOf("ID", 2), QString("1"));
        QCOMPARE(lookOf("NAME", 1), QString("NULL"));
        QCOMPARE(lookOf("NAME", 2), QString("Rex bold"));
        QCOMPARE(lookOf("Owner", 1), QString("NULL italic"));
        QCOMPARE(lookOf("LEGS", 2), QString("not logged italic hatched"));
        QVERIFY(!driver.find<QAction>("filterByCell").isEnabled() && !driver.find<QAction>("viewValue").isEnabled());
    }

    void aCellFiltersToItsChange_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("filter");
        QTest::newRow("supplemental") << "ID" << 1 << "old.ID = '1'";
        QTest::newRow("null") << "Owner" << 1 << "old.\"Owner\" is null";
        QTest::newRow("padded") << "Owner" << 2 << "new.\"Owner\" = 'O''Hara'";
        QTest::newRow("two lines") << "NAME" << 2 << "new.NAME like 'Rex%'";
    }

    void aCellFiltersToItsChange() {
        QFETCH(QString, column);
        QFETCH(int, place);
        QFETCH(QString, filter);
        const TemporaryFolder folder;
        WindowDriver driver;
        openPets(driver, folder, "Rex\nthe second");
        clickCell(driver, column, place);
        driver.click("filterByCellButton");
        driver.waitUntilIdle();
        QCOMPARE(QString::fromStdString(std::string(driver.context().state.filter().text())), filter);
        QCOMPARE(driver.changes().model().rowCount(), 1);
        QVERIFY(driver.changes().model().rowText(0).contains("UPDATE"));
    }

    void aNameFiltersToTheChangesThatLogItsColumn() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openPets(driver, folder);
        clickCell(driver, "LEGS", 0);
        driver.trigger("filterByCell");
        QCOMPARE(driver.changes().model().rowCount(), 1);
        QVERIFY(driver.changes().model().rowText(0).contains("INSERT"));
    }

    void copyAndExportTakeWholeValues() {
        const TemporaryFolder folder;
        const std::string name(2000, 'x');
        WindowDriver driver;
        openPets(driver, folder, name);
        clickCell(driver, "NAME", 2);
        auto& grid = driver.find<QTableView>("rowGrid");
        QTest::keyClick(&grid, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), name);

        runCommand(grid, "exportTable");
        driver.saveAs(folder.path("row.csv"));
        const QStringList lines = QString::fromStdString(readFile(folder.path("row.csv"))).remove('\r').split('\n');
        QCOMPARE(lines.value(0), QString("column,before,before_state,after,after_state,changed,supplemental"));
        QCOMPARE(lines.value(1), QString("ID,1,value,1,value,false,true"));
        QCOMPARE(lines.value(2).toStdString(), "NAME,NULL,value," + name + ",value,true,false");
        QVERIFY(lines.value(3).startsWith("Owner,,null,"));
        QCOMPARE(lines.value(4), QString("LEGS,,not_logged,,not_logged,false,false"));
    }

    void prettySqlIsRemembered() {
        const TemporaryFolder folder;
        {
            WindowDriver first;
            openPets(first, folder);
            EVENTUALLY(first.text("redoSql").startsWith("update"));
            QVERIFY(!first.text("redoSql").contains('\n'));
            first.click("prettySqlButton");
            EVENTUALLY(first.text("redoSql").count('\n') > 3 && first.text("undoSql").count('\n') > 3);
        }
        const WindowDriver second(WindowDriver::Settings::Kept);
        QVERIFY(second.find<QAction>("prettySql").isChecked());
    }

    void anUndoneChangeAndItsCompensationLinkToEachOther() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'ANN' and undone");
        WindowDriver::clickRow(driver.changes(), 0);
        const Focus undone = driver.context().state.focus();
        EVENTUALLY(driver.text("partnerLink") == "Go to the compensation");
        driver.click("partnerLink");
        EVENTUALLY(driver.text("partnerLink") == "Go to the undone change");
        QVERIFY(driver.text("caution").startsWith("Written by a rollback"));
        driver.click("partnerLink");
        QVERIFY(driver.context().state.focus() == undone);

        driver.filter("user = 'DAVE'");
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(driver.text("partnerLink").isEmpty());
    }
};

const Registration<DetailTest> detailTest;

} // namespace redoscope::test

#include "DetailTest.moc"
