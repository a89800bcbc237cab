#include "core/analysis/history/DroppedColumn.h"

#include "core/base/Text.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/changes/RemovalReader.h"
#include "core/model/ddl/DictionaryFit.h"
#include "core/model/mining/IndexCache.h"
#include "core/session/Session.h"
#include "core/session/follow/Follower.h"
#include "core/synthetic/SeededRandom.h"
#include "core/synthetic/TableDdl.h"
#include "tests/core/model/RewrittenLogs.h"
#include "tests/support/LiveLogs.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Asks an index about the dropped columns of one table.
class DropInquiry {
public:
    DropInquiry(std::shared_ptr<const Index> index, const Dictionary& loaded, ObjectKey table)
        : m_index(std::move(index)), m_dictionary(fitDictionary(*m_index, loaded).dictionary), m_table(table),
          m_lineage(*m_index, m_dictionary, m_keys) {
        const LoggedTables tables(m_lineage, m_index->changes().size(), [] { return true; });
        std::ranges::copy_if(tables.events(), std::back_inserter(m_events), [&](const TableEvent& event) {
            return ObjectKey{m_index->changes().container(event.ddl), m_index->changes().object(event.ddl)} == table;
        });
    }

    static std::shared_ptr<const Index> indexOf(Catalogue catalogue) {
        auto index = std::make_shared<Index>(std::move(catalogue));
        buildIndex(*index);
        return index;
    }

    const Index& index() const { return *m_index; }
    Result<DroppedColumn> find(std::string_view name) { return findDroppedColumn(m_lineage, m_table, m_events, name); }
    std::vector<std::string> names() { return droppedColumnsOf(m_lineage, m_table, m_events); }

    std::vector<DroppedValue> values(std::string_view name) {
        const DroppedColumn dropped = find(name).value();
        std::vector<DroppedValue> all;
        all.reserve(dropped.removals.size());
        for (std::size_t place = 0; place < dropped.removals.size(); ++place) {
            all.push_back(readDroppedValue(m_lineage.reader(), dropped, place));
        }
        return all;
    }

    /// The values, with ? for one that is not logged, and the codes of the warnings in brackets; or else the error.
    std::string tell(std::string_view name) {
        const auto dropped = find(name);
        if (!dropped) {
            return std::string(dropped.error().kind->code) + ": " + dropped.error().message();
        }
        std::vector<std::string> words;
        std::ranges::transform(values(name), std::back_inserter(words), [](const DroppedValue& value) -> std::string {
            return value.cell.state == Cell::State::Value ? value.cell.value.text
                   : value.cell.isLogged()                ? "NULL"
                                                          : "?";
        });
        if (const std::string codes = codesOf(dropped->problems); !codes.empty()) {
            words.push_back('[' + codes + ']');
        }
        return join(words, " ");
    }

private:
    std::shared_ptr<const Index> m_index;
    Dictionary m_dictionary;
    ObjectKey m_table;
    std::vector<KeyChoice> m_keys;
    TableLineage m_lineage;
    std::vector<TableEvent> m_events;
};

std::vector<synthetic::Column> cardColumns(const std::string& names) {
    std::vector<synthetic::Column> columns{{"ID"}};
    for (const std::string_view name : split(names, ' ')) {
        columns.push_back({std::string(name), DataType::Varchar2});
    }
    return columns;
}

/// SHOP.CARDS, whose two rows hold a1, b1, c1 and a2, b2, c2 from before the logs.
struct DropScene {
    explicit DropScene(synthetic::DatabaseOptions options = {}, const synthetic::TableOptions& storage = {},
                       const std::vector<synthetic::Column>& columns = {})
        : db(std::move(options)), dictionary(db),
          table(db.createTable("SHOP", "CARDS", columns.empty() ? cardColumns("A B C") : columns, {"ID"}, storage)),
          session(db.connect({.user = "SHOP"})), ddl(dictionary, session) {
        dictionary.preload(table);
        if (columns.empty()) {
            rows = {table.preload({1, "a1", "b1", "c1"}), table.preload({2, "a2", "b2", "c2"})};
        }
    }

    /// Logs the text and the removals, but no change to the dictionary.
    void alter(const std::string& clause, const std::vector<std::string>& removed = {}, bool succeeds = true) {
        session.executeDdl({"alter table cards " + clause, synthetic::DdlCommand::AlterTable, "SHOP", "CARDS",
                            table.schema().objectId, succeeds},
                           [&] {
                               for (const std::string& column : removed) {
                                   ddl.logRemovals(rows, column);
                               }
                           });
    }

