// Which changes a script takes, in which order, and what it says of the rest.

#include "tests/core/output/script/Scripted.h"

#include <gmock/gmock.h>

#include <numeric>

namespace redoscope::test {
namespace {

using synthetic::Row;
using synthetic::SupplementalLogging;
using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

TEST(UnitsOfWork, BoundsChooseWholeTransactionsByTheirCommit) {
    Pets pets;
    const Scn start = pets.db.markScn();
    pets.insertRows(1, 1);
    const Scn afterFirst = pets.db.markScn();
    pets.ann.insert(pets.table, {2});
    const Scn inside = pets.db.markScn();
    pets.ann.insert(pets.table, {3});
    pets.ann.commit();
    const Mined mined(pets.db.finish());

    const auto upTo = mined.script(plainRedo, {.range = {start, inside}});
    EXPECT_THAT(upTo.statements(), ElementsAre(HasSubstr("(1,")));
    EXPECT_EQ(reasonsOf(upTo), "commit_later");
    EXPECT_THAT(mined.script(plainRedo, {.range = {.firstScn = inside}}).statements(),
                ElementsAre(HasSubstr("(2,"), HasSubstr("(3,")));
    EXPECT_EQ(reasonsOf(mined.script(plainRedo, {.range = {afterFirst, inside}})), "all_commit_later");
}

TEST(UnitsOfWork, BoundsBeyondTheLogsNameTheLogToFetch) {
    Pets pets;
    pets.insertRows(1, 1);
    const Mined mined(pets.db.finish());
    const auto script = mined.script(plainRedo, {.range = {Scn{5}, Scn{9'000'000}}});
    EXPECT_EQ(reasonsOf(script), "thread_begins_late thread_ends_early");
    EXPECT_THAT(script.text, AllOf(HasSubstr("add sequence 99,"), HasSubstr("add sequence 101,")));
}

TEST(UnitsOfWork, APickedTransactionIsTakenWholeWhateverTheRangeAndFilter) {
    Pets pets;
    pets.ann.insert(pets.table, {1});
    const Scn inside = pets.db.markScn();
    pets.ann.insert(pets.table, {2});
    pets.ann.commit();
    pets.insertRows(3, 3);
    Selection picked = where("new.ID = 1");
    picked.range.lastScn = inside;
    picked.pickedTransactions = {TransactionId{0}};
    EXPECT_THAT(Mined(pets.db.finish()).script(plainUndo, picked).statements(), SizeIs(2));
}

TEST(UnitsOfWork, AFilterTakesAPartAndSaysWhatIsLeft) {
    PetsWithToys pets;
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.ann.insert(pets.toys, {10});
    pets.ann.insert(pets.toys, {11});
    pets.ann.commit();
    const auto mined = pets.mine();
    const auto part = mined->script(plainUndo, where("table = 'PETS'"));
    EXPECT_EQ(part.report.verdict.kind(), Verdict::Kind::Exact);
    EXPECT_THAT(part.statements(), SizeIs(1));
    EXPECT_THAT(part.text, HasSubstr("2 more changes to ZOO.TOYS"));

    ScriptOptions whole = plainUndo;
    whole.wholeTransactions = true;
    EXPECT_THAT(mined->script(whole, where("table = 'PETS'")).statements(), SizeIs(3));
}

TEST(UnitsOfWork, ADeleteBringsAlongWhatItCascadedTo) {
    for (const DeleteRule rule : {DeleteRule::Cascade, DeleteRule::SetNull}) {
        PetsWithToys pets({.supplementalLogging = SupplementalLogging::PrimaryKey});
        const auto cascade = [&](const Row& toy) {
            rule == DeleteRule::Cascade ? pets.ann.remove(toy) : pets.ann.update(toy, {{"PET", {}}});
        };
        cascade(pets.toys.preload({10, 1}));
        pets.ann.remove(pets.table.preload({1, "Tom"}));
        cascade(pets.toys.preload({11, 1}));
        cascade(pets.toys.preload({20, 2}));
        pets.ann.commit();
        const auto script = pets.mine(rule)->script(plainUndo, where("table = 'PETS'"));
        EXPECT_THAT(script.statements(), ElementsAre(HasSubstr("PETS"), HasSubstr("11"), HasSubstr("10")));
        EXPECT_EQ(reasonsOf(script), "cascades_added rest_left no_conflicts");
    }
}

TEST(UnitsOfWork, TheServersOfAParallelStatementAreOneTransaction) {
    Pets pets;
    const Xid coordinator = pets.ann.begin();
    std::vector<synthetic::Session*> servers;
    std::vector<Xid> xids;
    for (int id = 1; id <= 3; ++id) {
        servers.push_back(&pets.db.connect({.user = "ANN"}));
        xids.push_back(servers.back()->beginParallel(coordinator));
        servers.back()->remove(pets.table.preload({id}));
    }
    servers.front()->commit();
    const Scn amidCommits = pets.db.markScn();
    servers.at(1)->commit();
    servers.at(2)->commit();
    pets.ann.commit();
    pets.insertRows(4, 4);
    const Mined mined(pets.db.finish());
    for (const Xid xid : {xids.at(1), coordinator}) {
        const auto script = mined.script(plainUndo, where("xid = '" + toString(xid) + "'"));
        EXPECT_THAT(script.statements(), AllOf(SizeIs(3), Each(StartsWith("insert"))));
        EXPECT_EQ(script.report.transactions, 1U);
    }
    EXPECT_THAT(mined.script(plainUndo, {.pickedTransactions = {TransactionId{1}}}).statements(), SizeIs(3));
    EXPECT_THAT(mined.script(plainUndo, {.range = {.lastScn = amidCommits}}).statements(), IsEmpty());
}

TEST(UnitsOfWork, OneThatBeganBeforeTheLogsIsLeftOutAndNamesTheLogToFetch) {
    Pets pets;
    pets.ann.remove(pets.table.preload({1}));
    pets.db.switchLog();
    pets.ann.remove(pets.table.preload({2}));
    pets.ann.commit();
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin());
    const Mined mined(logs);
    const auto script = mined.script(plainUndo);
    EXPECT_THAT(script.statements(), IsEmpty());
    EXPECT_THAT(script.text, HasSubstr("add sequence 100 of thread 1"));

