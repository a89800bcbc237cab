#include "core/output/rows/RowsRequest.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "tests/ui/support/TableDriver.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/data/DataModel.h"
#include "ui/views/data/DataTab.h"
#include "ui/views/timeline/TimelineView.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QToolButton>

namespace redoscope::test {

using namespace ui;

class DataTest : public QObject {
    Q_OBJECT

    struct Viewer : WindowDriver {
        RowListView& grid() const { return find<RowListView>("dataGrid"); }
        QSlider& slider() const { return find<QSlider>("pointSlider"); }
        QString whyEmpty() const { return find<PlaceholderStack>("dataStack").reason(); }

        void settle() const {
            waitUntilIdle();
            if (!QTest::qWaitFor([this] { return find<DataTab>().isCurrent(); }, patience)) {
                throw std::runtime_error("the Data tab stays busy");
            }
        }

        void show() {
            trigger("showData");
            settle();
        }

        /// Minute by minute: three inserts, an update, a DELETE, and work that is rolled back.
        void showPets() {
            Pets pets;
            const auto commit = [&] {
                pets.ann.commit();
                commits.push_back(pets.db.markScn());
                pets.db.advanceTime(std::chrono::seconds(30));
                times.push_back(pets.db.now());
                pets.db.advanceTime(std::chrono::seconds(30));
            };
            const auto tom = pets.ann.insert(pets.table, {10, "Tom", 4});
            commit();
            const auto nemo = pets.ann.insert(pets.table, {9, "Nemo", std::nullopt});
            commit();
            pets.ann.insert(pets.table, {100, "=1+1\t<b>\"x\"", -2});
            commit();
            pets.ann.update(tom, {{"NAME", "Thomas"}});
            commit();
            pets.ann.remove(nemo);
            commit();
            pets.ann.update(tom, {{"LEGS", 3}});
            pets.ann.rollback();
            saveWithDictionary(pets.db.finish(), folder.path("logs"));
            open({.paths = {folder.path("logs")}});
            show();
        }

        void pick(const QString& box, const QString& text) const {
            auto& list = find<QComboBox>(box);
            const int row = list.findText(text, Qt::MatchStartsWith);
            if (row < 0) {
                throw std::logic_error("the list has no " + text.toStdString());
            }
            list.setCurrentIndex(row);
            Q_EMIT list.activated(row);
            settle();
        }

        void typePoint(const QString& point) const {
            typeInto(find<QLineEdit>("point"), point);
            settle();
        }

        /// Without Enter.
        void typeOnly(const QString& point) const {
            auto& box = find<QLineEdit>("point");
            box.setFocus();
            box.selectAll();
            QTest::keyClicks(&box, point);
        }

        /// From now on a restore sets `asked`, and opens no dialog.
        void catchRestores() {
            ViewState& state = context().state;
            disconnect(&state, &ViewState::restoreRequested, nullptr, nullptr);
            connect(&state, &ViewState::restoreRequested, &state,
                    [this](const RowsRequest& request) { asked = request; });
        }

        int column(const QString& title) const {
            const auto& columns = grid().model().columns();
            const auto found = std::ranges::find(columns, title, &ListColumn::title);
            if (found == columns.end()) {
                throw std::logic_error("the grid has no " + title.toStdString());
            }
            return static_cast<int>(found - columns.begin());
        }

        QString values(const QString& title) const { return columnTexts(grid(), column(title)).join(u'|'); }

        void clickCell(int row, const QString& title) const {
            grid().setCurrentColumn(column(title));
            QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, grid().cellArea(row, column(title)).center());
        }

        void choose(int row, const QString& title, const QString& entry) const {
            clickCell(row, title);
            QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
            QCoreApplication::sendEvent(&grid(), &event);
            QMenu* menu = grid().findChildren<QMenu*>(Qt::FindDirectChildrenOnly).back();
            QAction* action = entryOf(*menu, entry);
            if (action == nullptr || !action->isEnabled()) {
                throw std::logic_error("the menu does not offer " + entry.toStdString());
            }
            action->trigger();
            menu->close();
            settle();
        }

        QList<QToolButton*> chips() const {
            QList<QToolButton*> all = find<DataTab>().findChildren<QToolButton*>("dataChip");
            all.removeIf([](const QToolButton* chip) { return chip->isHidden(); });
            return all;
        }

