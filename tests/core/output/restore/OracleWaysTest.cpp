#include "core/output/restore/OracleWays.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/model/index/ChangeSource.h"
#include "core/output/rows/RowRecovery.h"
#include "tests/core/model/import/Imported.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class OracleWays : public testing::Test {
protected:
    using Kind = Accident::Kind;

    static Accident accidentOf(Kind kind, std::string statement = {}) {
        return {.kind = kind,
                .scn = Scn{12},
                .lastGoodScn = Scn{11},
                .untilScn = Scn{10},
                .statement = std::move(statement)};
    }

    static std::vector<std::string> textsOf(const std::vector<OracleWay>& ways) {
        std::vector<std::string> texts(ways.size());
        std::ranges::transform(ways, texts.begin(), &OracleWay::text);
        return texts;
    }

    /// In logs that have this DDL after the accident.
    static std::vector<std::string> waysFor(const Accident& accident, const TableName& table = {"ZOO", "PETS"},
                                            const std::string& laterDdl = "create role keeper") {
        Pets pets;
        pets.ann.executeDdl({laterDdl, synthetic::DdlCommand::AlterTable, "ZOO", "PETS"});
        const Mined mined(catalogueOf(pets.db.finish().files));
        return textsOf(oracleWays(accident, table, {}, mined.index(), mined.dictionary()));
    }

    const std::string m_recover = "recover table \"ZOO\".\"PETS\"\n  until scn 10\n  auxiliary destination "
                                  "'<empty folder>'\n  remap table \"ZOO\".\"PETS\":\"PETS_RECOVERED\";";
};

TEST_F(OracleWays, ADeleteHasThemAllWithTheLeastInvasiveFirst) {
    EXPECT_THAT(waysFor(accidentOf(Kind::Delete)), ElementsAre(R"(select * from "ZOO"."PETS" as of scn 11;
create table "ZOO"."PETS_RECOVERED" as select * from "ZOO"."PETS" as of scn 11;)",
                                                               R"(alter table "ZOO"."PETS" enable row movement;
flashback table "ZOO"."PETS" to scn 11;)",
                                                               m_recover));
}

TEST_F(OracleWays, UndoDoesNotReachAcrossDdlThatTookData) {
    for (const Kind kind : {Kind::Truncate, Kind::PartitionReplaced, Kind::DropColumn}) {
        EXPECT_THAT(waysFor(accidentOf(kind)), ElementsAre(m_recover));
    }
    for (const char* later :
         {"truncate table pets", "alter table zoo.pets drop column legs", "drop user zoo cascade"}) {
        EXPECT_THAT(waysFor(accidentOf(Kind::Delete), {"ZOO", "PETS"}, later), ElementsAre(m_recover)) << later;
    }
    for (const char* later : {"truncate table cars", "truncate table farm.pets", "alter table pets add age number"}) {
        EXPECT_EQ(waysFor(accidentOf(Kind::Delete), {"ZOO", "PETS"}, later).size(), 3U) << later;
    }
}

TEST_F(OracleWays, NoFlashbackGoesByANameThatTheTableHasLost) {
    for (const char* later : {"alter table pets rename to old", "rename pets to old"}) {
        EXPECT_THAT(waysFor(accidentOf(Kind::Delete), {"ZOO", "PETS"}, later), ElementsAre(m_recover)) << later;
    }
}

TEST_F(OracleWays, TheRecycleBinHasOnlyWhatWasNotPurged) {
    for (const char* statement : {"drop table pets", "drop table zoo.purge /* purge */"}) {
        EXPECT_THAT(waysFor(accidentOf(Kind::Drop, statement)),
                    ElementsAre(R"(flashback table "ZOO"."PETS" to before drop;)", m_recover));
    }
    for (const char* statement : {"DROP TABLE pets cascade constraints PURGE", "drop user zoo cascade", ""}) {
        EXPECT_THAT(waysFor(accidentOf(Kind::Drop, statement)), ElementsAre(m_recover)) << statement;
    }
    const Accident binned = accidentOf(Kind::Drop, R"(drop table pets AS "BIN$a/b==$0")");
    EXPECT_THAT(waysFor(binned), ElementsAre(R"(flashback table "ZOO"."BIN$a/b==$0" to before drop;)", m_recover));
    EXPECT_THAT(waysFor(binned, {"ZOO", "PETS"}, R"(drop table "ZOO"."BIN$a/b==$0" purge)"), ElementsAre(m_recover));
}

