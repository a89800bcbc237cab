#include "core/analysis/statistics/SupplementalAdvice.h"

#include "tests/support/Mined.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::SupplementalLogging;
using testing::ElementsAre;

SupplementalAdvice adviceOn(SupplementalLogging logging, const std::vector<std::string>& key = {"ID"}) {
    Pets pets({.supplementalLogging = logging}, key);
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"LEGS", 3}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    return adviseOnSupplementalLogging({mined.index(), mined.dictionary()}).at(0);
}

TEST(SupplementalAdvice, TellsEachLevelFromTheRedo) {
    const SupplementalAdvice off = adviceOn(SupplementalLogging::Off);
    EXPECT_EQ(off.level, LoggingLevel::Off);
    EXPECT_EQ(off.undoByKey, UndoByKey::No);
    EXPECT_THAT(off.fix, ElementsAre("ALTER DATABASE ADD SUPPLEMENTAL LOG DATA;",
                                     R"(ALTER TABLE "ZOO"."PETS" ADD SUPPLEMENTAL LOG DATA (PRIMARY KEY) COLUMNS;)"));

    const SupplementalAdvice minimal = adviceOn(SupplementalLogging::Minimal);
    EXPECT_EQ(minimal.level, LoggingLevel::Minimal);
    EXPECT_EQ(minimal.undoByKey, UndoByKey::No);
    EXPECT_THAT(minimal.fix, ElementsAre(off.fix.back()));

    for (const auto& [logging, level] : {std::pair(SupplementalLogging::PrimaryKey, LoggingLevel::Key),
                                         std::pair(SupplementalLogging::AllColumns, LoggingLevel::All)}) {
        const SupplementalAdvice advice = adviceOn(logging);
        EXPECT_EQ(advice.level, level);
        EXPECT_FALSE(advice.atLeast || advice.mixed);
        EXPECT_EQ(advice.undoByKey, UndoByKey::Yes);
        EXPECT_TRUE(advice.fix.empty());
    }
}

TEST(SupplementalAdvice, TheCostIsWhatTheVectorsGrowBy) {
    const SupplementalAdvice off = adviceOn(SupplementalLogging::Off);
    EXPECT_EQ(off.supplementalBytes, 0U);
    for (const auto logging :
         {SupplementalLogging::Minimal, SupplementalLogging::PrimaryKey, SupplementalLogging::AllColumns}) {
        const SupplementalAdvice advice = adviceOn(logging);
        // The table of field lengths is padded to four bytes.
        EXPECT_NEAR(static_cast<double>(advice.supplementalBytes),
                    static_cast<double>(advice.redoBytes - off.redoBytes), 2);
    }
}

TEST(SupplementalAdvice, ATableWithoutAKeyNeedsAllColumns) {
    EXPECT_THAT(adviceOn(SupplementalLogging::Minimal, {}).fix,
                ElementsAre(R"(ALTER TABLE "ZOO"."PETS" ADD SUPPLEMENTAL LOG DATA (ALL) COLUMNS;)"));
}

TEST(SupplementalAdvice, InsertsAloneShowOnlyAFloor) {
    Pets pets({.supplementalLogging = SupplementalLogging::AllColumns});
    pets.insertRows(1, 2);
    const Mined mined(pets.db.finish());
    const SupplementalAdvice advice = adviseOnSupplementalLogging({mined.index(), mined.dictionary()}).at(0);
    EXPECT_EQ(advice.level, LoggingLevel::Minimal);
    EXPECT_TRUE(advice.atLeast);
    EXPECT_EQ(advice.undoByKey, UndoByKey::NoUpdates);
    EXPECT_TRUE(advice.fix.empty());
}

} // namespace

} // namespace redoscope::test