    ScriptOptions daring = plainUndo;
    daring.includeIncomplete = true;
    EXPECT_THAT(mined.script(daring).statements(), SizeIs(1));
    EXPECT_EQ(mined.script(daring).report.verdict.kind(), Verdict::Kind::Incomplete);
}

TEST(UnitsOfWork, OneThatIsNamedButHasNoChangeInTheLogsIsNotExact) {
    Pets pets;
    pets.ann.remove(pets.table.preload({1}));
    const std::string xid = toString(*pets.ann.xid());
    pets.db.switchLog();
    pets.ann.commit();
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin());
    const Mined mined(logs);
    EXPECT_EQ(reasonsOf(mined.script(plainUndo, where("xid = '" + xid + "'"))), "began_before_logs");
    EXPECT_EQ(reasonsOf(mined.script(plainUndo, where("xid = '9.9.9'"))), "transaction_absent");
    EXPECT_EQ(reasonsOf(mined.script(plainUndo, where("xid not in ('9.9.9', '" + xid + "')"))), "");
}

TEST(UnitsOfWork, OneWhoseEndIsInALaterLogMakesTheScriptIncomplete) {
    for (const auto online : {synthetic::OnlineLogs::None, synthetic::OnlineLogs::Current}) {
        Pets pets({.onlineLogs = online});
        pets.insertRows(1, 1);
        pets.ann.insert(pets.table, {2});
        EXPECT_EQ(reasonsOf(Mined(pets.db.finish()).script(plainRedo)),
                  online == synthetic::OnlineLogs::None ? "commit_not_in_logs" : "still_open");
    }
}

TEST(UnitsOfWork, AThreadThatIsAbsentOrEndsEarlyMakesTheScriptIncomplete) {
    Pets pets({.threads = 2});
    synthetic::Session& second = pets.db.connect({.user = "BOB", .thread = 2});
    pets.insertRows(1, 1);
    pets.db.switchLog(1);
    second.insert(pets.table, {2});
    second.commit();
    const auto logs = pets.db.finish();
    const auto reasonsWithout = [&](std::uint32_t firstSequence, const Selection& selection) {
        auto some = logs;
        std::erase_if(some.files, [&](const synthetic::LogFile& file) {
            return file.thread == 1 && file.sequence >= firstSequence;
        });
        return reasonsOf(Mined(some).script(plainUndo, selection));
    };
    EXPECT_EQ(reasonsWithout(102, {}), "no_conflicts");
    EXPECT_EQ(reasonsWithout(101, {}), "thread_ends_early no_conflicts");
    EXPECT_EQ(reasonsWithout(101, annsWork), "no_conflicts");
    EXPECT_EQ(reasonsWithout(100, {}), "thread_absent no_conflicts");
}

TEST(UnitsOfWork, ADictionaryTellsOfAThreadAboveThoseOfTheLogs) {
    Pets pets;
    pets.insertRows(1, 1);
    const auto logs = pets.db.finish();
    Dictionary dictionary = dictionaryOf(logs);
    dictionary.add({.origin = {.threads = {1, 2}}});
    EXPECT_THAT(Mined(catalogueOf(logs.files), dictionary).script(plainRedo).text,
                HasSubstr("those of thread 2 are absent"));
}

TEST(UnitsOfWork, SelectedDdlThatRemovesDataMakesTheScriptIncomplete) {
    Pets pets;
    runDdl(pets, "create index i on pets (name)");
    const Scn later = pets.db.markScn();
    runDdl(pets, "truncate table pets");
    const Mined mined(pets.db.finish());
    EXPECT_EQ(reasonsOf(mined.script(plainUndo)), "ddl_not_undone");
    EXPECT_EQ(reasonsOf(mined.script(plainRedo)), "ddl_not_repeated");
    EXPECT_EQ(reasonsOf(mined.script({.includeDdl = true})), "");
    EXPECT_EQ(reasonsOf(mined.script(plainUndo, {.range = {.lastScn = later}})), "");
}

