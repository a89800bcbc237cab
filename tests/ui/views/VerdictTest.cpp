#include "core/base/Text.h"
#include "core/output/script/Script.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/review/OptionControls.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/script/ExportDialog.h"
#include "ui/views/script/ExportForm.h"
#include "ui/views/script/ScriptReview.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextBrowser>

namespace redoscope::test {

using namespace ui;

/// With REDOSCOPE_PICTURES set to a folder, it also saves the dialog there in each state, light and dark.
class VerdictTest : public QObject {
    Q_OBJECT

    /// Ann renames two pets, and Bob then renames the first again.
    static void openRenamings(WindowDriver& driver, const TemporaryFolder& folder) {
        Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
        const synthetic::Row first = pets.table.preload({1, "Tom"});
        pets.ann.update(first, {{"NAME", "Thomas"}});
        pets.ann.update(pets.table.preload({2, "Rex"}), {{"NAME", "Rexy"}});
        pets.ann.commit();
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        bob.update(first, {{"NAME", "Tommy"}});
        bob.commit();
        saveWithDictionary(pets.db.finish(), folder.path("logs"));
        driver.open({.paths = {folder.path("logs")}});
    }

    static void undoWorkOf(WindowDriver& driver, const QString& user) {
        WindowDriver::clickRow(driver.transactions(), WindowDriver::rowWith(driver.transactions(), user));
        driver.trigger("exportUndoScript");
    }

    static void takePictures(QWidget& widget, const QString& name) {
        const QString folder = qEnvironmentVariable("REDOSCOPE_PICTURES");
        if (folder.isEmpty()) {
            return;
        }
        for (const ThemeMode mode : {ThemeMode::Dark, ThemeMode::Light}) {
            Theme::instance().setMode(mode);
            QCoreApplication::processEvents();
            widget.grab().save(folder + "/verdict-" + name + (mode == ThemeMode::Dark ? "-dark.png" : ".png"));
        }
    }

    static void clickLink(QTextBrowser& browser, const QString& text) {
        QTextCursor found = browser.document()->find(text);
        found.setPosition(found.selectionEnd() - 2);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect(found).center());
    }

private Q_SLOTS:
    void exact() {
        WindowDriver driver;
        driver.openSample();
        undoWorkOf(driver, "DAVE");
        EVENTUALLY(driver.text("verdict") == "Exact");
        QCOMPARE(driver.text("go"), "&Export");
        QVERIFY(driver.find<QAbstractButton>("go").isEnabled());
        QVERIFY(!driver.find<QWidget>("identityTables").isVisible());
        driver.find<ExportDialog>().resize(1050, 616);
        takePictures(driver.find<ExportDialog>(), "exact");
    }

    void refusedAndThenIncomplete() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openRenamings(driver, folder);
        undoWorkOf(driver, "ANN");
        auto& dialog = driver.find<ExportDialog>();
        dialog.resize(1050, 616);
        driver.find<QLineEdit>("path").setText(folder.path("undo.sql").c_str());
        EVENTUALLY(driver.text("verdict") == "Refused");
        QVERIFY(driver.text("conflicts").contains("BOB"));
        QVERIFY(!driver.find<QAbstractButton>("go").isEnabled());
        QVERIFY(driver.text("preview").isEmpty());
        takePictures(dialog, "refused");

        // The link leads to the choice, and leaves it to the user.
        clickLink(driver.find<QTextBrowser>("report"), "--conflicts skip");
        QCOMPARE(dialog.focusWidget(), &driver.find<QWidget>("conflictsSkip"));
        QCOMPARE(driver.text("verdict"), "Refused");

