#include "core/dictionary/native/DictionaryFile.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/TableText.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/views/dictionary/ColumnDraftModel.h"
#include "ui/views/dictionary/DictionarySaving.h"
#include "ui/views/dictionary/NamingDialog.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace redoscope::test {

using namespace ui;
using Field = ColumnDraftModel::Field;

namespace {

/// The window on logs of ZOO.PETS, without a dictionary.
class UnnamedPets : public WindowDriver {
public:
    UnnamedPets() {
        Pets pets;
        pets.insertRows(1, 3);
        logs = pets.db.finish().save(folder.path("logs")).value();
        open({.paths = logs});
    }

    void openDialog() {
        clickRow(changes(), 0);
        trigger("nameTable");
        awaitDialog();
    }

    void awaitDialog() {
        await([this] { return find<NamingDialog>().isActiveWindow() && !text("previewRedo").isEmpty(); });
        checkModels();
    }

    void clickCell(int row, Field field) {
        auto& view = find<QTableView>("draftColumns");
        const QRect cell = view.visualRect(view.model()->index(row, field));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
    }

    /// Leaves the editor open.
    void typeInto(int row, Field field, const QString& text) {
        clickCell(row, field);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        for (const QChar key : text) {
            QTest::keyClicks(QApplication::focusWidget(), key); // The first one can open the editor.
        }
    }

    void typeNames() {
        QTest::keyClicks(&find<QLineEdit>("owner"), "zoo");
        QTest::keyClicks(&find<QLineEdit>("tableName"), "pets");
        typeInto(0, Field::NameField, "id");
        typeInto(1, Field::NameField, "name");
        typeInto(2, Field::NameField, "legs");
    }

    QPushButton& okButton() const { return find<QPushButton>("useNames"); }

    void acceptDialog() {
        QTest::mouseClick(&okButton(), Qt::LeftButton);
        awaitClosing();
    }

    void awaitClosing() {
        await([this] { return window().findChild<QDialog*>() == nullptr; });
        window().activateWindow();
        waitUntilIdle();
    }

    void saveAs(const QString& action, const std::string& path) {
        trigger(action);
        auto& dialog = find<QFileDialog>();
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path.c_str());
        static_cast<QDialog&>(dialog).accept();
        awaitClosing();
    }

    QString exportedScript() {
        trigger("exportScript");
        find<QLineEdit>("path").setText(folder.path("script.sql").c_str());
        await([this] { return text("status").startsWith("Ready"); });
        click("go");
        await([this] { return text("status").startsWith("Written"); });
        click("close");
        awaitClosing();
        const QString script = QString::fromStdString(readFile(folder.path("script.sql")));
        QFile::remove(folder.path("script.sql").c_str());
        return script;
    }

    QString firstChange() { return changes().model().rowText(0); }
    QStringList draft(Field field) const { return columnText(find<QTableView>("draftColumns"), field); }

    TemporaryFolder folder;
    std::vector<std::string> logs;

private:
    static void await(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, patience)) {
            throw std::runtime_error("the window does not get there");
        }
    }
};

} // namespace

class NamingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void previewsWhileTyping() {
        UnnamedPets driver;
        driver.openDialog();
        QCOMPARE(driver.draft(Field::TypeField), (QStringList{"NUMBER?", "VARCHAR2?", "NUMBER?"}));
        QVERIFY(driver.draft(Field::ValuesField)[1].contains("pet 2"));
        QVERIFY(!driver.okButton().isEnabled());