    /// The table as a dictionary of another time has it.
    Dictionary snapshot(const std::vector<synthetic::Column>& columns, std::optional<Scn> taken = {},
                        Dictionary others = {}) const {
        TableDefinition definition{"SHOP", "CARDS"};
        for (const synthetic::Column& column : columns) {
            const auto number = static_cast<ColumnNumber>(definition.columns.size() + 1);
            definition.columns.push_back({number, column.name, {column.type}, number, column.name.ends_with('$')});
        }
        DictionarySource source{.origin = {.scn = taken}};
        source.tables[table.schema().objectId] = std::make_shared<const TableDefinition>(std::move(definition));
        others.add(std::move(source));
        return others;
    }

    synthetic::SyntheticLogs& logs() { return finished ? *finished : finished.emplace(db.finish()); }
    ObjectKey key() const { return {table.schema().container, table.schema().objectId}; }
    DropInquiry ask(const Dictionary& loaded) {
        return {DropInquiry::indexOf(catalogueOf(logs().files)), loaded, key()};
    }
    /// With the dictionary from before the logs.
    DropInquiry ask() { return ask(dictionaryOf(logs())); }

    synthetic::Database db;
    synthetic::DataDictionary dictionary;
    synthetic::Table& table;
    synthetic::Session& session;
    synthetic::TableDdl ddl;
    std::vector<synthetic::Row> rows;
    std::optional<synthetic::SyntheticLogs> finished;
};

TEST(DroppedColumns, TheRealSampleGivesItsValueByPositionAlone) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto index = DropInquiry::indexOf(Catalogue::open(std::vector{sharedPath("real/oracle-19/drop-column.arc")}));
    const ObjectKey table{ContainerId{3}, ObjectId{80994}};
    DropInquiry named(index, loadDictionary({sharedPath("real/oracle-19/names.csv")}).dictionary, table);
    EXPECT_EQ(index->changes().size(), 0U);
    EXPECT_THAT(named.names(), ElementsAre("EXTRA"));
    ASSERT_EQ(named.tell("extra"), "extra-kept");
    EXPECT_EQ(named.values("EXTRA").at(0).rowId, (RowId{DataObjectId{80994}, {Dba{0x0300bf13}, 0}}));
    EXPECT_EQ(named.find("EXTRA")->lastScn, Scn{3268541});
    EXPECT_EQ(named.find("EXTRA")->problems.at(0).kind->code, "drop_without_ddl");
    EXPECT_THAT(named.tell("D"), HasSubstr("they have the position of EXTRA"));

    DropInquiry nameless(index, {}, table);
    EXPECT_EQ(nameless.tell("COL 5"), toHex(asBytes("extra-kept")) + " [dropped_type_unknown]");
    EXPECT_THAT(nameless.tell("EXTRA"), HasSubstr("they have the position of COL 5"));
}

TEST(DroppedColumns, FollowRenamesEarlierDropsAndReusedNames) {
    using enum synthetic::SupplementalLogging;
    for (const auto logging : {Minimal, Off}) {
        DropScene scene({.supplementalLogging = logging, .inMemoryUndo = logging == Off});
        scene.ddl.dropColumn(scene.table, "A");
        scene.ddl.renameColumn(scene.table, "C", "CODE");
        scene.ddl.addColumn(scene.table, {"A", DataType::Number});
        scene.session.update(scene.rows[1], {{"A", 42}});
        scene.ddl.dropColumn(scene.table, "CODE");
        const Scn before = scene.db.markScn();
        scene.ddl.dropColumn(scene.table, "A");
        const Scn after = scene.db.markScn();

        for (const Dictionary& loaded : {scene.snapshot(cardColumns("A B C")), scene.snapshot(cardColumns("B"))}) {
            DropInquiry inquiry = scene.ask(loaded);
            EXPECT_THAT(inquiry.names(), ElementsAre("CODE", "A"));
            EXPECT_EQ(inquiry.tell("code"), "c1 c2");
            EXPECT_EQ(inquiry.tell("C"), "c1 c2");
            ASSERT_EQ(inquiry.tell("A"), "42");
            EXPECT_EQ(inquiry.values("A").at(0).rowId, scene.rows[1].rowId());
            const DroppedColumn dropped = inquiry.find("A").value();
            EXPECT_TRUE(before <= dropped.lastScn && dropped.lastScn < after);
            EXPECT_GT(inquiry.index().changes().scn(dropped.ddl), before);
        }
    }
}

