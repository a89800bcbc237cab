#include "core/model/index/ChangeSource.h"
#include "tests/ui/support/DetailScenario.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/hex/HexView.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/record/RecordPane.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QTreeView>

#include <set>

namespace redoscope::test {

using namespace ui;

namespace {

class EmptyExport : public ChangeSource {
public:
    explicit EmptyExport(const std::vector<LogFile>& logs) : ChangeSource(Catalogue::ofPlaceholders(logs, {}), {}) {}

    void fill(Index& index, const std::function<void(const IndexProgress&)>& /*onProgress*/,
              const std::stop_token& /*stop*/) const override {
        index.setProgress({.state = IndexState::Complete});
    }
};

} // namespace

class HexFileTest : public QObject {
    Q_OBJECT

    static HexView& hexOf(const WindowDriver& driver) { return driver.find<HexView>("recordBytes"); }

    static QString currentField(const WindowDriver& driver) {
        const QModelIndex field = driver.find<QTreeView>("fieldTree").currentIndex();
        return field.data().toString() + ": " + field.siblingAtColumn(1).data().toString();
    }

    static QRgb paperBehind(HexView& hex, std::uint64_t offset) {
        return hex.viewport()->grab().toImage().pixel(hex.digitsArea(offset).topRight() + QPoint(-1, 2));
    }

    static void showFirstLog(WindowDriver& driver) {
        driver.checkModels();
        driver.click("showWholeLogButton");
        EVENTUALLY(driver.text("recordTitle").startsWith("Block 1 of"));
    }

    static void type(QLineEdit& edit, const QString& text) {
        edit.setText(text);
        QTest::keyClick(&edit, Qt::Key_Return);
    }

    static void goTo(WindowDriver& driver, const QString& place) {
        driver.click("goToOffsetButton");
        type(driver.find<QLineEdit>("offset"), place);
    }

    /// What the bar says once it has ended.
    static QString find(WindowDriver& driver, const QString& kind, const QString& pattern) {
        driver.click("findBytesButton");
        driver.find<QComboBox>("findKind").setCurrentText(kind);
        type(driver.find<QLineEdit>("findPattern"), pattern);
        const bool ended = QTest::qWaitFor([&] { return !driver.text("findNews").startsWith("Searching"); }, patience);
        return ended ? driver.text("findNews") : QString();
    }

