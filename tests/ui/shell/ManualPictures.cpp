#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/theme/Theme.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>

#include <algorithm>

namespace redoscope::test {

using namespace ui;

/// Walks through the jobs of the manual. With REDOSCOPE_PICTURES set to a folder, it saves a picture of each there.
/// REDOSCOPE_DARK, REDOSCOPE_SMALL and QT_SCALE_FACTOR give the other looks, for checking them by eye.
class ManualPictures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("REDOSCOPE_DARK")) {
            Theme::instance().setMode(ThemeMode::Dark);
        }
    }

    void init() {
        m_driver = std::make_unique<WindowDriver>();
        m_driver->window().resize(qEnvironmentVariableIsSet("REDOSCOPE_SMALL") ? QSize(1366, 700) : QSize(1440, 900));
        m_driver->openSample();
        m_driver->trigger("resetLayout");
    }

    void cleanup() { m_driver.reset(); }

    void accident() {
        m_driver->filter("table = 'ORDER_ITEMS' and operation = 'DELETE' and not rollback");
        WindowDriver::clickRow(m_driver->transactions(), WindowDriver::rowWith(m_driver->transactions(), "DAVE"));
        take("accident", "DAVE");
    }

    void rollback() {
        m_driver->filter("user = 'ANN' and time >= '2026-03-09 10:04'");
        RowListView& tree = m_driver->transactions();
        const int last = WindowDriver::expandRowWith(tree, "9.17.797") + 11;
        EVENTUALLY(tree.model().rowText(last).contains("PAID"));
        WindowDriver::clickRow(tree, last);
        tree.verticalScrollBar()->setValue(0);
        take("window", "PAYMENT_REF");
    }

    void volume() {
        m_driver->trigger("showVolume");
        m_driver->click("by-shape");
        take("volume", "Click a row to filter");
    }

    void history() {
        m_driver->trigger("showHistory");
        m_driver->find<QLineEdit>("historyTableName").setText("PRODUCTS");
        typeInto(m_driver->find<QLineEdit>("historyRow"), "ID=117");
        m_driver->waitUntilIdle();
        clickCell(m_driver->find<QTableView>("historyTable"), 4, 1);
        take("history", "STOCK");
    }

    void drop() {
        m_driver->trigger("showDdl");
        clickCell(m_driver->find<QTableView>("ddlTable"), 2, 0);
        m_driver->click("copyUntilScn");
        take("ddl", "drop table");
    }

    void table() {
        m_driver->trigger("showData");
        take("data", "36 whole");
    }

    void logging() {
        m_driver->trigger("showAdvice");
        take("supplemental", "Supplemental logging takes");
    }

    void query() {
        m_driver->trigger("showQuery");
        m_driver->find<QPlainTextEdit>("queryText")
            .setPlainText("select username, operation, count(*) changes, min(timestamp) first\nfrom v$logmnr_contents\n"
                          "where seg_owner = 'SHOP'\ngroup by username, operation\norder by 3 desc");
        m_driver->click("runQuery");
        take("query", " rows");
    }

    void notes() {
        m_driver->filter("user = 'DAVE'");
        WindowDriver::clickRow(m_driver->transactions(), 0);
        m_driver->trigger("bookmark");
        m_driver->trigger("keepFilter");
        m_driver->trigger("showCase");
        QAbstractItemModel& findings = *m_driver->find<QTableView>("findings").model();
        findings.setData(findings.index(0, 2), "The DELETE that took the order items");
        findings.setData(findings.index(1, 2), "All that Dave did");
        m_driver->find<QPlainTextEdit>("notes").setPlainText("Reported at 15:02. The undo script waits for approval.");
        take("case", "waits for approval");
    }

private:
    bool shows(const QString& text) const {
        return std::ranges::any_of(m_driver->window().findChildren<QWidget*>(), [&](const QWidget* widget) {
            return widget->isVisible() &&
                   (widget->property("text").toString() + widget->property("plainText").toString()).contains(text);
        });
    }

    /// Once the text is on screen.
    void take(const QString& name, const QString& text) const {
        m_driver->waitUntilIdle();
        EVENTUALLY(shows(text));
        if (const QString folder = qEnvironmentVariable("REDOSCOPE_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(1000); // For the charts and the bytes, which come from workers of their own.
            QVERIFY(m_driver->window().grab().save(QDir(folder).filePath(name + ".png")));
        }
    }

    std::unique_ptr<WindowDriver> m_driver;
};

const Registration<ManualPictures> manualPictures;

} // namespace redoscope::test

#include "ManualPictures.moc"