TEST(DroppedColumns, ErrorsSayWhatBecameOfTheColumn) {
    DropScene scene;
    scene.ddl.renameColumn(scene.table, "A", "COLOUR");
    scene.ddl.dropColumn(scene.table, "COLOUR");
    scene.ddl.addColumn(scene.table, {"EMPTY"});
    scene.ddl.dropColumn(scene.table, "EMPTY");
    scene.dictionary.setUnused(scene.session, scene.table, "C");
    DropInquiry inquiry = scene.ask();
    EXPECT_THAT(inquiry.names(), ElementsAre("COLOUR"));
    EXPECT_THAT(inquiry.tell("color"), HasSubstr("SHOP.CARDS.color (did you mean COLOUR?)"));
    EXPECT_THAT(inquiry.tell("B"), HasSubstr("column_not_dropped"));
    EXPECT_THAT(inquiry.tell("C"), HasSubstr("column_only_unused"));
    EXPECT_THAT(inquiry.tell("EMPTY"), HasSubstr("no_dropped_values"));
}

TEST(DroppedColumns, AnExportHasNoValues) {
    const TemporaryFolder folder;
    const auto session = Session::open(
        {.paths = {folder.write("rows.csv", "SCN,OPERATION,SQL_REDO\n7,DDL,alter table cards drop column a;\n")}});
    ASSERT_NE(session.index(), nullptr);
    DropInquiry inquiry(session.index(), {}, {});
    EXPECT_THAT(inquiry.tell("A"), HasSubstr("drop_needs_logs"));
    EXPECT_THAT(inquiry.names(), IsEmpty());
}

TEST(DroppedColumns, AnUnusedColumnKeepsItsNameAndItsLastScn) {
    DropScene scene;
    scene.dictionary.setUnused(scene.session, scene.table, "B");
    const Scn unused = scene.db.markScn();
    scene.dictionary.dropColumn(scene.session, scene.table, scene.dictionary.entries().at(0).columns.at(2).name,
                                [&] { scene.ddl.logRemovals(scene.rows, "B"); });
    DropInquiry inquiry = scene.ask();
    ASSERT_EQ(inquiry.tell("B"), "b1 b2");
    EXPECT_LT(inquiry.find("B")->lastScn, unused);
    EXPECT_THAT(inquiry.names(), ElementsAre("B"));
}

TEST(DroppedColumns, TheTextAloneRenumbersAndTellsTheDictionarysTime) {
    DropScene scene;
    scene.alter("drop column a", {"A"});
    scene.alter("rename column c to code");
    scene.alter("drop (code) cascade constraints", {"B"}); // By now it is the third column.
    const Dictionary after = scene.snapshot(cardColumns("B"));

    DropInquiry early = scene.ask();
    EXPECT_EQ(early.tell("A"), "a1 a2");
    EXPECT_EQ(early.tell("CODE"), "b1 b2");
    DropInquiry between = scene.ask(scene.snapshot(cardColumns("B C")));
    EXPECT_EQ(between.tell("A"), "6131 6132 [dropped_type_unknown]");
    EXPECT_EQ(between.tell("CODE"), "b1 b2");
    EXPECT_EQ(scene.ask(after).tell("CODE"), "6231 6232 [dropped_type_unknown]");
    EXPECT_EQ(scene.ask({}).tell("CODE"), "6231 6232 [dropped_type_unknown]");
    EXPECT_EQ(scene.ask(scene.snapshot(cardColumns("B"), {}, scene.snapshot(cardColumns("A B C")))).tell("A"), "a1 a2");
    // This one is older than a drop before the logs.
    EXPECT_THAT(scene.ask(scene.snapshot(cardColumns("OLD A B C"))).tell("A"), HasSubstr("it is stored column 3"));
}

TEST(DroppedColumns, ANameThatIsAddedAgainDoesNotLendItsType) {
    DropScene scene;
    const Scn start = scene.db.markScn();
    scene.alter("drop column c", {"C"});
    scene.alter("add (c raw(9))");
    std::vector<synthetic::Column> now = cardColumns("A B C");
    now.back().type = DataType::Raw;
    EXPECT_EQ(scene.ask(scene.snapshot(now)).tell("C"), "6331 6332 [dropped_type_unknown]");
    EXPECT_EQ(scene.ask(scene.snapshot(cardColumns("A B C"), start)).tell("C"), "c1 c2");
}

