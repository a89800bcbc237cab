#include "core/analysis/history/DdlEffects.h"

#include <gtest/gtest.h>

#include <array>

namespace redoscope::test {
namespace {

std::string effectsAsText(std::string_view statement) {
    constexpr std::array kinds{"created", "dropped", "undropped", "truncated", "partition", "moved",
                               "renamed", "adds",    "removes",   "renames",   "identity",  "other"};
    std::string text;
    for (const DdlEffect& effect : effectsOfDdl(statement)) {
        text.append(text.empty() ? "" : ", ").append(kinds.at(static_cast<std::size_t>(effect.kind)));
        text.append(" ").append(effect.owner).append(".").append(effect.table);
        text.append(effect.column.empty() ? "" : ".").append(effect.column);
    }
    return text;
}

TEST(DdlEffects, AreReadFromTheTextAsPeopleTypeIt) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"/* nightly */ TRUNCATE\n\ttable app . \"Parts\" reuse storage;", "truncated APP.Parts"},
        {"drop table if exists t purge", "dropped .T"},
        {"drop user app cascade", "dropped APP."},
        {"create table if not exists a.t (id int identity(1,1))", "created A.T, identity A.T"},
        {"create table t (\"IDENTITY\" number, note char default 'move')", "created .T"},
        {"flashback table t to before drop", "undropped .T"},
        {"flashback table t to scn 5", "moved .T"},
        {"alter table t exchange partition p with table s.u including indexes", "partition .T, partition S.U"},
        {"alter table t truncate subpartition for (1, 2)", "partition .T"},
        {"alter table t split partition p at (5) into (partition a, partition b)", "moved .T"},
        {"alter table t shrink space -- drop partition", "moved .T"},
        {"alter table t add partition p values less than (9)", "other .T"},
        {"alter table t enable row movement", "other .T"},
        {"alter table t rename to u", "renamed .T"},
        {"alter table t rename column move to b", "renames .T.MOVE"},
        {"alter table t move including rows where id > 5", "moved .T, partition .T"},
        {"alter table t add (y number(5,2), move char(1), constraint c unique (y))", "adds .T.Y, adds .T.MOVE"},
        {"alter table t drop column x", "removes .T.X"},
        {"alter table t set unused (x, y)", "removes .T.X, removes .T.Y"},
        {"alter table t drop constraint c", "other .T"},
        {"alter table t drop unique (x)", "other .T"},
        {"alter table t drop unused columns", "other .T"},
        {"drop index t", ""},
        {"truncate", ""}};
    for (const auto& [statement, effects] : cases) {
        EXPECT_EQ(effectsAsText(statement), effects) << statement;
    }
}

} // namespace
} // namespace redoscope::test
