#include "tests/support/TestFiles.h"
#include "tests/ui/support/TestRegistry.h"
#include "ui/shared/base/Language.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace redoscope::test {
namespace {

/// The patterns of a file dialog's filter count too, since the suffix of a file is taken from them.
QSet<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?[\dn]|\{\d\}|\*\.\w+)");
    QSet<QString> found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

bool hasMnemonic(const QString& text) {
    static const QRegularExpression mnemonic(R"(&\w)", QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(mnemonic);
}

/// What lupdate does not check in a .ts file.
QStringList faultsOfTranslations(const std::string& content) {
    QStringList faults;
    QString source;
    QXmlStreamReader xml(QByteArray::fromStdString(content));
    for (bool isPlural = false; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
            const QString text = xml.readElementText();
            if (text.isEmpty() || placeholdersOf(text) != placeholdersOf(source) ||
                hasMnemonic(text) != hasMnemonic(source)) {
                faults << source;
            }
        }
    }
    return xml.hasError() ? QStringList(xml.errorString()) : faults;
}

} // namespace

/// The files in translations/, and the script that keeps them. It is tried on a checkout with two texts.
class TranslationFilesTest : public QObject {
    Q_OBJECT

    /// What the script and faultsOfTranslations() complain of.
    QString complaints(const QStringList& arguments = {"--check"}) const {
        QProcess script;
        script.setWorkingDirectory(m_checkout->path().c_str());
        script.setProcessChannelMode(QProcess::MergedChannels);
        script.start(sourcePath("translations/update.sh").c_str(), arguments);
        script.waitForFinished(-1);
        const bool passed = script.exitStatus() == QProcess::NormalExit && script.exitCode() == 0;
        return passed ? faultsOfTranslations(readFile(m_checkout->path(russian))).join(u'\n')
                      : "Failed: " + script.readAll();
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
        m_checkout->write(russian, R"(<TS version="2.1" language="ru"></TS>)");
        m_checkout->write("ui/Pane.cpp", "class Pane : public QObject {\n Q_"
                                         "OBJECT\n void f() { tr(\"&Open %1\"); }\n};\n");
        m_checkout->write("core/Log.cpp", R"(namespace n { void f() { g(msg("no log is called {0}", name)); } })");
        QVERIFY(complaints({}).contains("no log is called {0}"));
        const QString blank = "</source>\n        <translation type=\"unfinished\">";
        replaceIn(russian, "%1" + blank, "%1</source>\n        <translation>&amp;Ouvrir %1");
        replaceIn(russian, "{0}" + blank, "{0}</source>\n        <translation>pas de {0}");
        QCOMPARE(complaints(), QString());
    }

    void theRealFilesAreSound() {
        for (const ui::Language& language : ui::languages()) {
            const std::string path = sourcePath("translations/redoscope_" + language.code.toStdString() + ".ts");
            QCOMPARE(faultsOfTranslations(readFile(path)), QStringList());
        }
    }

    void aFaultIsFound_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("unfinished") << russian << "<translation>" << "<translation type=\"unfinished\">" << "Open %1";
        QTest::newRow("empty") << russian << "pas de {0}" << "" << "no log is called";
        QTest::newRow("other placeholder") << russian << "Ouvrir %1" << "Ouvrir %2" << "Open %1";
        QTest::newRow("lost placeholder") << russian << "pas de {0}" << "pas de" << "no log is called";
        QTest::newRow("lost mnemonic") << russian << "&amp;Ouvrir" << "Ouvrir" << "Open %1";
        QTest::newRow("not well-formed") << russian << "</TS>" << "" << "Failed";
        QTest::newRow("missing") << "ui/Pane.cpp" << "Open" << "Close" << "Close %1";
        QTest::newRow("obsolete") << "ui/Pane.cpp" << "tr(" << "f(" << "Open %1";
        QTest::newRow("missing id") << "core/Log.cpp" << "log" << "file" << "no file is called {0}";
        QTest::newRow("no context at run time") << "ui/Pane.cpp" << "Q_" << "R_" << "lacks Q_";
    }

    void aFaultIsFound() {
        QFETCH(const QString, file);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, complaint);
        replaceIn(file.toStdString(), before, after);
        QVERIFY2(complaints().contains(complaint), qUtf8Printable(complaints()));
    }

    void aTextThatMovesKeepsItsTranslationForReview() {
        replaceIn("ui/Pane.cpp", "Pane", "Panel");
        QVERIFY(complaints({}).contains("Open %1"));
        replaceIn(russian, " type=\"unfinished\"", "");
        QCOMPARE(complaints(), QString());
    }

private:
    static constexpr auto russian = "translations/redoscope_ru.ts";

    std::unique_ptr<TemporaryFolder> m_checkout;
};

const Registration<TranslationFilesTest> translationFilesTest;

} // namespace redoscope::test

#include "TranslationFilesTest.moc"