TEST(DroppedColumns, TheTextOfSetUnusedIsFollowedToItsDrop) {
    DropScene scene;
    scene.alter("set unused (b)");
    scene.alter("drop unused columns", {"B"});
    scene.alter("set unused column a");
    EXPECT_EQ(scene.ask().tell("B"), "b1 b2");
    EXPECT_THAT(scene.ask().tell("A"), HasSubstr("column_only_unused"));
    EXPECT_EQ(scene.ask(scene.snapshot(cardColumns("A SYS_C00003_26030912:00:00$ C"))).tell("B"), "b1 b2");
}

TEST(DroppedColumns, SeveralAtOnceNeedExactlyTheirPositions) {
    DropScene plain;
    plain.alter("set unused (c)");
    plain.alter("drop column a", {"C", "A"});
    EXPECT_EQ(plain.ask().tell("A"), "a1 a2");
    EXPECT_EQ(plain.ask().tell("C"), "c1 c2");
    EXPECT_THAT(plain.ask().names(), ElementsAre("A", "C"));
    EXPECT_THAT(plain.ask(plain.snapshot(cardColumns("B"))).tell("A"), HasSubstr("their positions are not known"));

    // If Oracle counted anew after each removal, the redo would look like these.
    for (const char* second : {"A", "B"}) {
        DropScene shifted;
        shifted.alter("drop (a, c)", {"A", second});
        EXPECT_THAT(shifted.ask().tell("A"), HasSubstr("drop_ambiguous"));
        EXPECT_THAT(shifted.ask().names(), IsEmpty());
    }

    DropScene unknownUnused;
    unknownUnused.alter("drop column c", {"C", "A"});
    EXPECT_THAT(unknownUnused.ask().tell("C"), HasSubstr("a row lost more values"));
}

TEST(DroppedColumns, WithoutDdlThePositionsHaveToBeBeyondDoubt) {
    const auto told = [](const std::vector<std::string>& removed, std::string_view name) {
        DropScene scene;
        for (std::size_t i = 0; i < removed.size(); ++i) {
            scene.ddl.logRemovals({scene.rows[i % 2]}, removed[i]);
        }
        scene.session.commit();
        return scene.ask().tell(name);
    };
    EXPECT_EQ(told({"B", "B"}, "B"), "b1 b2");
    EXPECT_THAT(told({"B", "A"}, "B"), HasSubstr("drop_ambiguous"));
    EXPECT_THAT(told({"B", "A"}, "A"), HasSubstr("drop_ambiguous"));
    EXPECT_THAT(told({"B", "B", "B"}, "B"), HasSubstr("drop_ambiguous"));

    DropScene scene;
    scene.ddl.logRemovals(scene.rows, "B");
    scene.session.commit();
    const Dictionary later = scene.snapshot(cardColumns("A C"), scene.db.markScn());
    EXPECT_THAT(scene.ask(later).tell("C"), HasSubstr("the dictionary is from after the drop"));
    std::vector<synthetic::Column> dated = cardColumns("A BORN");
    dated.back().type = DataType::Date;
    EXPECT_THAT(scene.ask(scene.snapshot(dated)).tell("BORN"), HasSubstr("cannot be of its type"));
}

TEST(DroppedColumns, WorkThatIsTakenBackDoesNotCount) {
    DropScene scene;
    scene.alter("drop column a", {"A"}, false);
    scene.dictionary.dropColumn(scene.session, scene.table, "B", [&] {
        scene.ddl.logRemovals({scene.rows[0]}, "B");
        const auto savepoint = scene.session.savepoint();
        scene.ddl.logRemovals({scene.rows[1]}, "B");
        scene.session.rollbackTo(savepoint);
        scene.ddl.logRemovals({scene.rows[1]}, "B");
    });
    DropInquiry inquiry = scene.ask();
    EXPECT_EQ(codesOf(inquiry.index().problems()), "");
    EXPECT_THAT(inquiry.tell("A"), HasSubstr("column_not_dropped"));
    EXPECT_EQ(inquiry.tell("B"), "b1 b2");

    DropScene open;
    open.ddl.logRemovals({open.rows[0]}, "C");
    EXPECT_EQ(open.ask().tell("C"), "c1 [drop_unfinished]");
}