        QString reasons() const {
            QStringList texts;
            for (const QLabel* reason : find<DataTab>().findChildren<QLabel*>("dataReason")) {
                texts << (reason->isVisible() ? reason->text() : QString());
            }
            return texts.join(u'\n');
        }

        QString copied(Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const {
            QGuiApplication::clipboard()->setText("nothing yet");
            QTest::keyClick(&grid(), Qt::Key_C, modifiers);
            const bool isThere =
                QTest::qWaitFor([] { return QGuiApplication::clipboard()->text() != "nothing yet"; }, patience);
            return isThere ? QGuiApplication::clipboard()->text() : "never copied";
        }

        QString exported(const std::string& name) {
            triggerOffer(grid(), "exportTable");
            saveAs(folder.path(name));
            return QString::fromStdString(readFile(folder.path(name)));
        }

        /// The first line of the dialog of Undo.
        QString undo() {
            trigger("exportUndoScript");
            const bool settled = QTest::qWaitFor([this] { return !text("status").startsWith("Making"); }, patience);
            const QString subject = settled ? text("subject") : "never settled";
            find<QWidget>("subject").window()->close();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return subject;
        }

        TemporaryFolder folder;
        std::optional<RowsRequest> asked;
        /// Just after each commit of showPets().
        std::vector<Scn> commits;
        std::vector<RedoTime> times;
    };

private Q_SLOTS:
    void opensOnTheDroppedTableOfTheSelectedChange() {
        Viewer driver;
        driver.checkModels();
        driver.openSample();
        driver.filter("table = 'PROMO_CODES' and operation = 'DDL'");
        WindowDriver::clickRow(driver.changes(), 1);
        driver.show();
        QVERIFY(driver.find<QComboBox>("dataTable").currentText().startsWith("SHOP.PROMO_CODES (dropped 17:45)"));
        QVERIFY(driver.text("dataWhich").endsWith("just before it was dropped"));
        const int rows = driver.grid().model().rowCount();
        QVERIFY(rows > 0);
        QCOMPARE(driver.text("dataCount"), QString("%1 rows: %1 whole, 0 partial").arg(rows));
        QVERIFY(driver.reasons().contains("The logs hold the whole life of SHOP.PROMO_CODES"));
        QVERIFY(!driver.find<QWidget>("dataIncludeIncomplete").isVisible());
        QVERIFY(!driver.find<QWidget>("dataConfirm").isVisible());

        EVENTUALLY(driver.slider().isEnabled());
        QTest::keyClick(&driver.slider(), Qt::Key_Right);
        driver.settle();
        QCOMPARE(driver.whyEmpty(), QString("These rows cannot be shown"));
        QVERIFY(!driver.find<QWidget>("dataRestore").isEnabled());
        driver.click("defaultPoint");
        driver.settle();
        QCOMPARE(driver.grid().model().rowCount(), rows);

        driver.pick("dataTable", "SHOP.PRICE_IMPORT (truncated");
        QVERIFY(driver.text("dataWhich").endsWith("just before it was truncated"));
        driver.pick("dataTable", "SHOP.GIFT_CARDS");
        driver.pick("dataSubject", "Dropped column OLD_CODE");
        QCOMPARE(driver.grid().model().rowCount(), 36);
        driver.clickCell(1, "OLD_CODE");
        const QByteArray code = driver.grid().model().index(1, driver.column("OLD_CODE")).data().toByteArray();
        QVERIFY(code.startsWith("GC-"));
        EVENTUALLY(driver.find<HexView>().bytes().contains(code));
    }

    void theSliderGoesFromCommitToCommit() {
        Viewer driver;
        driver.checkModels();
        driver.showPets();
        EVENTUALLY(driver.slider().isEnabled());
        QTest::keyClick(&driver.slider(), Qt::Key_Home);
        driver.settle();
        QCOMPARE(driver.whyEmpty(), QString("The logs tell of no row at this point"));
        for (const char* ids : {"10", "10|9", "10|9|100", "10|9|100", "10|100"}) {
            QTest::keyClick(&driver.slider(), Qt::Key_Right);
            driver.settle();
            QCOMPARE(driver.values("ID"), QString(ids));
        }

        // A drag shows rows on its way, keeps the columns, and is one step of the history.
        const QSignalSpy resets(&driver.grid().model(), &QAbstractItemModel::modelReset);
        driver.slider().setSliderDown(true);
        for (const int stop : {4, 3, 1}) {
            driver.slider().setSliderPosition(stop);
        }
        driver.settle();
        QCOMPARE(driver.values("NAME"), QString("Tom"));
        driver.slider().setSliderPosition(2);
        driver.slider().setSliderDown(false);
        driver.settle();
        QCOMPARE(driver.values("LEGS"), QString("4|NULL"));
        QCOMPARE(resets.count(), 0);
        driver.trigger("goBack");
        driver.settle();
        QCOMPARE(driver.values("ID"), QString("10|100"));
        QCOMPARE(driver.slider().value(), 5);
    }