    static QString toolTipAt(HexView& hex, std::uint64_t offset) {
        QHelpEvent hover(QEvent::ToolTip, hex.digitsArea(offset).center(), {});
        QCoreApplication::sendEvent(hex.viewport(), &hover);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

private Q_SLOTS:
    void aValueThatABlockHeaderCutsIsFoundLitAndCopiedWhole() {
        const QString name = "begin" + QString(500, '-') + "end";
        synthetic::Database database;
        synthetic::Table& pets = database.createTable("ZOO", "PETS", {{"ID"}, {"NAME", DataType::Varchar2}}, {"ID"});
        synthetic::Session& keeper = database.connect();
        keeper.insert(pets, {1, "Tom"});
        keeper.insert(pets, {2, name.toStdString()});
        keeper.commit();
        const TemporaryFolder folder;
        WindowDriver driver;
        openScenario(driver, database, folder);
        showFirstLog(driver);
        HexView& hex = hexOf(driver);

        QVERIFY(find(driver, "Text", name).startsWith("At 0x"));
        const ByteRange match = hex.selection();
        QVERIFY(match.length > static_cast<std::uint64_t>(name.size()));
        EVENTUALLY(currentField(driver).startsWith("New column 2 (NAME): begin"));
        EVENTUALLY(driver.text("redoSql").contains("'2','begin"));

        const std::uint64_t header = (match.offset / 512 + 1) * 512;
        goTo(driver, QString::number(header - 1, 16));
        QTest::mouseClick(hex.viewport(), Qt::LeftButton, {}, hex.digitsArea(header - 1).center());
        runCommand(hex, "copyText");
        QCOMPARE(QGuiApplication::clipboard()->text(), name);
        goTo(driver, QString::number(header + 17, 16));
        QCOMPARE(paperBehind(hex, header + 16), color(ColorRole::NewValue).rgb());
        QTest::keyClick(&hex, Qt::Key_Up);
        QVERIFY(toolTipAt(hex, header + 4).startsWith(QString("Block header › Block number\n%1").arg(header / 512)));
        goTo(driver, QString::number(header + 4, 16));
        QCOMPARE(currentField(driver), QString("Block number: %1").arg(header / 512));
        QCOMPARE(paperBehind(hex, header + 5), color(ColorRole::BlockHeader).rgb());
    }

    void aByteOfAnArrayInsertLeadsToItsOwnRow() {
        synthetic::Database database;
        synthetic::Table& pets = database.createTable("ZOO", "PETS", {{"ID"}, {"NAME", DataType::Varchar2}}, {"ID"});
        synthetic::Session& keeper = database.connect();
        keeper.insertMany(pets, {{1, "Tom"}, {2, "Jerry"}, {3, "Spike"}});
        keeper.commit();
        const TemporaryFolder folder;
        WindowDriver driver;
        openScenario(driver, database, folder);
        showFirstLog(driver);
        QVERIFY(find(driver, "Text", "Jerry").startsWith("At 0x"));
        EVENTUALLY(driver.text("redoSql").contains("'2','Jerry'"));
        QCOMPARE(driver.changes().currentRow(), 1);
    }

    void eachPartOfARecordHasItsColourInBothViews() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'WAREHOUSE' and table = 'ORDERS'");
        WindowDriver::clickRow(driver.changes(), 0);
        HexView& hex = hexOf(driver);
        EVENTUALLY(std::ranges::count(hex.litBytes(), "SHIPPED") == 1);
        const auto gatherColors = [&](const HexPage& page) {
            std::set<ColorRole> roles;
            for (const ColoredRange& colored : page.colors) {
                roles.insert(colored.color);
            }
            return roles;
        };
        std::set expected{ColorRole::Header,   ColorRole::OddVector, ColorRole::EvenVector,
                          ColorRole::OldValue, ColorRole::NewValue,  ColorRole::Supplemental};
        QVERIFY(gatherColors(*hex.pages().pageAt(0)) == expected);

        const auto lit = hex.litBytes();
        driver.click("showWholeLogButton");
        EVENTUALLY(hex.pages().pageAt(hex.cursorOffset()) != nullptr);
        expected.insert(ColorRole::BlockHeader);
        QVERIFY(gatherColors(*hex.pages().pageAt(hex.cursorOffset())) == expected);
        QVERIFY(hex.litBytes() == lit && hex.viewport()->rect().intersects(hex.digitsArea(hex.cursorOffset())));

        const auto& tree = driver.find<QTreeView>("fieldTree");
        QVERIFY(tree.columnWidth(1) >= tree.fontMetrics().horizontalAdvance(u'0') * 36);
    }

    void findsInTheRecordAndExplainsWhatItCannotTake() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'WAREHOUSE' and table = 'ORDERS'");
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(hexOf(driver).bytes().contains("SHIPPED"));
        QCOMPARE(find(driver, "Bytes", "53 48 4950"),
                 QString("At 0x%1").arg(hexOf(driver).bytes().indexOf("SHIP"), 0, 16));
        QVERIFY(currentField(driver).endsWith("(STATUS): SHIPPED"));
        driver.trigger("findPreviousBytes");
        EVENTUALLY(driver.text("findNews").endsWith("from the end"));
        QCOMPARE(find(driver, "Bytes", "5"), QString("Type pairs of hex digits"));
        QCOMPARE(find(driver, "Number", "many"), QString("Not a value of a NUMBER"));
        QCOMPARE(find(driver, "Number", "-987654"), QString("Not found: 3c03192f66"));
        goTo(driver, "ffffff");
        QVERIFY(driver.text("findNews").startsWith("The bytes are from 0 to 0x"));
        goTo(driver, "block 3");
        QCOMPARE(driver.text("findNews"), QString("Not an offset"));

        const TemporaryFolder folder;
        runCommand(driver.find<QTreeView>("fieldTree"), "exportTable");
        driver.saveAs(folder.path("fields.jsonl"));
        QVERIFY(QString::fromStdString(readFile(folder.path("fields.jsonl")))
                    .contains(QRegularExpression("Vector 11.5.*STATUS.*SHIPPED.*new_value.*53484950504544")));
    }