TEST(DroppedColumns, ADropInStepsIsWholeOrSaysWhatItLacks) {
    const auto toldWithout = [](std::optional<std::pair<int, int>> missing) {
        DropScene scene;
        scene.rows.push_back(scene.session.insert(scene.table, {3, "a3", "b3", "c3"}));
        for (std::size_t i = 0; i < 2; ++i) {
            scene.session.commit();
            scene.db.switchLog();
            scene.ddl.logRemovals({scene.rows[i]}, "B");
        }
        scene.session.commit();
        scene.db.switchLog();
        scene.rows.erase(scene.rows.begin(), scene.rows.begin() + 2);
        scene.alter("drop column b checkpoint 1", {"B"});
        if (auto& files = scene.logs().files; missing) {
            files.erase(files.begin() + missing->first, files.begin() + missing->second);
        }
        return scene.ask().tell("B");
    };
    EXPECT_EQ(toldWithout({}), "b1 b2 b3");
    EXPECT_EQ(toldWithout({{0, 2}}), "b2 b3 [drop_began_before_logs]");
    EXPECT_EQ(toldWithout({{1, 2}}), "b2 b3 [drop_lacks_redo]");
    EXPECT_EQ(toldWithout({{2, 3}}), "b1 b3 [drop_lacks_redo]");
    EXPECT_EQ(toldWithout({{3, 4}}), "b1 b2 [drop_unfinished]");
}

TEST(DroppedColumns, OneTransactionAcrossMissingLogsWarns) {
    for (const int missing : {0, 1}) {
        DropScene scene;
        scene.rows.push_back(scene.table.preload({3, "a3", "b3", "c3"}));
        scene.dictionary.dropColumn(scene.session, scene.table, "A", [&] {
            for (const synthetic::Row& row : scene.rows) {
                scene.ddl.logRemovals({row}, "A");
                scene.db.switchLog();
            }
        });
        scene.logs().files.erase(scene.logs().files.begin() + missing);
        EXPECT_EQ(scene.ask().tell("A"), missing == 0 ? "a2 a3 [drop_began_before_logs]" : "a1 a3 [drop_lacks_redo]");
    }
}

TEST(DroppedColumns, PartitionsCountButOtherTablesAndContainersDoNot) {
    DropScene scene({.pluggableDatabases = {"ONE", "TWO"}});
    const ObjectId partitionId{90001};
    synthetic::Table& partition =
        scene.db.createTable("SHOP", "CARDS", cardColumns("A B C"), {}, {.objectId = partitionId});
    synthetic::Table& neighbour = scene.db.createTable("SHOP", "OTHER", cardColumns("A B C"));
    synthetic::Table& twin = scene.db.createTable("SHOP", "CARDS", cardColumns("A B C"), {},
                                                  {.container = ContainerId{4}, .objectId = scene.key().object});
    synthetic::Session& elsewhere = scene.db.connect({.container = ContainerId{4}});
    scene.dictionary.addPartition(scene.session, scene.table, "P2", partitionId);
    synthetic::TableDdl(scene.dictionary, elsewhere).logRemovals({twin.preload({1, "twin"})}, "A");
    elsewhere.commit();
    scene.ddl.logRemovals({neighbour.preload({1, "other"})}, "A");
    scene.rows.push_back(partition.preload({3, "a3"}));
    scene.dictionary.dropColumn(scene.session, scene.table, "A", [&] { scene.ddl.logRemovals(scene.rows, "A"); });
    Dictionary loaded;
    loaded.choose({.container = ContainerId{3}});
    loaded = scene.snapshot(cardColumns("A B C"), {}, loaded);
    EXPECT_EQ(scene.ask(loaded).tell("A"), "a1 a2 a3");
    EXPECT_EQ(scene.ask({}).tell("A"), "6131 6132 6133 [dropped_type_unknown]");
}

TEST(DroppedColumns, SharedUndoLeavesThemInTheirContainer) {
    constexpr std::size_t containerOffset = 24;
    DropScene scene({.pluggableDatabases = {"ONE"}});
    scene.ddl.dropColumn(scene.table, "B");
    std::vector<LooseRecord> records = looseRecordsOf(scene.logs());
    for (LooseRecord& record : records) {
        for (const auto& [opcode, offset] : record.opcodes) {
            if (opcode.layer == 5 && vectorKind(opcode) != VectorKind::Session) {
                record.vectors[offset + containerOffset] = 1;
            }
        }
    }
    scene.finished = withRecords(scene.logs(), records);
    EXPECT_EQ(scene.ask().tell("B"), "b1 b2");
}