    void thePointCanBeTyped() {
        Viewer driver;
        driver.showPets();
        driver.typePoint(scnText(driver.commits[1]));
        QCOMPARE(driver.values("NAME"), QString("Tom|Nemo"));
        driver.typePoint(timeText(driver.times[0]));
        QCOMPARE(driver.values("NAME"), QString("Tom"));
        driver.typePoint(timeOfDayText(driver.times[3]));
        QVERIFY(driver.values("NAME").startsWith("Thomas|Nemo"));
        driver.typePoint("teatime");
        QCOMPARE(driver.text("pointTime"), QString("No SCN or time"));
        QCOMPARE(driver.grid().model().rowCount(), 3);
        driver.typePoint("7");
        QCOMPARE(driver.whyEmpty(), QString("These rows cannot be shown"));
    }

    void exportTakesThePointThatIsTypedButNotEntered() {
        Viewer driver;
        driver.showPets();
        driver.typeOnly(scnText(driver.commits[1]));
        driver.trigger("exportFocusedTable");
        driver.settle();
        driver.saveAs(driver.folder.path("rows.csv"));
        const QString file = QString::fromStdString(readFile(driver.folder.path("rows.csv")));
        QVERIFY2(file.contains(",Tom,") && file.contains(",Nemo,") && !file.contains("Thomas"), qPrintable(file));
    }

    void nothingActsOnOtherRowsThanTheControlsSay() {
        Viewer driver;
        driver.showPets();
        driver.catchRestores();
        driver.clickCell(0, "NAME");
        QGuiApplication::clipboard()->setText("untouched");
        driver.typeOnly("09.03.2026 10:00");
        driver.trigger("exportFocusedTable");
        driver.click("dataRestore");
        QTest::keyClick(&driver.grid(), Qt::Key_C, Qt::ControlModifier);
        driver.settle();
        QCOMPARE(driver.text("pointTime"), QString("No SCN or time"));
        QVERIFY(!driver.asked && driver.window().findChildren<QDialog*>().isEmpty());

        driver.typeOnly(scnText(driver.commits[0]));
        driver.click("dataRestore");
        QTest::keyClick(&driver.grid(), Qt::Key_C, Qt::ControlModifier);
        driver.settle();
        QVERIFY(driver.asked && driver.asked->asOf == PointInTime(driver.commits[0]));
        QCOMPARE(QGuiApplication::clipboard()->text(), QString("untouched"));
    }

    void allHighlightedDeletedRowsAreRestored() {
        Viewer driver;
        driver.openSample();
        driver.show();
        driver.pick("dataTable", "SHOP.ORDER_ITEMS");
        driver.pick("dataSubject", "Deleted rows");
        driver.catchRestores();
        driver.clickCell(0, "Row");
        for (int more = 0; more < 4; ++more) {
            QTest::keyClick(&driver.grid(), Qt::Key_Down, Qt::ShiftModifier);
        }
        EVENTUALLY(driver.find<QAction>("restoreDeleted").isEnabled());
        driver.trigger("restoreDeleted");
        EVENTUALLY(driver.asked.has_value());
        driver.context().state.requestData(*driver.asked);
        driver.settle();
        QCOMPARE(driver.text("dataCount"), QString("5 rows: 5 whole, 0 partial"));
    }

