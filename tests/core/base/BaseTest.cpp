#include "core/base/Identifiers.h"
#include "core/base/Problem.h"
#include "core/base/RedoTime.h"
#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/base/os/File.h"
#include "core/base/os/Shortage.h"
#include "core/types/TimeLiteral.h"

#include <gtest/gtest.h>

namespace redoscope {
namespace {

TEST(Identifiers, XidIsReadInEverySpelling) {
    const Xid xid{10, 12, 572};
    EXPECT_EQ(toString(xid), "10.12.572");
    for (const char* text : {"10.12.572", "0x000a.00c.0000023c", "0A000C003C020000"}) {
        EXPECT_EQ(parseXid(text), xid) << text;
    }
    for (const char* text : {"", "10.12", "10.12.x", "70000.1.1", "0A000C003C02"}) {
        EXPECT_FALSE(parseXid(text)) << text;
    }
}

TEST(Identifiers, RowIdAndRbaRoundTrip) {
    const RowId rowId{DataObjectId{82294}, {Dba{0x010154F7}, 0}};
    EXPECT_EQ(toString(rowId), "AAAUF2AAEAAAVT3AAA");
    EXPECT_EQ(parseRowId("AAAUF2AAEAAAVT3AAA"), rowId);
    EXPECT_FALSE(parseRowId("AAAUF2///AAAVT3AAA"));
    EXPECT_EQ(toString(Rba{15, 580, 360}), "0x00000f.00000244.0168");
    EXPECT_EQ(parseRba(" 0x00000f.00000244.0168 "), (Rba{15, 580, 360}));
}

TEST(RedoTime, IsPrintedAndParsed) {
    EXPECT_EQ(toString(RedoTime{0x49261286}), "2026-03-07T01:44:38");
    EXPECT_EQ(parseRedoTime("2026-03-07 01:44:38"), RedoTime{0x49261286});
    EXPECT_EQ(toString(*parseRedoTime("2026-03-07", MissingParts::Latest)), "2026-03-07T23:59:59");
    for (const char* text : {"2026-02-30", "07/03/2026", "1987-12-31", "2026-03-07 24:00", "2026-03-07 1"}) {
        EXPECT_FALSE(parseRedoTime(text)) << text;
    }
}

TEST(RedoTime, DurationsFollowTheCalendar) {
    const RedoTime before = *parseRedoTime("2026-02-28 23:59:59");
    const RedoTime after = *parseRedoTime("2026-03-01 00:00:00");
    EXPECT_EQ(wallClockSeconds(after) - wallClockSeconds(before), 1);
    EXPECT_EQ(fromWallClockSeconds(wallClockSeconds(before) + 1), after);
}

TEST(Text, PrintableDefusesControlsAndBadBytes) {
    EXPECT_EQ(printable("a\x1b[2J\nb\xff \xc3\xa9\xc2\x9b"), "a\\x1b[2J\\nb\\xff \xc3\xa9\\u009b");
}

TEST(Text, Utf8IsCheckedStrictly) {
    EXPECT_TRUE(isValidUtf8("\xf0\x9f\x98\x80"));
    for (const char* text : {"\xc0\x80", "\xed\xa0\xbd", "\xe4\xb8", "\x80"}) {
        EXPECT_FALSE(isValidUtf8(text));
    }
}

TEST(SystemErrors, CommonOnesAreIdsWithTheSystemsWording) {
    int ids = 0;
    for (int number = 1; number < 140; ++number) {
        const std::error_code error(number, std::generic_category());
        EXPECT_EQ(os::describe(error).english(), error.message());
        ids += os::describe(error).kind() == Message::Kind::Id ? 1 : 0;
    }
    EXPECT_EQ(ids, 13);
    EXPECT_TRUE(openFile("no-such-file.arc").error().arguments.at(0).is(msg("No such file or directory")));
    EXPECT_TRUE(os::describe(std::bad_alloc()).is(msg("out of memory")));
}

TEST(Problem, MessageNamesFilePlaceAndCause) {
    static constexpr ProblemKind kind{"example", Severity::Warning, msg("found {1}, expected {0}")};
    const Problem problem{.kind = &kind, .file = "a.arc", .arguments = {"{1}", "2"}, .block = 7};
    EXPECT_EQ(problem.message(), "a.arc, block 7: found 2, expected {1}");
}

} // namespace
} // namespace redoscope