TEST(DroppedColumns, AClusterDoesNotStoreItsKey) {
    DropScene scene({}, {.cluster = "DECK"});
    scene.ddl.logRemovals(scene.rows, "B");
    scene.session.commit();
    EXPECT_EQ(scene.ask().tell("B"), "b1 b2");
    EXPECT_THAT(scene.ask().tell("A"), HasSubstr("they have the position of B"));

    // Only tabn shows that the second table of a cluster is in one, if the dictionary does not say so.
    DropScene second({}, {.cluster = "DECK"});
    synthetic::Table& member = second.db.createTable("SHOP", "MEMBER", cardColumns("A B C"), {}, {.cluster = "DECK"});
    second.ddl.logRemovals({member.preload({1, "a", "b", "c"})}, "B");
    second.session.commit();
    DropInquiry nameless(DropInquiry::indexOf(catalogueOf(second.logs().files)), {},
                         {ContainerId{}, member.schema().objectId});
    EXPECT_THAT(nameless.names(), IsEmpty());
}

TEST(DroppedColumns, EncryptedRedoIsRefusedAsSuch) {
    DropScene scene({}, {.encrypted = true});
    scene.ddl.dropColumn(scene.table, "B");
    EXPECT_THAT(scene.ask().tell("B"), HasSubstr("cannot be read: it is encrypted"));
}

TEST(DroppedColumns, ALaterPieceHasARowIdOnlyIfTheLogsShowItsRow) {
    DropScene scene({}, {.pieceBytes = 64}, cardColumns("A B C"));
    const std::string wide(50, 'x');
    scene.table.preload({1, wide, wide, "c1"});
    const synthetic::Row chained = scene.session.insert(scene.table, {2, wide, wide, "c2"});
    const synthetic::Row migrated = scene.table.preload({3, "a", {}, "c3"});
    scene.session.update(migrated, {{"A", "moved"}}, {synthetic::Movement::MoveLastPiece});
    scene.ddl.dropColumn(scene.table, "C");
    DropInquiry inquiry = scene.ask();
    ASSERT_EQ(inquiry.tell("C"), "c1 c2 c3 [dropped_values_without_row]");
    const std::vector<DroppedValue> values = inquiry.values("C");
    EXPECT_EQ(values[0].rowId, std::nullopt);
    EXPECT_EQ(values[1].rowId, chained.rowId());
    EXPECT_EQ(values[2].rowId, migrated.rowId());
}

TEST(DroppedColumns, AnUpdateShowsARowThatMigratedBeforeTheLogs) {
    DropScene scene;
    scene.session.update(scene.rows[0], {{"A", "moved"}}, {synthetic::Movement::MoveLastPiece});
    scene.session.commit();
    scene.db.switchLog();
    scene.session.update(scene.rows[0], {{"B", "new"}});
    scene.ddl.dropColumn(scene.table, "B");
    scene.logs().files.erase(scene.logs().files.begin());
    DropInquiry inquiry = scene.ask();
    ASSERT_EQ(inquiry.tell("B"), "new b2");
    EXPECT_EQ(inquiry.values("B").at(0).rowId, scene.rows[0].rowId());
}

TEST(DroppedColumns, NullsAndLobsAreWhatTheLogsShow) {
    DropScene scene({}, {}, {{"ID"}, {"NOTE", DataType::Clob}, {"LAST"}});
    const std::string large(9000, 'n');
    scene.table.preload({1, "short", 0});
    scene.table.preload({2, {}, 0});
    scene.table.preload({3});
    scene.table.preload({4, large});
    scene.session.insert(scene.table, {5, large});
    scene.ddl.dropColumn(scene.table, "NOTE");
    EXPECT_EQ(scene.ask().tell("NOTE"), "short NULL ? " + large);
}