    void aDroppedColumnKeepsItsDdl() {
        Viewer driver;
        driver.openSample();
        driver.trigger("showDdl");
        auto& statements = driver.find<QTableView>("ddlTable");
        clickCell(statements, tableRowWith(statements, 4, "drop column"), 0);
        const Focus ddl = driver.context().state.focus();
        driver.catchRestores();
        EVENTUALLY(driver.find<QAction>("restoreColumn").isEnabled());
        driver.trigger("restoreColumn");
        QVERIFY(driver.asked && Focus(driver.asked->before) == ddl);
        driver.context().state.requestData(*std::exchange(driver.asked, std::nullopt));
        driver.settle();
        driver.click("dataRestore");
        QVERIFY(driver.asked && driver.asked->droppedColumn == "OLD_CODE" && Focus(driver.asked->before) == ddl);
    }

    void aTableWithOnlyADroppedColumnOpensOnIt() {
        if (!haveSharedFiles()) {
            QSKIP("needs logs written by Oracle");
        }
        Viewer driver;
        driver.drop({sharedPath("real/oracle-19/drop-column.arc"), sharedPath("real/oracle-19/names.csv")});
        driver.show();
        QVERIFY(driver.find<QComboBox>("dataSubject").currentText().startsWith("Dropped column"));
        QVERIFY(driver.grid().model().rowCount() > 0);
    }

    void theTimelineSetsAndShowsThePoint() {
        Viewer driver;
        driver.showPets();
        auto& timeline = driver.find<TimelineView>();
        const auto at = [&](std::size_t commit) {
            const TimelineGeometry places = timeline.places();
            const double position = timeline.shown().axis.positionOf({}, driver.times[commit]);
            return QPointF(places.xOf(position), places.redo.center().y()).toPoint();
        };
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, at(1));
        driver.settle();
        QCOMPARE(driver.values("ID"), QString("10|9"));
        QVERIFY(std::abs(timeline.places().xOf(timeline.shown().dataPoint.value()) - at(1).x()) < 8);
        drag(timeline, at(0), at(2));
        driver.settle();
        QCOMPARE(driver.values("ID"), QString("10|9|100"));

        driver.changes();
        QVERIFY(!timeline.shown().dataPoint);
        QContextMenuEvent menu(QContextMenuEvent::Mouse, at(0), timeline.mapToGlobal(at(0)));
        QMetaObject::invokeMethod(
            &timeline,
            [&] {
                triggerOffer(timeline, "dataAsOfHere");
                std::ranges::for_each(QApplication::topLevelWidgets(), [](QWidget* widget) {
                    if (widget->inherits("QMenu")) {
                        widget->close();
                    }
                });
            },
            Qt::QueuedConnection);
        QCoreApplication::sendEvent(&timeline, &menu);
        QCoreApplication::processEvents();
        driver.settle();
        QVERIFY(driver.grid().isVisible());
        QCOMPARE(driver.values("ID"), QString("10"));
    }

    void sortsByTypeWithNullLast() {
        Viewer driver;
        driver.showPets();
        driver.typePoint(scnText(driver.commits[3]));
        const int id = driver.column("ID");
        QVERIFY(driver.grid().model().columns()[id].style.has(TextStyle::RightAligned));
        for (const char* ids : {"100|10|9", "9|10|100", "10|9|100"}) {
            clickTitle(driver.grid(), id);
            QCOMPARE(driver.values("ID"), QString(ids));
        }
        for (const char* legs : {"4|-2|NULL", "-2|4|NULL"}) {
            clickTitle(driver.grid(), driver.column("LEGS"));
            QCOMPARE(driver.values("LEGS"), QString(legs));
        }
        driver.click("defaultPoint");
        driver.settle();
        QCOMPARE(driver.values("LEGS"), QString("-2|4"));
    }

    void filtersByACellAndRestoresWhatIsShown() {
        Viewer driver;
        driver.showPets();
        driver.typePoint(scnText(driver.commits[3]));
        driver.choose(0, "LEGS", "&Not This Value");
        QCOMPARE(driver.values("LEGS"), QString("NULL|-2"));
        driver.choose(1, "NAME", "Onl&y This Value");
        QCOMPARE(driver.values("ID"), QString("100"));
        QCOMPARE(driver.chips().size(), 2);
        QCOMPARE(driver.chips().front()->text(), QString("LEGS ≠ 4"));
        QTest::mouseClick(driver.chips().back(), Qt::LeftButton);
        driver.settle();
        QCOMPARE(driver.values("ID"), QString("9|100"));

        const std::optional<RowsRequest>& asked = driver.asked;
        const ViewState& state = driver.context().state;
        driver.catchRestores();
        driver.click("dataRestore");
        QVERIFY(asked && asked->object == state.dataPlace().table && asked->asOf == PointInTime(driver.commits[3]));
        QCOMPARE(asked->shownValues.text(), std::string("(not new.LEGS = '4' or new.LEGS is null)"));
    }