        // Export is pressed before the verdict is there, which has to be seen first.
        driver.click("conflictsSkip");
        driver.click("go");
        EVENTUALLY(driver.text("verdict") == "Incomplete");
        QCOMPARE(driver.text("report").count("left out", Qt::CaseInsensitive), 1);
        QCOMPARE(driver.text("go"), "&Export Anyway");
        QVERIFY(!QFile::exists(folder.path("undo.sql").c_str()));
        takePictures(dialog, "incomplete");
        driver.click("go");
        EVENTUALLY(driver.text("status").startsWith("Written"));
        QVERIFY(readFile(folder.path("undo.sql")).find("'Rex'") != std::string::npos);
    }

    void anEarlyExportSavesNeitherARefusedNorAnEmptyScript() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openRenamings(driver, folder);
        driver.filter("user = 'ANN'");
        driver.trigger("exportScript");
        driver.find<QLineEdit>("path").setText(folder.path("undo.sql").c_str());
        driver.click("undo");
        driver.click("go");
        EVENTUALLY(driver.text("status") == "A refused script cannot be exported.");
        driver.click("close");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

        driver.filter("user = 'NOBODY'");
        driver.trigger("exportScript");
        driver.find<QLineEdit>("path").setText(folder.path("undo.sql").c_str());
        driver.click("undo");
        driver.click("go");
        EVENTUALLY(driver.text("status") == "An empty script cannot be exported.");
        QCOMPARE(driver.text("verdictMeaning"), "No change is selected.");
        QVERIFY(!driver.find<QAbstractButton>("go").isEnabled());
        QVERIFY(!QFile::exists(folder.path("undo.sql").c_str()));
        takePictures(driver.find<ExportDialog>(), "empty");
    }

    void theChoicesBeginAsTheCoresAndReachItsOptions() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("mined.txt", "ROLL_BACK\tSQL_REDO\n0\tDELETE FROM \"A\".\"T\" WHERE \"ID\" = 1;\n")});
        driver.trigger("exportScript");
        const auto chosen = [&] {
            ScriptOptions options = driver.find<ExportForm>().options({}).value();
            driver.find<ScriptReview>().addChoicesTo(options);
            return options;
        };
        const auto comparable = [](const ScriptOptions& o) {
            return std::tuple(o.dialect, o.includeOpen, o.includeIncomplete, o.commit, o.match, o.conflicts,
                              o.includeDdl, o.commitEvery, o.split.isWanted(), o.asciiOnly, o.wholeTransactions,
                              o.target, o.confirmedTables, o.identityTables);
        };
        QVERIFY(comparable(chosen()) == comparable({}));

        driver.click("wholeTransactions");
        QTest::keyClicks(&driver.find<QLineEdit>("target"), " TEST/PDB1 ");
        QVERIFY(driver.find<QLineEdit>("identityTables").isVisible());
        QTest::keyClicks(&driver.find<QLineEdit>("identityTables"), "A.T; U");
        QVERIFY(comparable(chosen()) ==
                comparable({.wholeTransactions = true, .target = "TEST/PDB1", .identityTables = {"A.T", "U"}}));
        for (const char* option : {"--whole-transactions", "--include-incomplete", "--include-open", "--target"}) {
            const QWidget* control = controlForOption(driver.find<ExportDialog>(), option);
            QVERIFY2(control != nullptr && control->toolTip().contains(option), option);
        }
    }

    void columnsOtherTablesAndDropsReachTheOptions() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("mined.txt", "ROLL_BACK\tSQL_REDO\n0\tDELETE FROM \"A\".\"T\" WHERE \"ID\" = 1;\n")});
        driver.trigger("exportScript");
        const auto chosen = [&] { return driver.find<ExportForm>().options({}); };
        driver.click("redo");
        QVERIFY(!driver.find<QAbstractButton>("includeDrops").isVisible());
        driver.click("includeDdl");
        QVERIFY(!chosen()->includeDrops);
        QCoreApplication::processEvents(); // The box has to get its place before it can be clicked.
        driver.click("includeDrops");
        QVERIFY(chosen()->includeDdl && chosen()->includeDrops);

        driver.find<QLineEdit>("onlyColumns").setFocus();
        QTest::keyClicks(&driver.find<QLineEdit>("onlyColumns"), "id,");
        QCOMPARE(chosen().error(), "Write the columns with commas between them.");
        QTest::keyClicks(&driver.find<QLineEdit>("onlyColumns"), " T.\"a,b\"");
        QCOMPARE(QString::fromStdString(join(chosen().value().onlyColumns, "|")), "id|T.\"a,b\"");
        QVERIFY(!chosen()->includeDdl && !chosen()->includeDrops);

        QTest::keyClicks(&driver.find<QLineEdit>("tableRemaps"), "t");
        QCOMPARE(chosen().error(), "Write another table as OLD=NEW.");
        QTest::keyClicks(&driver.find<QLineEdit>("tableRemaps"), "=b.old; u=v");
        QCOMPARE(chosen()->tableRemaps.size(), std::size_t{2});
        QVERIFY(chosen()->tableRemaps.front().to == (QualifiedName{"B", "OLD"}));
        for (const char* option : {"--only-columns", "--remap-table"}) {
            QVERIFY2(controlForOption(driver.find<ExportDialog>(), option) != nullptr, option);
        }
    }

    void showsAnyKindOfReasonAndFitsASmallScreen() {
        static constexpr ProblemKind fatal{"a", Severity::Error, msg("the logs are of {0}; --target names a copy")};
        static constexpr ProblemKind lacking{"b", Severity::Warning,
                                             msg("{0} was altered; --confirm-table vouches for it")};
        static constexpr ProblemKind aside{"c", Severity::Notice, msg("no conflicts up to SCN {0}; --no-such-option")};
        ScriptReport report{.statements = 1,
                            .conflicts = {{.user = "BOB", .statement = "truncate table\n  pets"}},
                            .conflictCount = 1,
                            .unconfirmedTables = {"ZOO.KEEPERS", "ZOO.PETS"}};
        report.verdict.add(aside, {"77"});
        report.verdict.add(lacking, {"<b>PETS</b>"});
        report.verdict.add(fatal, {"two containers"});

        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("mined.txt", "ROLL_BACK\tSQL_REDO\n0\tDELETE FROM \"A\".\"T\" WHERE \"ID\" = 1;\n")});
        driver.trigger("exportScript");
        EVENTUALLY(!driver.text("status").startsWith("Making"));
        auto& dialog = driver.find<ExportDialog>();
        dialog.resize(1050, 616);
        driver.find<ScriptReview>().display(report, {});
        QCoreApplication::processEvents();

        QCOMPARE(driver.text("verdict"), "Refused");
        QCOMPARE(driver.text("report").remove(QChar::ObjectReplacementCharacter).remove(u'\t').split(u'\n'),
                 (QStringList{"The logs are of two containers; --target names a copy",
                              "<b>PETS</b> was altered; --confirm-table vouches for it",
                              "No conflicts up to SCN 77; --no-such-option"}));
        QVERIFY(driver.text("conflicts").endsWith("BOB   truncate table pets"));
        QVERIFY(dialog.width() <= 1366 && dialog.height() <= 700);
        takePictures(dialog, "crowded");
        clickLink(driver.find<QTextBrowser>("report"), "--target");
        QCOMPARE(dialog.focusWidget(), &driver.find<QWidget>("target"));
        clickLink(driver.find<QTextBrowser>("report"), "--confirm-table");
        QCOMPARE(dialog.focusWidget(), &driver.find<QWidget>("confirmedTables"));
    }

    void aConfirmedTableStaysSoThatItCanBeUnticked() {
        ScriptReview review;
        review.show();
        const QSignalSpy changed(&review, &ScriptReview::choicesChanged);
        const auto confirmed = [&] {
            ScriptOptions options;
            review.addChoicesTo(options);
            return options.confirmedTables;
        };
        auto& list = *review.findChild<QListWidget*>("confirmedTables");
        QVERIFY(!list.isVisible());
        review.display({.unconfirmedTables = {"ZOO.KEEPERS", "ZOO.PETS"}}, {});
        QVERIFY(list.isVisible() && confirmed().empty() && changed.isEmpty());

        list.setCurrentRow(1);
        QTest::keyClick(&list, Qt::Key_Space);
        QCOMPARE(changed.size(), 1);
        review.display({}, {});
        QCOMPARE(list.count(), 1);
        QVERIFY(confirmed() == std::vector<std::string>{"ZOO.PETS"});
        list.item(0)->setCheckState(Qt::Unchecked);
        QVERIFY(confirmed().empty());
    }
};

const Registration<VerdictTest> verdictTest;

} // namespace redoscope::test

#include "VerdictTest.moc"