    void aDamagedBlockIsShownInItsLog() {
        synthetic::Database database;
        synthetic::Table& pets = database.createTable("ZOO", "PETS", {{"ID"}});
        synthetic::Session& keeper = database.connect();
        for (int id = 0; id < 60; ++id) {
            keeper.insert(pets, {id});
            keeper.commit();
        }
        ByteBuffer bytes = database.finish().files.front().bytes;
        constexpr std::uint64_t start = std::uint64_t{40} * 512;
        bytes.at(start + 100) ^= 1U;
        const TemporaryFolder folder;
        const std::string log = folder.write("damaged.arc", Bytes(bytes));
        WindowDriver driver;
        driver.drop({log});
        showFirstLog(driver);
        HexView& hex = hexOf(driver);
        driver.context().state.setFocus(BlockPosition{LogId{}, 40});
        EVENTUALLY(hex.cursorOffset() == start && hex.pages().pageAt(start) != nullptr);
        QVERIFY(toolTipAt(hex, start + 16).startsWith("Damaged block\nwrong checksum"));
        QCOMPARE(paperBehind(hex, start + 16), tint(ColorRole::Error, 0.12F).rgb());

        driver.click("showWholeLogButton");
        QCOMPARE(hex.bytes().size(), 512);
        QVERIFY(QFile::resize(log.c_str(), 1024));
        driver.click("showWholeLogButton");
        EVENTUALLY(driver.text("hexStatus") == "The file has shrunk since it was opened.");
    }

    void anExportSaysWhyItHasNoBytes() {
        WindowDriver driver;
        driver.openSample();
        showFirstLog(driver);
        // With real logs to stand in, an attempt to fetch the record would show it.
        const std::vector<LogFile> logs = driver.context().document.snapshot().index->catalogue().logs();
        driver.context().document.adopt({{}, std::make_shared<EmptyExport>(logs)});
        driver.waitUntilIdle();
        driver.context().state.setFocus(RecordPosition{LogId{}, 2, 16});
        QCOMPARE(driver.find<RecordPane>().findChild<PlaceholderStack*>()->reason(),
                 QString("An export has no redo bytes"));
        QVERIFY(!driver.find<QAction>("showWholeLog").isEnabled() && !driver.find<QAction>("findBytes").isEnabled());
        QCOMPARE(hexOf(driver).pages().size(), 0U);
    }

    void followsARealValueFromTheFileToItsChange() {
        if (!haveSharedFiles()) {
            QSKIP("needs logs written by Oracle");
        }
        WindowDriver driver;
        driver.open({.paths = {sharedPath("real/oracle-23")}});
        showFirstLog(driver);
        HexView& hex = hexOf(driver);
        goTo(driver, "21c");
        EVENTUALLY(currentField(driver) == "Database name: FREE");
        goTo(driver, "block 5");
        QTest::keyClick(&hex, Qt::Key_End);
        goTo(driver, "-1");
        QCOMPARE(hex.cursorOffset(), hex.pages().size() - 2);

        QVERIFY(find(driver, "Text", "hello world").endsWith("from the start"));
        EVENTUALLY(driver.text("redoSql").contains("values ('1','hello world')"));
        const std::uint64_t text = hex.cursorOffset();
        QVERIFY(toolTipAt(hex, text).startsWith("Vector 11.2 › New column 2 (NAME)\nhello world"));
        goTo(driver, "-8");
        QVERIFY(find(driver, "Number", "1").startsWith("At"));
        QCOMPARE(currentField(driver), QString("New column 1 (ID): 1"));
        runCommand(hex, "copyDump");
        EVENTUALLY(
            QGuiApplication::clipboard()->text().startsWith(QString("%1  c1 02  ").arg(text - 4, 8, 16, QChar('0'))));

        driver.trigger("closeLogs");
        QCOMPARE(hex.pages().size(), 0U);
    }
};

const Registration<HexFileTest> hexFileTest;

} // namespace redoscope::test

#include "HexFileTest.moc"
