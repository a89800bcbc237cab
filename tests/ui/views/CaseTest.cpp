#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/Mined.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"
#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/case/CaseCapture.h"
#include "ui/views/case/CaseDatabase.h"
#include "ui/views/case/CaseFile.h"

#include <QComboBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include <filesystem>

namespace redoscope::test {

using namespace ui;

namespace fs = std::filesystem;

namespace {

/// Three inserts, in two logs, with their dictionary.
void writeLogs(const std::string& folder) {
    Pets pets;
    pets.insertRows(1, 2);
    pets.db.switchLog();
    pets.insertRows(3, 3);
    saveWithDictionary(pets.db.finish(), folder);
}

void openCase(WindowDriver& driver, const std::string& path) {
    driver.drop({path});
    EVENTUALLY(driver.window().windowTitle().contains(".redocase"));
    driver.waitUntilIdle();
}

} // namespace

class CaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reopensWholeAfterTheFolderHasMoved() {
        const TemporaryFolder folder;
        writeLogs(folder.path("old/logs"));
        {
            WindowDriver driver;
            driver.open({.paths = {folder.path("old/logs")}});
            driver.checkModels();
            const ChangeEntry first = driver.context().document.snapshot().index->changes()[ChangeId{0}];
            TableDefinition renamed =
                *driver.context().document.snapshot().dictionary->table(first.container, first.object, first.scn);
            renamed.name = "ANIMALS";
            driver.context().document.dictionaryState().setTypedName({first.container, first.object},
                                                                     std::make_shared<TableDefinition>(renamed));
            driver.filter("new.ID > 1");
            WindowDriver::clickRow(driver.changes(), 1);
            driver.trigger("bookmark");
            driver.trigger("bookmark");
            driver.trigger("keepFilter");
            driver.trigger("showCase");
            auto& list = driver.find<QTableView>("findings");
            QCOMPARE(list.model()->rowCount(), 2);
            clickCell(list, 0, 0);
            QTest::keyClick(&list, Qt::Key_Space);
            QVERIFY(list.findChild<QLineEdit*>() != nullptr);
            typeInto(*list.findChild<QLineEdit*>(), "the third pet");
            QTest::keyClicks(&driver.find<QPlainTextEdit>("notes"), "<b>ask Ann</b>");
            QVERIFY(driver.window().windowTitle().startsWith("• "));
            driver.trigger("saveCase");
            driver.saveAs(folder.path("old/pets"));
            QCOMPARE(driver.window().windowTitle(), QString("pets.redocase – SYNTH – Redoscope"));
            QVERIFY(driver.window().close());
        }
        fs::rename(folder.path("old"), folder.path("new"));

