#include "core/output/rows/RowsRequest.h"
#include "core/redo/log/LogProblems.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/LanguageScope.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shell/window/WindowHost.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace redoscope::test {

using namespace ui;

class LanguageTest : public QObject {
    Q_OBJECT

    static QString firstMenuOf(const MainWindow& window) { return window.menuBar()->actions().front()->text(); }

    /// The texts that share their mnemonic with an earlier one.
    static QStringList clashesAmong(const QStringList& texts) {
        QStringList clashes;
        QMap<QString, QString> owners;
        for (const QString& text : texts) {
            const QString key = QKeySequence::mnemonic(text).toString();
            if (!key.isEmpty() && owners.value(key, text) != text) {
                clashes << owners[key] + " / " + text;
            }
            owners[key] = text;
        }
        return clashes;
    }

    static QStringList clashesInMenu(const QWidget& menu) {
        QStringList texts;
        for (const QAction* action : menu.actions()) {
            texts << action->text();
        }
        return clashesAmong(texts);
    }

    static QStringList clashesInDialog(const QDialog& dialog) {
        QStringList texts;
        for (const QWidget* widget : dialog.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (widget->inherits("QAbstractButton") || (label != nullptr && label->buddy() != nullptr)) {
                texts << widget->property("text").toString();
            }
        }
        return clashesAmong(texts);
    }

private Q_SLOTS:
    void followsTheSystem_data() {
        QTest::addColumn<QString>("menu");
        QTest::newRow("ru_RU.UTF-8") << "&Файл";
        QTest::newRow("zh_CN.UTF-8") << "文件(&F)";
        QTest::newRow("ja_JP.UTF-8") << "ファイル(&F)";
        QTest::newRow("zh_TW.UTF-8") << "&File";
        QTest::newRow("de_DE.UTF-8") << "&File";
    }

    // Qt reads the system's language once, so the test starts itself again with another.
    void followsTheSystem() {
        QFETCH(const QString, menu);
        const QString locale = QTest::currentDataTag();
        if (qEnvironmentVariable("LC_ALL") == locale && !qEnvironmentVariableIsSet("LANGUAGE")) {
            const LanguageScope restored("en");
            QSettings().clear();
            QCOMPARE(firstMenuOf(WindowHost({}).window()), menu);
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale);
        environment.remove("LANGUAGE");
        QProcess again;
        again.setProcessEnvironment(environment);
        again.start(QCoreApplication::applicationFilePath(), {"LanguageTest", "followsTheSystem:" + locale});
        QVERIFY(again.waitForFinished(patience));
        const QByteArray report = again.readAllStandardOutput();
        QVERIFY2(report.contains("3 passed, 0 failed"), report.constData());
    }

    void takesTheFirstPreferenceThatItHas() {
        QCOMPARE(languageFor({"de-DE", "ja-JP", "ru-RU"}), "ja");
        QCOMPARE(languageFor({"en-GB", "ru-RU"}), "en");
        QCOMPARE(languageFor({"zh-SG"}), "zh_CN");
        QCOMPARE(languageFor({}), "en");
    }

    void isSwitchedInTheMenuAndKeepsTheLogsOpen() {
        const LanguageScope restored("en");
        const TemporaryFolder folder;
        Pets pets;
        pets.insertRows(1, 3);
        const OpenRequest request{.paths = pets.db.finish().save(folder.path()).value()};
        QSettings().clear();
        storeLanguageSetting("en");
        {
            WindowHost host(request);
            EVENTUALLY(host.window().context().listing.changes().size() == 3);
            host.window().findChild<QAction*>("language-ru")->trigger();
            QCOMPARE(firstMenuOf(host.window()), "&File");

            const auto buttons = host.window().findChildren<QPushButton*>();
            const auto restart = std::ranges::find(buttons, "Перезапустить", &QPushButton::text);
            QVERIFY(restart != buttons.end());
            QTest::mouseClick(*restart, Qt::LeftButton);
            EVENTUALLY(firstMenuOf(host.window()) == "&Файл");
            EVENTUALLY(host.window().context().listing.changes().size() == 3);
            QVERIFY(host.window().findChild<QAction*>("language-ru")->isChecked());
        }
        useLanguage("en");
        QCOMPARE(firstMenuOf(WindowHost({}).window()), "&Файл");
        QSettings().clear();
    }

    void translatesQtsOwnDialogs() {
        for (const auto& [code, cancel] : {std::pair{"ru", "Отмена"}, {"zh_CN", "取消"}, {"ja", "キャンセル"}}) {
            const LanguageScope language(code);
            WindowDriver driver;
            driver.openSample();
            driver.trigger("saveCase");
            const auto* buttons = driver.find<QFileDialog>().findChild<QDialogButtonBox*>();
            const QString text = buttons->button(QDialogButtonBox::Cancel)->text().remove(u'&');
            QVERIFY2(text.startsWith(cancel), qUtf8Printable(text));
        }
    }