    void changesShowOldAndNewAndFollowTheFilter() {
        Viewer driver;
        driver.checkModels();
        driver.showPets();
        driver.pick("dataSubject", "Changes");
        QCOMPARE(driver.values("Operation"), QString("INSERT|INSERT|INSERT|UPDATE|DELETE|UPDATE|UPDATE"));
        QVERIFY(driver.values("Status").endsWith("|undone|compensation"));
        QVERIFY(driver.values("NAME").contains("|Tom → Thomas|Nemo|not logged|"));
        QVERIFY(driver.values("LEGS").startsWith("4|NULL|-2|not logged|NULL|4 → 3|"));
        QVERIFY(!driver.find<QWidget>("dataRestore").isEnabled());

        driver.choose(0, "NAME", "Onl&y This Value");
        QCOMPARE(driver.values("NAME"), QString("Tom|Tom → Thomas"));
        driver.filter("operation = 'UPDATE'");
        driver.settle();
        QCOMPARE(driver.values("NAME"), QString("Tom → Thomas"));
        QCOMPARE(driver.text("dataWhich"), QString("6 more are hidden by filters."));
        const QStringList lines = driver.exported("changes.csv").split(u'\n');
        QVERIFY(lines[0].startsWith("time,operation,status,old.ID,new.ID,old.NAME,new.NAME,"));
        QVERIFY(lines[1].contains(",UPDATE,committed,(not logged),(not logged),Tom,Thomas,"));
        driver.filter("operation = 'DELETE'");
        driver.settle();
        QCOMPARE(driver.whyEmpty(), QString("Nothing matches the filter"));
    }

    void changesKeepTheirColumnsThroughDdl() {
        Viewer driver;
        driver.openSample();
        driver.show();
        driver.pick("dataTable", "SHOP.GIFT_CARDS");
        driver.pick("dataSubject", "Changes");
        QVERIFY(driver.values("OLD_CODE (dropped)").startsWith("GC-"));
        QVERIFY(!driver.values("BALANCE").contains("GC-") && !driver.values("BALANCE").contains("not logged"));
        // The first rows were inserted while the column was still called CITY.
        driver.pick("dataTable", "SHOP.CUSTOMERS");
        QVERIFY(driver.values("TOWN").startsWith("Leeds|"));
    }

    void aTableWithoutANameHasItsStoredBytes() {
        Pets pets;
        pets.insertRows(1, 2);
        Viewer driver;
        driver.open({.paths = pets.db.finish().save(driver.folder.path()).value()});
        driver.show();
        QCOMPARE(driver.values("COL 1"), QString("0xc102|0xc103"));
        QVERIFY(driver.reasons().contains("No dictionary has"));
        driver.choose(1, "COL 1", "Onl&y This Value");
        QCOMPARE(driver.values("COL 1"), QString("0xc103"));
        driver.pick("dataSubject", "Changes");
        QCOMPARE(driver.values("COL 1"), QString("0xc103"));
    }

    void aDoubtfulDefinitionHasToBeTrusted() {
        Pets pets;
        pets.insertRows(1, 2);
        const synthetic::SyntheticLogs logs = pets.db.finish();
        DictionarySource foreign = *dictionaryOf(logs).sources().front();
        foreign.origin.databaseId = foreign.origin.activationId = foreign.origin.resetlogsId = 7;
        Dictionary dictionary;
        dictionary.add(foreign);
        Viewer driver;
        driver.context().document.adopt({{}, sourceOf(catalogueOf(logs.files)), {.dictionary = dictionary}});
        driver.show();
        QCOMPARE(driver.whyEmpty(), QString("These rows cannot be shown"));
        driver.click("dataConfirm");
        driver.settle();
        QCOMPARE(driver.values("NAME"), QString("pet 1|pet 2"));
    }

    void showsTheTableOfAnExport() {
        Viewer driver;
        const std::string start = "\t2026-03-09 14:37:05\t02000C00F1020000\t";
        driver.drop({driver.folder.write("mined.txt", "SCN\tTIMESTAMP\tXID\tSQL_REDO\n11" + start +
                                                          R"(insert into "ZOO"."PETS"("NAME") values ('Rex');)" +
                                                          "\n12" + start + "commit;\n")});
        driver.show();
        QCOMPARE(driver.values("NAME"), QString("Rex"));
        driver.pick("dataSubject", "Changes");
        QCOMPARE(driver.values("NAME"), QString("Rex"));
    }