/// Returns how many values were given with their rows.
std::size_t checkRandomDrop(std::uint64_t seed) {
    using enum synthetic::SupplementalLogging;
    synthetic::SeededRandom random(seed);
    const auto below = [&](std::size_t limit) { return random.below(limit); };
    DropScene scene({.layout = {.byteOrder = seed % 5 == 0 ? ByteOrder::Big : ByteOrder::Little},
                     .seed = seed,
                     .supplementalLogging = seed % 2 == 0 ? Minimal : Off,
                     .undoBlockBytes = 600,
                     .splitUndo = seed % 3 == 0},
                    {.pieceBytes = static_cast<std::uint16_t>(seed % 4 == 0 ? 8000 : 200),
                     .cutColumns = seed % 4 == 1,
                     .rowDependencies = seed % 7 == 0},
                    cardColumns("A B C"));
    std::size_t count = 0;
    const auto text = [&] { return std::to_string(++count) + std::string(below(150), 'v') + '.'; };
    const std::size_t place = below(3);
    const std::string name(1, "ABC"[place]);
    for (int id = 0; id < 24; ++id) {
        const synthetic::ColumnValues values{id, text(), text(), text()};
        scene.rows.push_back(id < 6 ? scene.table.preload(values) : scene.session.insert(scene.table, values));
    }
    for (int step = 0; step < 20; ++step) {
        scene.session.update(scene.rows[below(scene.rows.size())], {{std::string(1, "ABC"[below(3)]), text()}},
                             {static_cast<synthetic::Movement>(below(4))});
        below(4) == 0 && step > 0 ? scene.session.rollback() : scene.session.commit();
    }
    std::map<std::string, std::optional<RowId>> expected;
    for (const synthetic::Row& row : scene.rows) {
        expected[std::string(asText(row.values().at(place + 1).value()))] = row.rowId();
    }
    scene.ddl.dropColumn(scene.table, name);

    DropInquiry inquiry = scene.ask();
    const std::vector<DroppedValue> values = inquiry.values(name);
    EXPECT_GE(values.size(), expected.size());
    std::size_t whole = 0;
    for (const DroppedValue& value : values) {
        const auto row = expected.find(value.cell.value.text);
        EXPECT_TRUE(!value.cell.isLogged() || row != expected.end()) << value.cell.value.text;
        if (row != expected.end() && value.rowId) {
            EXPECT_EQ(value.rowId, row->second);
            ++whole;
        }
    }
    EXPECT_TRUE(whole == expected.size() || affectsResult(inquiry.find(name)->problems));
    return whole;
}

TEST(DroppedColumns, NoValueIsWrongOrUnderAnotherRow) {
    std::size_t given = 0;
    const std::uint64_t seeds = std::max<std::uint64_t>(numberInVariable("REDOSCOPE_SEEDS", 24), 12);
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        SCOPED_TRACE(seed);
        given += checkRandomDrop(seed);
    }
    EXPECT_GT(given, seeds * 12);
}

TEST(DroppedColumns, SplitUndoIsJoinedFromTheCacheAndWhenFollowing) {
    DropScene scene({.logBlocks = 24, .undoBlockBytes = 600, .splitUndo = true}, {}, cardColumns("A"));
    std::vector<std::string> texts;
    texts.reserve(12);
    for (int id = 0; id < 12; ++id) {
        scene.table.preload({id, texts.emplace_back(1500, static_cast<char>('a' + id))});
    }
    scene.ddl.dropColumn(scene.table, "A");
    const Dictionary loaded = dictionaryOf(scene.logs());
    DropInquiry direct = scene.ask(loaded);
    EXPECT_TRUE(isPartOfSplitUndo(direct.index().columnRemovals()[0]));
    EXPECT_EQ(direct.tell("A"), join(texts, " "));

    const TemporaryFolder folder;
    ASSERT_TRUE(scene.logs().save(folder.path("logs")));
    for (const bool isCached : {false, true}) {
        const auto index = std::make_shared<Index>(Catalogue::open(std::vector{folder.path("logs")}));
        EXPECT_EQ(loadOrBuildIndex(*index, {folder.path("cache")}), isCached);
        EXPECT_EQ(DropInquiry(index, loaded, scene.key()).tell("A"), join(texts, " "));
    }

    const TemporaryFolder online;
    LiveLogs live(scene.logs(), online.path());
    Follower follower({.paths = {online.path()}, .patience = std::chrono::hours(1)});
    while (!live.isOver()) {
        live.advance(7);
        follower.poll();
    }
    follower.finish();
    EXPECT_EQ(DropInquiry(follower.index(), loaded, scene.key()).tell("A"), join(texts, " "));
}

} // namespace
} // namespace redoscope::test
