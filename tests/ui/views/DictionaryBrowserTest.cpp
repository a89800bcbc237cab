#include "ui/views/dictionary/DictionaryBrowser.h"

#include "tests/ui/support/TableText.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/views/timeline/TimelineView.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

namespace redoscope::test {

using namespace ui;

class DictionaryBrowserTest : public QObject {
    Q_OBJECT

    static bool search(WindowDriver& driver, const QString& text, const QString& table) {
        driver.trigger("showDictionary");
        driver.checkModels();
        QTest::keyClicks(&driver.find<QLineEdit>("dictionarySearch"), text);
        return QTest::qWaitFor(
            [&] { return columnText(driver.find<QTableView>("dictionaryList"), 0) == QStringList{table}; }, patience);
    }

private Q_SLOTS:
    void showsARenamedColumnAsTwoVersions() {
        WindowDriver driver;
        driver.openSample();
        QVERIFY(search(driver, "city", "SHOP.CUSTOMERS"));
        auto& versions = driver.find<QTableView>("versions");
        const auto& columns = driver.find<QTableView>("columns");
        QCOMPARE(columnText(versions, 2), (QStringList{"", "CITY renamed to TOWN"}));
        QCOMPARE(columnText(versions, 1)[0].section(u' ', -1), columnText(versions, 1)[1].section(u' ', -1));
        QVERIFY(columnText(columns, 1).contains("TOWN"));
        QVERIFY(driver.text("tableFacts").contains("Primary key (ID)"));
        QVERIFY(driver.text("tableFacts").contains("OpenLogReplicator checkpoint"));

        QTest::keyClick(&versions, Qt::Key_Up);
        QVERIFY(columnText(columns, 1).contains("CITY"));
        QVERIFY(columnText(columns, 3).first().contains("NOT NULL"));
        driver.find<QPushButton>("copyCreateTable").click();
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.contains(R"(create table "SHOP"."CUSTOMERS")") && copied.contains(R"("CITY" VARCHAR2)"));
    }

    void knowsADroppedTableFromTheLogsAlone() {
        WindowDriver driver;
        driver.openSample();
        driver.trigger("unloadDictionaries");
        QVERIFY(search(driver, "shop.PROMO_CODES", "SHOP.PROMO_CODES"));
        QVERIFY(columnText(driver.find<QTableView>("versions"), 3).last().contains("in the logs"));
        QVERIFY(driver.banner(Banner::Topic::Dictionary).contains("build"));
    }

    void marksTheDictionaryBuildOnTheTimeline() {
        WindowDriver driver;
        driver.openSample();
        const DictionaryBuild build = driver.context().document.dictionaryState().builds().at(0);
        const auto& timeline = driver.find<TimelineView>();
        for (const TimelineLayout::Bar& bar : timeline.shown().layout.bars) {
            const QString details = timeline.detailsAt(timeline.areaOf(bar).center());
            QCOMPARE(details.contains("dictionary begin", Qt::CaseInsensitive), bar.log == build.beginLog);
            QCOMPARE(details.contains("dictionary end", Qt::CaseInsensitive), bar.log == build.endLog);
        }
    }

    void searchesALargeDictionary() {
        constexpr int tables = 200'000;
        DictionarySource source;
        for (std::uint32_t id = 1; id <= tables; ++id) {
            source.tables[ObjectId{id}] = std::make_shared<TableDefinition>(
                TableDefinition{"APP", "<i>T" + std::to_string(id), {{1, "C" + std::to_string(id) + "X"}}});
        }
        const auto dictionary = std::make_shared<Dictionary>();
        dictionary->add(std::move(source));
        DictionaryBrowser browser;
        browser.setSnapshot({nullptr, dictionary});
        browser.show();
        const auto& list = *browser.findChild<QTableView*>("dictionaryList");
        EVENTUALLY(list.model()->rowCount() == tables);

        browser.findChild<QLineEdit*>("dictionarySearch")->setText("c123456x");
        EVENTUALLY(list.model()->rowCount() == 1);
        QCOMPARE(columnText(list, 0), QStringList{"APP.<i>T123456"});
        QVERIFY(list.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;i&gt;"));
    }
};

const Registration<DictionaryBrowserTest> dictionaryBrowserTest;

} // namespace redoscope::test

#include "DictionaryBrowserTest.moc"