/// One statement gives the pets 1, 2 and 3 those keys.
synthetic::SyntheticLogs newKeys(const std::vector<int>& keys) {
    Pets pets;
    for (std::size_t place = 0; place < keys.size(); ++place) {
        pets.ann.update(pets.table.preload({static_cast<int>(place) + 1}), {{"ID", keys[place]}});
    }
    pets.ann.commit();
    return pets.db.finish();
}

TEST(StatementOrder, AKeyIsGivenUpBeforeItIsTaken) {
    const Mined mined(newKeys({2, 3, 4}));
    EXPECT_THAT(mined.script(plainRedo).statements(),
                ElementsAre(EndsWith(R"(4 where "ID" = 3;)"), EndsWith(R"(3 where "ID" = 2;)"),
                            EndsWith(R"(2 where "ID" = 1;)")));
    EXPECT_THAT(mined.script(plainUndo).statements(),
                ElementsAre(EndsWith(R"(1 where "ID" = 2;)"), EndsWith(R"(2 where "ID" = 3;)"),
                            EndsWith(R"(3 where "ID" = 4;)")));
    EXPECT_EQ(reasonsOf(mined.script(plainUndo, where("new.ID = 4"))), "own_rest_conflicts rest_left");
}

TEST(StatementOrder, APartlyLoggedKeyIsShiftedInOrderToo) {
    synthetic::Database db;
    synthetic::Table& lines = db.createTable("ZOO", "LINES", {{"ORDER_ID"}, {"NO"}, {"ITEM"}}, {"ORDER_ID", "NO"});
    synthetic::Session& ann = db.connect();
    for (const int order : {7, 8}) {
        for (const int number : {1, 2}) {
            ann.update(lines.preload({order, number, 0}), {{"NO", number + 1}});
        }
    }
    ann.commit();
    const auto sets = [](int number) { return HasSubstr(R"(set "NO" = )" + std::to_string(number)); };
    EXPECT_THAT(Mined(db.finish()).script(plainUndo).statements(), ElementsAre(sets(1), sets(1), sets(2), sets(2)));
}

TEST(StatementOrder, RowsThatTradeKeysGetOneStatement) {
    const Mined mined(newKeys({2, 1}));
    EXPECT_THAT(mined.script(plainUndo).statements(),
                ElementsAre(R"(update "ZOO"."PETS" set)", R"(    "ID" = case)", R"(      when "ID" = 2 then)",
                            "        1", R"(      when "ID" = 1 then)", "        2", R"(      else "ID" end)",
                            R"(  where ("ID" = 2))", R"(     or ("ID" = 1);)"));
    EXPECT_THAT(mined.script({}).text, HasSubstr("if sql%rowcount != 2 then"));
}

/// The last column of a pet refers to another pet.
Mined withFriends(const synthetic::SyntheticLogs& logs) {
    return Mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                     table.foreignKeys = {{"FRIEND", {3}, "ZOO", "PETS", {"ID"}}};
                 }));
}

TEST(StatementOrder, AKeyAndItsReferencesChangeInOneStatement) {
    Pets pets;
    pets.ann.update(pets.table.preload({1}), {{"ID", 101}});
    pets.ann.update(pets.table.preload({2, "Rex", 1}), {{"ID", 102}, {"LEGS", 101}});
    pets.ann.commit();
    const auto script = withFriends(pets.db.finish()).script(plainUndo);
    EXPECT_EQ(script.report.statements, 1U);
    EXPECT_EQ(reasonsOf(script), "no_conflicts");
}

TEST(StatementOrder, RowsThatReferToEachOtherMakeTheScriptIncomplete) {
    Pets pets;
    pets.ann.remove(pets.table.preload({1, "Tom", 2}));
    pets.ann.remove(pets.table.preload({2, "Rex", 1}));
    pets.ann.commit();
    EXPECT_EQ(reasonsOf(withFriends(pets.db.finish()).script(plainUndo)), "constraint_knot no_conflicts");
}

TEST(StatementOrder, RowsWithoutRowIdsAreOrderedByTheirKeys) {
    synthetic::Database db;
    synthetic::Table& pets =
        db.createTable("ZOO", "PETS", {{"ID"}, {"AGE"}, {"FRIEND"}}, {"ID"}, {.indexOrganized = true});
    synthetic::Session& ann = db.connect();
    ann.remove(pets.preload({1, 5}));
    ann.remove(pets.preload({2, 5, 1}));
    ann.commit();
    EXPECT_THAT(withFriends(db.finish()).script(plainUndo).statements(),
                ElementsAre(HasSubstr("(1,"), HasSubstr("(2,")));
}

TEST(StatementOrder, ACycleThatNoStatementCanHoldIsRefused) {
    std::vector<int> keys(1001);
    std::iota(keys.begin(), keys.end(), 2);
    keys.back() = 1;
    const auto script = Mined(newKeys(keys)).script(plainRedo);
    EXPECT_EQ(reasonsOf(script), "key_cycle");
    EXPECT_EQ(script.text, "");
}

} // namespace
} // namespace redoscope::test