    void copiesAndExportsForASpreadsheet() {
        Viewer driver;
        driver.showPets();
        driver.typePoint(scnText(driver.commits[3]));
        clickTitle(driver.grid(), driver.column("ID"));
        driver.clickCell(1, "ID");
        QTest::keyClick(&driver.grid(), Qt::Key_Right);
        QCOMPARE(driver.copied(), QString("Thomas"));
        QCOMPARE(driver.copied(Qt::ControlModifier | Qt::ShiftModifier).count(u'\n'), 1);
        QTest::keyClick(&driver.grid(), Qt::Key_A, Qt::ControlModifier);
        const QStringList lines = driver.copied().split(u'\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0], QString("Row\tID\tNAME\tLEGS\tROWID"));
        QCOMPARE(lines[1].chopped(18), QString("whole\t100\t\"'=1+1\t<b>\"\"x\"\"\"\t-2\t"));
        QCOMPARE(lines[3].chopped(18), QString("whole\t9\tNemo\t\t"));
        const QString tip = driver.grid().model().index(0, driver.column("NAME")).data(Qt::ToolTipRole).toString();
        QVERIFY(tip.contains("&lt;b&gt;"));

        const QStringList file = driver.exported("rows.csv").split(u'\n');
        QVERIFY(file[0].startsWith("row_id,ID,NAME,LEGS,whole"));
        QVERIFY(file[2].contains(",10,Thomas,4,true") && file[3].contains(",9,Nemo,,true"));
    }

    void aRowFromBeforeTheLogsIsPartial() {
        Pets pets;
        const auto tom = pets.ann.insert(pets.table, {1, "Tom", 4});
        pets.ann.commit();
        pets.db.switchLog();
        pets.ann.update(tom, {{"LEGS", std::nullopt}});
        pets.ann.commit();
        synthetic::SyntheticLogs logs = pets.db.finish();
        logs.files.erase(logs.files.begin());
        Viewer driver;
        openLogs(driver, logs);
        driver.show();
        QVERIFY(driver.grid().model().rowText(0).startsWith("partial\tnot logged\tnot logged\tNULL\t"));
        QCOMPARE(driver.text("dataCount"), QString("1 row: 0 whole, 1 partial"));
        QVERIFY(driver.reasons().contains("do not hold the whole life of ZOO.PETS"));
        driver.clickCell(0, "NAME");
        QCOMPARE(driver.copied(), QString("(not logged)"));
    }

    void offersTheRowsThatAGapLeavesOut() {
        Pets pets;
        for (int id = 1; id <= 3; ++id) {
            pets.insertRows(id, id);
            pets.db.switchLog();
        }
        synthetic::SyntheticLogs logs = pets.db.finish();
        logs.files.erase(logs.files.begin() + 1);
        Viewer driver;
        openLogs(driver, logs);
        driver.show();
        QCOMPARE(driver.values("ID"), QString("3"));
        driver.click("dataIncludeIncomplete");
        driver.settle();
        QCOMPARE(driver.values("ID"), QString("1|3"));
        QVERIFY(driver.reasons().contains("1 row is given as seen"));
    }

    void aCellLeadsToItsChangeAndBytes() {
        Viewer driver;
        driver.showPets();
        driver.clickCell(0, "NAME");
        EVENTUALLY(driver.text("redoSql").startsWith("update"));
        EVENTUALLY(driver.find<HexView>().litBytes() == std::vector<QByteArray>{"Thomas"});
        QTest::keyClick(&driver.grid(), Qt::Key_Left);
        EVENTUALLY(driver.text("redoSql").startsWith("insert"));
        EVENTUALLY(driver.find<HexView>().litBytes() == std::vector<QByteArray>{"\xc1\x0b"});
        QTest::keyClick(&driver.grid(), Qt::Key_Return);
        EVENTUALLY(!driver.grid().isVisible());
        QCOMPARE(driver.changes().currentRow(), 0);
    }

    void undoTakesOnlyHighlightedChanges() {
        Viewer driver;
        driver.showPets();
        driver.clickCell(0, "NAME");
        QCOMPARE(driver.undo(), QString("These are rows, and not changes. To get them back, choose Restore."));
        driver.pick("dataSubject", "Changes");
        driver.grid().clearSelection();
        QCOMPARE(driver.undo(), QString("No change is highlighted."));
        clickTitle(driver.grid(), driver.column("Operation"));
        driver.clickCell(0, "Operation");
        QTest::keyClick(&driver.grid(), Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(driver.undo(), QString("Undo 2 changes to ZOO.PETS, in 2 transactions"));
    }

    void answersARequestByName() {
        Viewer driver;
        driver.openSample();
        driver.context().state.requestData({.table = "order_items",
                                            .kind = RowsRequest::Kind::Deleted,
                                            .selection = {.filter = Filter::parse("user = 'DAVE'").value()}});
        QVERIFY(driver.find<DataTab>().isVisible());
        driver.settle();
        QCOMPARE(driver.text("dataCount"), QString("329 rows: 329 whole, 0 partial"));
        QCOMPARE(driver.find<QComboBox>("dataSubject").currentText(), QString("Deleted rows"));
        QCOMPARE(driver.chips().front()->text(), QString("user = 'DAVE'"));
    }

    void readsFarPagesOnDemandAndRestsWhileHidden() {
        constexpr int count = 2500;
        Pets pets;
        for (int id = 1; id <= count; ++id) {
            pets.ann.insert(pets.table, {id, "a long start of name " + std::to_string(count + 1000 - id), 4});
        }
        pets.ann.commit();
        Viewer driver;
        const QSignalSpy loads(&driver.find<DataModel>(), &DataModel::loaded);
        openLogs(driver, pets.db.finish());
        const auto whileHidden = loads.count();
        driver.filter("operation = 'INSERT'");
        QVERIFY(loads.count() == whileHidden && driver.find<QComboBox>("dataTable").count() == 0);

        driver.show();
        QCOMPARE(driver.text("dataCount"), QString("2500 rows: 2500 whole, 0 partial"));
        QVERIFY(driver.find<DataModel>().rowAt(count / 2) == nullptr);
        QTest::keyClick(&driver.grid(), Qt::Key_End);
        EVENTUALLY(driver.text("redoSql").contains("'2500'"));
        clickTitle(driver.grid(), driver.column("NAME"));
        QVERIFY(driver.grid().model().rowText(0).startsWith("whole\t2500\t"));
        QCOMPARE(driver.grid().verticalScrollBar()->value(), 0);
        driver.trigger("closeLogs");
        QVERIFY(driver.find<DataModel>().ordered().rows == nullptr);
    }

    void waitsForTheIndex() {
        Viewer driver;
        driver.openGatedSample(true);
        driver.find<QAction>("showData").trigger();
        QCOMPARE(driver.whyEmpty(), QString("Reading the logs…"));
        driver.setGateShut(false);
        driver.settle();
        QVERIFY(driver.grid().model().rowCount() > 0);
    }

    void backLeavesTheTabAndACaseKeepsItsPlace() {
        Viewer driver;
        driver.showPets();
        driver.trigger("goBack");
        QVERIFY(!driver.grid().isVisible());
        driver.trigger("goForward");
        driver.settle();
        driver.typePoint(timeText(driver.times[1]));
        driver.trigger("saveCase");
        driver.saveAs(driver.folder.path("pets.redocase"));
        driver.trigger("closeLogs");
        driver.drop({driver.folder.path("pets.redocase")});
        EVENTUALLY(driver.window().windowTitle().contains(".redocase"));
        driver.show();
        QCOMPARE(driver.values("NAME"), QString("Tom|Nemo"));
        QCOMPARE(driver.text("point"), timeText(driver.times[1]));
    }

    void showsARowThatOracleWrote() {
        if (!haveSharedFiles()) {
            QSKIP("needs logs written by Oracle");
        }
        Viewer driver;
        driver.open({.paths = {sharedPath("real/oracle-23")}});
        driver.show();
        QCOMPARE(driver.values("NAME"), QString("hello world"));
        driver.clickCell(0, "NAME");
        EVENTUALLY(driver.find<HexView>().litBytes() == std::vector<QByteArray>{"hello world"});
    }
};

const Registration<DataTest> dataTest;

} // namespace redoscope::test

#include "DataTest.moc"
