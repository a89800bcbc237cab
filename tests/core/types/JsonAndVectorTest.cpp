#include "core/types/Oson.h"
#include "core/types/VectorImage.h"
#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

constexpr std::string_view refused = "<refused>";

std::string json(std::string_view image) {
    const auto document = decodeOson(hex(image));
    return document ? document->text : std::string(refused);
}

std::string scalar(std::string_view tree) {
    return json(fmt::format("ff4a5a01 0010 {:04x} {}", hex(tree).size(), tree));
}

/// A document with the names a and b.
std::string document(std::string_view tree, std::string_view flags = "2106") {
    return json(
        fmt::format("ff4a5a01 {} 02 0004 {:04x} 0000 2ce5 00000002 01610162 {}", flags, hex(tree).size(), tree));
}

std::string vector(std::string_view image) {
    const auto value = decodeVector(hex(image));
    return value ? value->text : std::string(refused);
}

TEST(Oson, StandardScalars) {
    EXPECT_EQ(scalar("30"), "null");
    EXPECT_EQ(scalar("31"), "true");
    EXPECT_EQ(scalar("32"), "false");
    EXPECT_EQ(scalar("00"), R"("")");
    EXPECT_EQ(scalar("06 225c0a01c3bc"), R"("\"\\\n\u0001ü")");
    EXPECT_EQ(scalar("08 080c1f41 5c62 0042"), R"("\u0008\u000c\u001fA\\b\u0000B")");
    for (const char* tree : {"33 01 61", "37 0001 61", "38 00000001 61"}) {
        EXPECT_EQ(scalar(tree), R"("a")") << tree;
    }
    for (const char* tree : {"21 c033", "61 c033", "42 c033", "52 c033", "34 02 c033"}) {
        EXPECT_EQ(scalar(tree), "0.5") << tree;
    }
}

TEST(Oson, ScalarsOfOracleTypes) {
    EXPECT_EQ(scalar("36 bff8000000000000"), "1.5");
    EXPECT_EQ(scalar("7f ff800000"), R"("Inf")");
    EXPECT_EQ(scalar("3c 787e0307022d26"), R"("2026-03-07 01:44:37")");
    EXPECT_EQ(scalar("39 787c090508260533300cb8"), R"("2024-09-05 07:37:04.858787000")");
    EXPECT_EQ(scalar("7c 787c0101071f0100000000195a"), R"("2024-01-01 12:00:00.000000000 +05:30")");
    EXPECT_EQ(scalar("3d 800007e546"), R"("+2021-10")");
    EXPECT_EQ(scalar("3e 800000053c3c4680000000"), R"("+5 00:00:10.000000000")");
    EXPECT_EQ(scalar("3a 0002 beef"), R"("beef")");
    EXPECT_EQ(scalar("7b01 0000000b db0000000400000002 01ff"), "[1,-1]");
}

TEST(Oson, Containers) {
    EXPECT_EQ(document("84 02 0102 0008 000e  c0 02 000f 0010  31 32 30"), R"({"a":[false,null],"b":true})");
    EXPECT_EQ(document("c0 02 0006 0008  84 00  c0 00"), "[{},[]]");
    EXPECT_EQ(document("e8 0001 00000007 31"), "[true]") << "wide count and offsets";
    EXPECT_EQ(document("c0 01 0004  c0 01 0004 31", "2107"), "[[true]]") << "relative offsets";
    EXPECT_EQ(document("c0 02 0006 000b  84 01 02 0010  9c 0006 0011  31 32"), R"([{"b":true},{"b":false}])")
        << "borrowed names";
}

TEST(Oson, NamesLongerThan255Bytes) {
    EXPECT_EQ(json("ff4a5a03 2106 00 0000 0100 00000001 00000102 0006 0000 abcd 0000 0100" + repeated("6e", 256) +
                   "84 01 01 0005 31"),
              "{\"" + repeated("n", 256) + "\":true}");
}

TEST(Oson, DamageIsRefused) {
    for (const char* tree : {"35", "02 61", "01 ff", "21 c100", "84 01 03 0005 31", "84 01 00 0005 31", "c0 01 0009",
                             "d0 ffffffff", "dc 0000", "c0 01 0000"}) {
        EXPECT_EQ(document(tree), refused) << tree;
    }
    EXPECT_EQ(json("ff4a5a01 0010 0001 31 00"), refused);
    EXPECT_EQ(json("ff4a5a02 0010 0001 31"), refused);
}

TEST(Oson, SharedNodesCannotBlowUpTheOutput) {
    std::string tree;
    for (int level = 1; level <= 60; ++level) {
        tree += fmt::format("c0 02 {0:04x} {0:04x}", level * 6);
    }
    EXPECT_EQ(document(tree + "30"), refused);
}

TEST(Vector, DenseAndSparse) {
    EXPECT_EQ(vector("db 00 0012 04 00000005 c0528a5df5cacd27 0a141e2832"), "[10,20,30,40,50]");
    EXPECT_EQ(vector("db 00 0000 02 00000002 bfc00000 407fffff"), "[1.5,-1]");
    EXPECT_EQ(vector("db 01 0010 05 00000010 8000000000000000 07ff"), "[7,255]");
    EXPECT_EQ(vector("db 02 0020 03 0000000a 0001 00000007 bff8000000000000"), "[10,[7],[1.5]]");
}

TEST(Vector, DamageIsRefused) {
    for (const char* image : {"db 00 0000 04 00000002 01", "db 00 0000 04 00000001 0102", "db 00 0000 06 00000001 01",
                              "db 03 0000 04 00000001 01", "db 01 0000 05 00000009 01", "db 00 0000 03 ffffffff",
                              "db 02 0020 04 00000002 0001 00000002 01"}) {
        EXPECT_EQ(vector(image), refused) << image;
    }
}

} // namespace
} // namespace redoscope::test
