#include "tests/ui/support/WindowDriver.h"
#include "ui/shell/help/ManualBrowser.h"

#include <QLineEdit>
#include <QTextBlock>

namespace redoscope::test {

class ManualTest : public QObject {
    Q_OBJECT

    static void clickLink(QTextBrowser& browser, const QString& text) {
        QTextCursor link = browser.document()->find(text, 0, QTextDocument::FindCaseSensitively);
        link.setPosition(link.selectionStart() + 1);
        browser.setTextCursor(link);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect(link).center());
    }

    static bool isInView(const QTextBrowser& browser, const QString& heading) {
        QTextBlock block = browser.document()->begin();
        while (block.isValid() && block.text() != heading) {
            block = block.next();
        }
        return block.isValid() && browser.viewport()->rect().contains(browser.cursorRect(QTextCursor(block)));
    }

private Q_SLOTS:
    void opensAtTheContentsAndFollowsLinksToHeadings() {
        WindowDriver driver;
        driver.trigger("manual");
        auto& browser = driver.find<ui::ManualBrowser>();
        EVENTUALLY(isInView(browser, "Manual"));
        clickLink(browser, "Getting logs and a dictionary");
        QCOMPARE(browser.source().fileName(), "getting-logs.md");
        clickLink(browser, "name the table yourself");
        QCOMPARE(browser.source().fileName(), "window.md");
        EVENTUALLY(isInView(browser, "Naming a table yourself"));
        browser.backward();
        QCOMPARE(browser.source().fileName(), "getting-logs.md");
    }

    void hasItsPicturesAndOpensNothingElse() {
        WindowDriver driver;
        driver.trigger("commonJobs");
        auto& browser = driver.find<ui::ManualBrowser>();
        const auto picture = browser.loadResource(QTextDocument::ImageResource, QUrl("images/ddl.png")).value<QImage>();
        QCOMPARE(qRound(picture.deviceIndependentSize().width()), ui::ManualBrowser::pictureWidth);
        browser.setSource(QUrl::fromLocalFile(sourcePath("README.md").c_str()));
        QCOMPARE(browser.source().fileName(), "jobs.md");
    }

    void findsOnThePage() {
        WindowDriver driver;
        driver.trigger("commonJobs");
        auto& wanted = driver.find<QLineEdit>("findInManual");
        QTest::keyClicks(&wanted, "keep the case");
        QTest::keyClick(&wanted, Qt::Key_Return);
        QCOMPARE(driver.find<ui::ManualBrowser>().textCursor().selectedText(), "Keep the case");
    }
};

const Registration<ManualTest> manualTest;

} // namespace redoscope::test

#include "ManualTest.moc"