        WindowDriver driver;
        openCase(driver, folder.path("new/pets.redocase"));
        QCOMPARE(driver.text("filter"), QString("new.ID > 1"));
        QCOMPARE(driver.context().listing.changes().size(), 2U);
        QVERIFY(!driver.context().document.dictionaryState().loaded().sources().empty());
        driver.trigger("showCase");
        QCOMPARE(driver.find<QPlainTextEdit>("notes").toPlainText(), QString("<b>ask Ann</b>"));
        auto& list = driver.find<QTableView>("findings");
        QCOMPARE(cellText(list, 0, "Note"), QString("the third pet"));
        QCOMPARE(cellText(list, 1, "Bookmark or filter"), QString("new.ID > 1"));
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, clickCell(list, 0, 1));
        EVENTUALLY(driver.text("redoSql").contains("\"ANIMALS\"") && driver.text("redoSql").contains("pet 3"));
        QVERIFY(driver.window().close());
    }

    void asksForLogsThatMovedAwayAndKnowsThemByContent() {
        const TemporaryFolder folder;
        writeLogs(folder.path("logs"));
        fs::create_directories(folder.path("cases"));
        WindowDriver driver;
        driver.open({.paths = {folder.path("logs")}});
        const std::vector<LogFile> logs = driver.context().document.snapshot().index->catalogue().logs();
        driver.trigger("saveCase");
        driver.saveAs(folder.path("cases/pets.redocase"));
        driver.trigger("closeLogs");

        // The first log goes away, and the second takes its name.
        fs::create_directories(folder.path("far"));
        fs::rename(logs[0].name(), folder.path("far/one"));
        fs::rename(logs[1].name(), logs[0].name());
        driver.drop({folder.path("cases/pets.redocase")});
        EVENTUALLY(driver.banner(Banner::Topic::Case).startsWith("The logs of this case were not found"));
        driver.acceptOffer("Locate");
        driver.answerFileDialog(folder.path());
        EVENTUALLY(driver.window().windowTitle().startsWith("pets.redocase"));
        driver.waitUntilIdle();
        QCOMPARE(driver.context().listing.changes().size(), 3U);
        QCOMPARE(driver.banner(Banner::Topic::Case), QString());
    }

    void keepsAMissingLogInTheCase() {
        const TemporaryFolder folder;
        writeLogs(folder.path("logs"));
        const std::string path = folder.path("pets.redocase");
        WindowDriver driver;
        driver.open({.paths = {folder.path("logs")}});
        driver.trigger("saveCase");
        driver.saveAs(path);
        const std::size_t inputs = readCaseFile(path.c_str())->inputs.size();
        fs::remove(driver.context().document.snapshot().index->catalogue().logs().front().name());
        driver.trigger("closeLogs");

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        driver.click("recent");
        EVENTUALLY(driver.window().windowTitle().startsWith("pets.redocase"));
        driver.waitUntilIdle();
        QVERIFY(driver.banner(Banner::Topic::Case).startsWith("The case is open without"));
        driver.trigger("saveCaseAs");
        driver.saveAs(folder.path("again.redocase"));
        QCOMPARE(readCaseFile(folder.path("again.redocase").c_str())->inputs.size(), inputs);
    }

    void unsavedNotesHoldTheWindowOpen() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.openSample();
        QTest::keyClicks(&driver.find<QPlainTextEdit>("notes"), "keep me");
        QVERIFY(!driver.window().close());
        driver.find<QMessageBox>().button(QMessageBox::Save)->click();
        QCoreApplication::processEvents();
        driver.saveAs(folder.path("sample.redocase"));
        EVENTUALLY(!driver.window().isVisible());

        const auto saved = readCaseFile(folder.path("sample.redocase").c_str());
        QVERIFY(saved->sample && saved->inputs.empty());
        QCOMPARE(saved->findings.notes, QString("keep me"));
    }

    void readsVersionOne() {
        const auto content = readCaseFile(sourcePath("tests/ui/views/samples/v1.redocase").c_str());
        QVERIFY(content);
        QCOMPARE(content->inputs.size(), 3U);
        QVERIFY(content->inputs[1].identity == (CaseLog{1700000001, 1220000000, 1, 101}));
        QCOMPARE(content->inputs[2].relativePath, QString("logs"));
        QCOMPARE(content->filter, QString("new.ID > 1"));
        QVERIFY(content->typedNames.contains("ANIMALS"));
        QVERIFY(decodeTypedNames(content->typedNames)->size() == 1);
        QCOMPARE(content->findings.bookmarks.at(0).note, QString("the third pet"));
        QCOMPARE(content->findings.filters.size(), 1U);
        QCOMPARE(content->findings.notes, QString("<b>ask Ann</b>"));
    }

    void keepsTheDictionarySettings() {
        const TemporaryFolder folder;
        Pets pets({.pluggableDatabases = {"SALES", "HR"}});
        pets.ann.insert(pets.table, {1, "\xd0\xbb\xd0\xa1\xc6\xbd", 2});
        pets.ann.commit();
        synthetic::Session& other = pets.db.connect({.container = ContainerId{4}});
        other.insert(pets.db.createTable("HR", "T", {{"ID"}}, {}, {.container = ContainerId{4}}), {7});
        other.commit();
        const synthetic::SyntheticLogs logs = pets.db.finish();
        QVERIFY(logs.save(folder.path("logs")));
        for (const synthetic::TextFile& file : synthetic::myLogFiles(logs.schema)) {
            folder.write("logs/" + file.name, file.text);
        }
        WindowDriver driver;
        const Snapshot& snapshot = driver.context().document.snapshot();
        const auto firstName = [&] {
            ChangeReader reader(*snapshot.index, *snapshot.dictionary);
            return QString::fromStdString(readNamed(reader, ChangeId{0}).columns.at(1).after.value.text);
        };
        driver.open({.paths = {folder.path("logs")}, .dictionaries = {folder.path("logs")}});
        EVENTUALLY(codesOf(snapshot.dictionaryProblems) == "container_not_known");

        driver.trigger("dictionarySettings");
        driver.find<QComboBox>("characterSet").setCurrentText("ZHS16GBK");
        driver.find<QSpinBox>("dictionaryContainer").setValue(3);
        QTest::keyClick(&driver.find<QSpinBox>("dictionaryContainer"), Qt::Key_Return);
        EVENTUALLY(firstName() == "谢小平" && snapshot.dictionaryProblems.empty());

        // A typed-in table takes the character set too, and is saved with the case.
        DictionaryState& state = driver.context().document.dictionaryState();
        const ChangeEntry first = snapshot.index->changes()[ChangeId{0}];
        state.setTypedName({first.container, first.object}, state.loaded().given(0).tables.at(first.object));
        EVENTUALLY(!state.isLearning());
        QCOMPARE(firstName(), QString("谢小平"));
        driver.trigger("saveCase");
        driver.saveAs(folder.path("pets.redocase"));
        QVERIFY(!state.hasUnsavedNames());
        driver.trigger("closeLogs");
        openCase(driver, folder.path("pets.redocase"));
        QVERIFY((snapshot.dictionary->choices() == DictionaryChoices{CharacterSetId{852}, {}, ContainerId{3}}));
        QCOMPARE(firstName(), QString("谢小平"));
    }

    void neverOpensWiderThanItWasSaved() {
        const TemporaryFolder folder;
        writeLogs(folder.path("logs"));
        const std::string path = folder.path("pets.redocase");
        const auto set = [&](const char* name, const char* value) {
            const CaseDatabase database(path.c_str(), CaseDatabase::Access::Write);
            database.run("DELETE FROM settings");
            database.insert("settings", {name, value});
        };
        WindowDriver driver;
        driver.open({.paths = {folder.path("logs")}});
        driver.trigger("saveCase");
        driver.saveAs(path);
        driver.trigger("closeLogs");

        set("filter", "new.ID = (");
        openCase(driver, path);
        QCOMPARE(driver.context().listing.changes().size(), 0U);
        QVERIFY(driver.banner(Banner::Topic::Case).contains("“new.ID = (”: "));
        QCOMPARE(driver.text("filter"), QString("new.ID = ("));
        QCOMPARE(captureCase(driver.context(), path.c_str()).filter, QString("new.ID = ("));
        driver.context().state.setFilter(Filter::parse("new.ID = 1").value());
        driver.waitUntilIdle();
        QCOMPARE(driver.context().listing.changes().size(), 1U);
        QCOMPARE(driver.banner(Banner::Topic::Case), QString());
        driver.trigger("closeLogs");

        set("only_log", "1 1 1 999");
        openCase(driver, path);
        QCOMPARE(driver.context().listing.changes().size(), 0U);

        for (const char* name : {"first_time", "first_scn", "charset", "dictionary_container"}) {
            set(name, "banana");
            QVERIFY(readCaseFile(path.c_str()).error().message().find(name) != std::string::npos);
        }
    }

    void refusesANewerOrDamagedFile() {
        const TemporaryFolder folder;
        const std::string whole = readFile(sourcePath("tests/ui/views/samples/v1.redocase"));
        const QString newer = folder.write("newer", whole).c_str();
        CaseDatabase(newer, CaseDatabase::Access::Write).run("PRAGMA user_version = 2");
        QVERIFY(readCaseFile(newer).error().kind->code == "case_too_new");
        for (std::size_t length = 0; length < whole.size(); length += 1500) {
            QCOMPARE(readCaseFile(folder.write("cut", whole.substr(0, length)).c_str()).error().kind->code,
                     "case_unreadable");
        }
        WindowDriver driver;
        driver.drop({newer.toStdString()});
        EVENTUALLY(driver.banner(Banner::Topic::Case).contains("has version 2"));
    }
};

const Registration<CaseTest> caseTest;

} // namespace redoscope::test

#include "CaseTest.moc"
