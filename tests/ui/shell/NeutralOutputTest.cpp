#include "core/synthetic/Sample.h"
#include "tests/support/Mined.h"
#include "tests/ui/support/LanguageScope.h"
#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"

#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>

#include <filesystem>
#include <map>

namespace redoscope::test {

/// What the window writes for programs is the same, byte for byte, whatever the language and the system's locale.
class NeutralOutputTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static QStringList namesOf(const Files& files) {
        QStringList names;
        for (const auto& [name, content] : files) {
            names << QString::fromStdString(name);
        }
        return names;
    }

    /// Such values come later than the rest of the Row pane, and no other value has an icon.
    static bool hasValueFromHistory(const QAbstractItemModel& grid) {
        for (int row = 0; row < grid.rowCount(); ++row) {
            for (int column = 1; column < grid.columnCount(); ++column) {
                if (grid.index(row, column).data(Qt::DecorationRole).isValid()) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Each table that is on screen and can be exported, unless an earlier view had it too.
    void exportTables(WindowDriver& driver, const std::string& view, Files& files) {
        driver.waitUntilIdle();
        int number = 0;
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const QList<QAction*> actions = widget->actions();
            const auto offer = std::ranges::find(actions, "exportTable", &QAction::objectName);
            if (offer == actions.end() || !widget->isVisible() || !(*offer)->isEnabled()) {
                continue;
            }
            const std::string name = view + '-' + widget->objectName().toStdString() + std::to_string(++number);
            if (view != "showChanges" &&
                (name.find("fieldTree") != std::string::npos || name.find("rowGrid") != std::string::npos)) {
                continue;
            }
            for (const char* suffix : {".csv", ".jsonl"}) {
                (*offer)->trigger();
                driver.saveAs(m_folder.path(name + suffix));
                take(name + suffix, files);
            }
        }
    }

    void take(const std::string& name, Files& files) const {
        files[name] = readFile(m_folder.path(name));
        std::filesystem::remove(m_folder.path(name));
    }

    void exportScript(WindowDriver& driver, const char* kind, Files& files) const {
        const std::string name = std::string(kind) + ".sql";
        driver.trigger("exportScript");
        driver.click(kind);
        if (std::string_view(kind) == "undo") {
            EVENTUALLY(driver.find<QAbstractButton>("conflictsUndo").isVisible());
            driver.click("conflictsUndo");
        }
        driver.find<QLineEdit>("path").setText(m_folder.path(name).c_str());
        EVENTUALLY(driver.text("preview").contains("update"));
        driver.click("go");
        EVENTUALLY(QFile::exists(m_folder.path(name).c_str()));
        take(name, files);
        driver.find<QPushButton>("go").window()->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void exportAll(Files& files) {
        WindowDriver driver;
        driver.open({.paths = {m_folder.path("logs"), m_folder.path("gone.arc")}});
        driver.filter("table = 'PRODUCTS' and operation = 'UPDATE' and user = 'ANN'");
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(driver.text("redoSql").contains("update"));
        EVENTUALLY(driver.find<QAbstractItemView>("fieldTree").model()->rowCount() > 0);
        files["statements"] = (driver.text("redoSql") + driver.text("undoSql")).toStdString();
        driver.trigger("bookmark");
        WindowDriver::clickRow(driver.transactions(), 0);
        driver.trigger("bookmark");
        driver.trigger("keepFilter");
        exportScript(driver, "redo", files);
        exportScript(driver, "undo", files);

        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(driver.text("redoSql").contains("update"));
        EVENTUALLY(hasValueFromHistory(*driver.find<QTableView>("rowGrid").model()));
        for (const char* view : {"showChanges", "showTransactions", "showProblems", "showCase", "showHistory"}) {
            driver.trigger(view);
            exportTables(driver, view, files);
        }
        driver.filter("");
        driver.trigger("showDictionary");
        EVENTUALLY(driver.find<QWidget>("versions").isVisible());
        for (const char* view : {"showDictionary", "showDdl", "showAdvice", "showVolume"}) {
            driver.trigger(view);
            exportTables(driver, view, files);
        }
        driver.click("by-opcode");
        exportTables(driver, "opcodes", files);

        driver.trigger("showQuery");
        driver.find<QPlainTextEdit>("queryText")
            .setPlainText("select 1234.5 / 4 n, to_char(0.5) t, to_char(min(timestamp), 'DD MON YYYY') d "
                          "from v$logmnr_contents");
        driver.click("runQuery");
        EVENTUALLY(driver.find<QTableView>("queryResult").model()->rowCount() == 1);
        exportTables(driver, "showQuery", files);

        driver.trigger("saveCase");
        driver.saveAs(m_folder.path("case.redocase"));
        take("case.redocase", files);
    }

private Q_SLOTS:
    void initTestCase() {
        // A gap and a missing file, so that there are problems and caveats to write.
        synthetic::SyntheticLogs sample = synthetic::makeSample();
        sample.files.erase(sample.files.begin() + 2);
        saveWithDictionary(sample, m_folder.path("logs"));
        exportAll(m_english);
        QVERIFY2(m_english.size() >= 28, qPrintable(QString::number(m_english.size())));
        const auto namesTheCause = [](const auto& file) {
            return file.second.find("No such file") != std::string::npos;
        };
        QVERIFY(std::ranges::any_of(m_english, namesTheCause));

        QCOMPARE(QProcess::execute("localedef", {"-i", "ru_RU", "-f", "UTF-8", m_folder.path("ru_RU.UTF-8").c_str()}),
                 0);
        qputenv("LOCPATH", m_folder.path().c_str());
    }

    void cleanupTestCase() { qunsetenv("LOCPATH"); }

    void isTheSameInEachLanguage_data() {
        QTest::addColumn<QString>("code");
        for (const ui::Language& language : ui::languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void isTheSameInEachLanguage() {
        QFETCH(const QString, code);
        QVERIFY(std::setlocale(LC_ALL, "ru_RU.UTF-8") != nullptr);
        QCOMPARE(std::localeconv()->decimal_point, ",");
        const LanguageScope language(code);
        QLocale::setDefault(QLocale("ru_RU"));

        Files files;
        exportAll(files);
        QCOMPARE(namesOf(files), namesOf(m_english));
        for (const auto& [name, content] : m_english) {
            const std::string& other = files[name];
            const auto same = static_cast<std::size_t>(std::ranges::mismatch(content, other).in1 - content.begin());
            QVERIFY2(content == other, (name + " goes on with: " + other.substr(same, 100)).c_str());
        }
    }

private:
    TemporaryFolder m_folder;
    Files m_english;
};

const Registration<NeutralOutputTest> neutralOutputTest;

} // namespace redoscope::test

#include "NeutralOutputTest.moc"