        driver.typeNames();
        EVENTUALLY(driver.text("previewRedo").startsWith(R"(insert into "ZOO"."PETS"("ID","NAME","LEGS"))"));
        QCOMPARE(columnText(driver.find<QTableView>("previewRows"), 2), (QStringList{"pet 1", "pet 2", "pet 3"}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        EVENTUALLY(driver.text("previewRedo").contains(R"("NAME","COL 3")"));
    }

    void keepsGuessesOutOfScriptsUntilTheyAreConfirmed() {
        UnnamedPets driver;
        const auto index = driver.context().document.snapshot().index;
        driver.openDialog();
        driver.typeNames();
        driver.clickCell(0, Field::ConfirmedField);
        QCOMPARE(driver.draft(Field::ConfirmedField), (QStringList{"confirmed", "guess", "guess"}));
        driver.acceptDialog();
        QVERIFY(driver.context().document.snapshot().index == index);
        EVENTUALLY(driver.firstChange().contains("NAME='pet 1'"));
        QVERIFY(driver.firstChange().contains("ZOO.PETS") && driver.firstChange().contains("guessed"));
        driver.trigger("exportScript");
        EVENTUALLY(driver.text("report").contains("column types are guessed"));
        QCOMPARE(driver.text("status"), "An empty script cannot be exported.");
        driver.click("close");
        driver.awaitClosing();

        driver.openDialog();
        QCOMPARE(driver.draft(Field::TypeField), (QStringList{"NUMBER", "VARCHAR2?", "NUMBER?"}));
        driver.click("confirmAll");
        driver.clickCell(0, Field::KeyField);
        QVERIFY(driver.find<NamingDialog>().table().primaryKey == ColumnNumbers{1});
        driver.acceptDialog();
        EVENTUALLY(driver.firstChange().contains("NAME='pet 1'") && !driver.firstChange().contains("guessed"));
        QCOMPARE(driver.exportedScript().count(R"(insert into "ZOO"."PETS")"), 3);
    }

    void saysWhatIsWrong() {
        UnnamedPets driver;
        driver.openDialog();
        driver.typeNames();
        driver.typeInto(1, Field::NameField, "Id");
        QCOMPARE(driver.text("verdict"), "Column 2: Another column has this name.");
        QVERIFY(!driver.okButton().isEnabled());
        driver.typeInto(1, Field::NameField, "\"<b>Id\"");
        QCOMPARE(driver.draft(Field::NameField)[1], "<b>Id");

        driver.typeInto(0, Field::TypeField, "money");
        QVERIFY(driver.text("verdict").contains("is not a type"));
        QVERIFY(!driver.okButton().isEnabled());
        driver.typeInto(0, Field::TypeField, "date");
        QVERIFY(driver.text("verdict").contains("DATE does not fit 3 of 3"));
        driver.typeInto(0, Field::TypeField, "number(9)");
        QCOMPARE(driver.draft(Field::ConfirmedField)[0], "confirmed");
        QVERIFY(driver.okButton().isEnabled());

        QTest::keyClicks(&driver.find<QLineEdit>("tableName"), ".x");
        QVERIFY(driver.text("verdict").startsWith("Table: "));
        QVERIFY(!driver.okButton().isEnabled());
    }

    void removesOnlyColumnsThatTheLogsLack() {
        UnnamedPets driver;
        driver.openDialog();
        driver.click("addColumn");
        QCOMPARE(driver.draft(Field::ValuesField).value(3), "no values seen");
        EVENTUALLY(columnText(driver.find<QTableView>("previewRows"), 4).value(0) == "NULL");
        driver.click("removeColumn");
        QCOMPARE(driver.draft(Field::NumberField).size(), 3);
        QVERIFY(!driver.find<QPushButton>("removeColumn").isEnabled());
    }

    void namesFromTheBrowserAndForgetsAgain() {
        UnnamedPets driver;
        driver.acceptOffer("Name Tables");
        auto& list = driver.find<QTableView>("dictionaryList");
        EVENTUALLY(columnText(list, 1) == QStringList{"3"});
        driver.click("nameListed");
        driver.awaitDialog();
        driver.typeNames();
        driver.acceptDialog();
        EVENTUALLY(list.model()->rowCount() == 0);

        driver.openDialog();
        driver.click("forget");
        driver.awaitClosing();
        QVERIFY(driver.firstChange().contains("OBJ#"));
        QVERIFY(driver.window().close());
    }

    void savesNamesThatLoadAgain() {
        const TemporaryFolder folder;
        {
            UnnamedPets driver;
            driver.openDialog();
            driver.typeNames();
            driver.acceptDialog();
            QVERIFY(driver.banner(Banner::Topic::Names).contains("not saved"));
            const std::string log = readFile(driver.logs.front());
            driver.saveAs("saveNames", driver.logs.front());
            EVENTUALLY(driver.banner(Banner::Topic::Saving).contains("never overwritten"));
            QVERIFY(readFile(driver.logs.front()) == log);
            const std::string closedLog = folder.write("closed.arc", log);
            QVERIFY(!saveTypedNames(driver.context().document.session(), closedLog));
            QVERIFY(readFile(closedLog) == log);
            driver.saveAs("saveNames", folder.path("names"));
            EVENTUALLY(driver.banner(Banner::Topic::Names).isEmpty());
        }
        UnnamedPets driver;
        driver.drop({folder.path("names")});
        EVENTUALLY(driver.firstChange().contains("NAME='pet 1'"));
        QVERIFY(driver.firstChange().contains("guessed"));

        driver.openDialog();
        driver.click("confirmAll");
        driver.acceptDialog();
        driver.saveAs("saveNames", folder.path("names"));
        EVENTUALLY(driver.banner(Banner::Topic::Saving).contains("names are saved"));
        QVERIFY(readFile(folder.path("names")).find("guessed") == std::string::npos);
    }

    void keepsNamesForTheirOwnDatabase() {
        UnnamedPets driver;
        driver.openDialog();
        driver.typeNames();
        driver.acceptDialog();

        Pets others({.dbid = 42});
        others.insertRows(1, 1);
        driver.open({.paths = others.db.finish().save(driver.folder.path("others")).value()});
        QVERIFY(driver.firstChange().contains("OBJ#"));
        driver.open({.paths = driver.logs});
        QVERIFY(driver.firstChange().contains("ZOO.PETS"));

        QVERIFY(!driver.window().close());
        QTest::mouseClick(driver.find<QMessageBox>().button(QMessageBox::Discard), Qt::LeftButton);
        EVENTUALLY(!driver.window().isVisible());
    }

    void savesTheExportScriptWithAWarning() {
        UnnamedPets driver;
        driver.saveAs("saveExportScript", driver.folder.path("export.sql"));
        EVENTUALLY(driver.banner(Banner::Topic::Saving).contains("no Oracle database has run it yet"));
        QVERIFY(readFile(driver.folder.path("export.sql")) == dictionaryExportScript());
    }
};

const Registration<NamingTest> namingTest;

} // namespace redoscope::test

#include "NamingTest.moc"
