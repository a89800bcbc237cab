#include "core/base/Message.h"

#include <gtest/gtest.h>

namespace redoscope {
namespace {

/// Shows what it is asked: the id in brackets, and then the count.
std::string bracketed(const std::string& id, std::optional<std::uint64_t> count) {
    return '[' + id + ']' + (count ? std::to_string(*count) : "");
}

TEST(Message, TakesTheEnglishFormThatFitsEachCount) {
    const auto text = [](int changes, int tables) {
        return msgN("{0} {0|change is|changes are} in {1} {1|table|tables}", changes, tables).english();
    };
    EXPECT_EQ(text(1, 2), "1 change is in 2 tables");
    EXPECT_EQ(text(0, 1), "0 changes are in 1 table");
    EXPECT_EQ(text(21, 11), "21 changes are in 11 tables");
}

TEST(Message, TranslatesIdsAtAnyDepthButNoVerbatimText) {
    const std::string name = "the end";
    const Message inner = msg("expected {0}, found {1}", name, msg("the end"));
    EXPECT_EQ(msg("in {0}: {1}", std::string("{1}"), inner).translated(bracketed),
              "[in {1}: [expected the end, found [the end]]]");
}

TEST(Message, GivesATranslationTheCountOfItsFirstPlural) {
    EXPECT_EQ(msgN("SCN {0}: {1} {1|row|rows}", 7, 5'000'000'012).translated(bracketed),
              "[SCN 7: 5000000012 rows]5000000012");
}

TEST(Message, KeepsBracesThatAreNoPlaceholder) {
    EXPECT_EQ(msg("{} {a} {1} {{0}} {", 5).english(), "{} {a} {1} {5} {");
}

TEST(Message, JoinsThePartsThatAreNotEmpty) {
    EXPECT_EQ(joinMessages({"", msg("first"), {}, "second"}, "; ").translated(bracketed), "[first]; second");
    EXPECT_TRUE(joinMessages({"", {}}, "; ").empty());
}

TEST(Message, SurvivesBeingThrown) {
    const Message message = msg("no table {0}", std::string("T"));
    EXPECT_EQ(messageOf(MessageError(message)), message);
    EXPECT_STREQ(MessageError(message).what(), "no table T");
    EXPECT_EQ(messageOf(std::runtime_error("no table T")).kind(), Message::Kind::Verbatim);
}

} // namespace
} // namespace redoscope