    void creditsTheModel() {
        const LanguageScope language("ru");
        WindowDriver driver;
        QString about;
        QMetaObject::invokeMethod(
            this,
            [&] {
                about = driver.find<QMessageBox>().text();
                driver.find<QMessageBox>().accept();
            },
            Qt::QueuedConnection);
        driver.trigger("about");
        QVERIFY2(about.contains("языковой моделью"), qUtf8Printable(about));
    }

    void choosesThePluralForm_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("rows");
        QTest::addColumn<QString>("ending");
        QTest::newRow("en 1") << "en" << 1 << "(1 change)";
        QTest::newRow("en 2") << "en" << 2 << "(2 changes)";
        QTest::newRow("ru 21") << "ru" << 21 << "(21 изменение)";
        QTest::newRow("ru 3") << "ru" << 3 << "(3 изменения)";
        QTest::newRow("ru 11") << "ru" << 11 << "(11 изменений)";
    }

    void choosesThePluralForm() {
        QFETCH(const QString, code);
        QFETCH(const int, rows);
        QFETCH(const QString, ending);
        const LanguageScope language(code);
        const TemporaryFolder folder;
        Pets pets;
        pets.insertRows(1, rows);
        WindowDriver driver;
        driver.open({.paths = pets.db.finish().save(folder.path()).value()});
        driver.trigger("exportScript");
        QVERIFY2(driver.text("shownRows").endsWith(ending), qUtf8Printable(driver.text("shownRows")));
    }

    void choosesThePluralFormOfTheCoresTexts() {
        const LanguageScope language("ru");
        QCOMPARE(translated({problems::badChecksum.text, {1}}), "неверная контрольная сумма; пропущен 1 блок");
        QCOMPARE(translated({problems::badChecksum.text, {24}}), "неверная контрольная сумма; пропущено 24 блока");
        QCOMPARE(translated({problems::badChecksum.text, {5000000012}}),
                 "неверная контрольная сумма; пропущено 5000000012 блоков");
    }

    void translatesProblemsButNotWhatTheUserWrote() {
        const LanguageScope language("ja");
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("the file is empty", ""), folder.path("%1 {0}")});
        const QString failure = driver.banner(Banner::Topic::Failure);
        QVERIFY2(failure.contains("the file is empty: ファイルが空です"), qUtf8Printable(failure));
        QVERIFY2(failure.contains("%1 {0}: 読み取れません: そのようなファイルやディレクトリはありません"),
                 qUtf8Printable(failure));

        Pets pets;
        pets.ann.insert(pets.table, {1, "the file is empty", 4});
        pets.ann.commit();
        saveWithDictionary(pets.db.finish(), folder.path("logs"));
        driver.open({.paths = {folder.path("logs")}});
        EVENTUALLY(driver.changes().model().rowText(0).contains("the file is empty"));
        driver.filter("scn = 'a column'");
        QVERIFY2(driver.text("filterFault").contains("a column"), qUtf8Printable(driver.text("filterFault")));
        QVERIFY(driver.text("filterFault").contains("が必要です"));

        // Each of these names is also a phrase of the core.
        QCOMPARE(translated(msg("table {0} has no column {1}", "the end", "a value")),
                 "表the endに列a valueはありません");
        QCOMPARE(translated(msg("expected {0}, found {1}", msg("a value"), msg("the end"))),
                 "値が必要ですが、末尾が見つかりました");
        QCOMPARE(translated(msg("a text that the core does not have")), "a text that the core does not have");
    }

    void mnemonicsDoNotClash() {
        QStringList clashes;
        for (const Language& each : languages()) {
            const LanguageScope language(each.code);
            const TemporaryFolder folder;
            Pets pets;
            pets.insertRows(1, 1);
            WindowDriver driver;
            driver.open({.paths = pets.db.finish().save(folder.path()).value()});
            WindowDriver::clickRow(driver.changes(), 0);
            driver.trigger("exportScript");
            driver.trigger("nameTable");
            driver.context().state.requestRestore({.table = "PETS"});
            const auto dialogs = driver.window().findChildren<QDialog*>();
            QVERIFY(dialogs.size() >= 3);
            for (const QDialog* dialog : dialogs) {
                clashes << clashesInDialog(*dialog);
            }
            for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
                if (widget->inherits("QMenu") || widget->inherits("QMenuBar") ||
                    widget->contextMenuPolicy() == Qt::ActionsContextMenu) {
                    clashes << clashesInMenu(*widget);
                }
            }
        }
        clashes.removeDuplicates();
        for (const QString& clash : clashes) {
            qWarning("%s", qUtf8Printable(clash));
        }
        QCOMPARE(clashes.size(), 0);
    }
};

const Registration<LanguageTest> languageTest;

} // namespace redoscope::test

#include "LanguageTest.moc"
