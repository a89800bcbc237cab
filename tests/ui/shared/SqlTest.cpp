#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/sql/SqlBox.h"
#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Theme.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>

namespace redoscope::test {

using namespace ui;

class SqlTest : public QObject {
    Q_OBJECT

    static QTextCharFormat formatOf(const QTextDocument& document, const QString& word) {
        const auto position = static_cast<int>(document.toPlainText().indexOf(word));
        const QTextBlock block = document.findBlock(position);
        const int column = position - block.position();
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            if (column >= range.start && column < range.start + range.length) {
                return range.format;
            }
        }
        return {};
    }

private Q_SLOTS:
    void highlightsSql_data() {
        QTest::addColumn<QString>("sql");
        QTest::newRow(qPrintable(sqlHighlighterName()))
            << "update \"T\" set \"A\" = 'it''s\nwhere', \"B\" = 'plain', \"C\" = 42;";
    }

    void highlightsSql() {
        QFETCH(QString, sql);
        Theme::instance().setMode(ThemeMode::Light);
        SqlBox box("Redo");
        box.setStatement(sql);
        const QTextDocument& document = *box.findChild<QPlainTextEdit*>()->document();
        const auto ink = [&](const QString& word) { return formatOf(document, word).foreground().color(); };
        EVENTUALLY(formatOf(document, "update").fontWeight() == QFont::Bold);
        QVERIFY(ink("plain") != ink("update") && ink("plain") != ink("42"));
        // Within a literal, even on its second line, a keyword is only text.
        QCOMPARE(ink("where"), ink("plain"));

        const QColor light = ink("plain");
        Theme::instance().setMode(ThemeMode::Dark);
        const QColor dark = ink("plain");
        Theme::instance().setMode(ThemeMode::Light);
        QVERIFY(dark != light);
    }

    void aHugeStatementIsCutOnScreenButCopiedWhole() {
        const QString statement = "insert into T values ('" + QString(3'000'000, 'x') + "');";
        SqlBox box("Redo");
        box.setStatement(statement);
        const QString shown = box.findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY(shown.startsWith("-- Only the first") && shown.size() < 30'000);
        box.findChild<QToolButton*>()->click();
        QVERIFY(QGuiApplication::clipboard()->text() == statement);
    }
};

const Registration<SqlTest> sqlTest;

} // namespace redoscope::test

#include "SqlTest.moc"