TEST_F(OracleWays, NamesAreQuotedOrTheWayIsLeftOut) {
    const Accident truncate = accidentOf(Kind::Truncate);
    for (const TableName& name :
         {TableName{"UNKNOWN", "OBJ# 7"}, TableName{"ZOO", "A\"B"}, TableName{"A\nB", "PETS"}, TableName{"SYS", "T"}}) {
        EXPECT_THAT(waysFor(truncate, name), IsEmpty()) << name.display();
    }
    EXPECT_THAT(waysFor(truncate, {"", "pets"}), ElementsAre(StartsWith("recover table <owner>.\"pets\"\n")));
    EXPECT_THAT(waysFor(truncate, {"ZOO", "ABCDEFGHIJKLMNOPQRSÄÖÜ"}),
                ElementsAre(HasSubstr(R"(:"ABCDEFGHIJKLMNOPQRS_RECOVERED";)")));
}

TEST_F(OracleWays, RmanIsToldThePluggableDatabase) {
    Pets pets;
    const Mined mined(pets.db.finish());
    Dictionary dictionary;
    dictionary.add({.origin = {.container = ContainerId{3}, .containerName = "SALES"}});
    const auto in = [&](std::uint16_t container) {
        return describeWays(
            oracleWays(accidentOf(Kind::Delete), {"ZOO", "PETS"}, ContainerId{container}, mined.index(), dictionary));
    };
    EXPECT_THAT(in(3), HasSubstr("\n    recover table \"ZOO\".\"PETS\" of pluggable database \"SALES\"\n"));
    EXPECT_THAT(in(3), HasSubstr("SALES.\n    select * from "));
    EXPECT_THAT(in(4), HasSubstr(" of pluggable database <name>\n"));
    EXPECT_THAT(in(1), testing::Not(HasSubstr("pluggable")));
}

TEST_F(OracleWays, NoScnIsGivenThatIsNotTheDatabases) {
    const Imported rowNumbers(
        csv({{"OPERATION", "SQL_REDO"}, {"INSERT", R"(insert into "A"."T"("N") values ('a');)"}}));
    ASSERT_FALSE(rowNumbers.index().has(Capability::Scns));
    const auto ways = [&](const Accident& accident) {
        return textsOf(oracleWays(accident, {"A", "T"}, {}, rowNumbers.index(), {}));
    };
    EXPECT_THAT(ways(accidentOf(Kind::Delete)), IsEmpty());
    EXPECT_THAT(ways(accidentOf(Kind::Drop, "drop table t")), ElementsAre(StartsWith("flashback table")));

    Accident withoutStart = accidentOf(Kind::Truncate);
    withoutStart.untilScn.reset();
    EXPECT_THAT(waysFor(withoutStart), IsEmpty());
}

TEST_F(OracleWays, RowsAsOfAPointLeadToThatPoint) {
    for (const bool truncates : {false, true}) {
        Pets pets;
        pets.insertRows(1, 1);
        const Scn point = pets.db.markScn();
        pets.insertRows(2, 3);
        if (truncates) {
            pets.ann.executeDdl({"truncate table pets", synthetic::DdlCommand::TruncateTable, "ZOO", "PETS",
                                 pets.table.schema().objectId});
        }
        const Mined mined(pets.db.finish());
        const auto ways = textsOf(
            oracleWays(RowRecovery(mined.index(), mined.dictionary()).select({.table = "PETS", .asOf = point})));
        ASSERT_EQ(ways.size(), truncates ? 1U : 3U);
        EXPECT_THAT(ways.front(), HasSubstr(truncates ? "recover table" : concat("as of scn ", toString(point), ";")));
        EXPECT_THAT(ways.back(), HasSubstr(concat("until scn ", Digits(toNumber(point) + 1), "\n")));
    }
}

} // namespace
} // namespace redoscope::test
