#include "tests/support/TestFiles.h"
#include "tests/ui/TestRegistry.h"

#include <QDir>
#include <QProcess>
#include <QTest>

namespace redoscope::test {

/// The tool behind ./dev translations and ./dev lint, on a checkout with two texts.
class TranslationCheckTest : public QObject {
    Q_OBJECT

    /// What it complains of; empty if it succeeds.
    QString run(const QString& command) const {
        QProcess tool;
        tool.start(REDOSCOPE_TRANSLATION_TOOL, {command, m_checkout->path().c_str()});
        tool.waitForFinished(-1);
        const bool passed = tool.exitStatus() == QProcess::NormalExit && tool.exitCode() == 0;
        return passed ? QString() : "Failed: " + tool.readAllStandardError();
    }

    void replaceIn(const std::string& file, const QString& before, const QString& after) const {
        m_checkout->write(
            file, QString::fromStdString(readFile(m_checkout->path(file))).replace(before, after).toStdString());
    }

private Q_SLOTS:
    void init() {
        m_checkout = std::make_unique<TemporaryFolder>();
        for (const char* folder : {"ui", "core", "translations"}) {
            QVERIFY(QDir(m_checkout->path().c_str()).mkdir(folder));
        }
        m_checkout->write("translations/sources.txt", "Core ^core/ [a-z]{2}\n");
        m_checkout->write("ui/Pane.cpp", "class Pane : public QObject {\n Q_"
                                         "OBJECT\n void f() { tr(\"&Open %1\"); }\n};\n");
        m_checkout->write("core/Log.cpp", R"(auto cause = fmt::format("no log is called {}", name);)");
        QVERIFY(run("update").contains("redoscope_ja.ts: unfinished: Core \"no log is called {0}\""));
        for (const std::string code : {"ru", "zh_CN", "ja"}) {
            const std::string file = "translations/redoscope_" + code + ".ts";
            const QString blank = "</source>\n        <translation type=\"unfinished\">";
            replaceIn(file, "%1" + blank, "%1</source><translation>&amp;Ouvrir %1");
            replaceIn(file, "{0}" + blank, "{0}</source><translation>pas de {0}");
        }
        QCOMPARE(run("check"), QString());
    }

    void failsOnAFault_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const QString russian = "translations/redoscope_ru.ts";
        QTest::newRow("ru.ts: unfinished") << russian << "<translation>" << "<translation type='unfinished'>";
        QTest::newRow("ru.ts: unfinished: Core") << russian << "pas de {0}" << "";
        QTest::newRow("placeholders differ: Pane") << russian << "Ouvrir %1" << "Ouvrir %2";
        QTest::newRow("placeholders differ: Core") << russian << "pas de {0}" << "pas de";
        QTest::newRow("mnemonic added or lost") << russian << "&amp;Ouvrir" << "Ouvrir";
        QTest::newRow("not well-formed") << russian << "</TS>" << "";
        QTest::newRow("missing: Pane \"&Close %1\"") << "ui/Pane.cpp" << "Open" << "Close";
        QTest::newRow("obsolete: Pane \"&Open %1\"") << "ui/Pane.cpp" << "tr(" << "f(";
        QTest::newRow("missing: Core \"no file is called {0}\"") << "core/Log.cpp" << "log" << "file";
        QTest::newRow("patterns.txt: out of date") << "translations/patterns.txt" << "log" << "file";
    }

    void failsOnAFault() {
        QFETCH(const QString, file);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        replaceIn(file.toStdString(), before, after);
        const QString complaint = run("check");
        QVERIFY2(complaint.contains(QTest::currentDataTag()), qUtf8Printable(complaint));
    }

    void keepsTheTranslationOfATextThatMoves() {
        replaceIn("ui/Pane.cpp", "Pane", "Panel");
        QCOMPARE(run("update"), QString());
    }

private:
    std::unique_ptr<TemporaryFolder> m_checkout;
};

const Registration<TranslationCheckTest> translationCheckTest;

} // namespace redoscope::test

#include "TranslationCheckTest.moc"
