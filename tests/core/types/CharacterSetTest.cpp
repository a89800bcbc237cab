#include "core/output/script/Literals.h"
#include "core/types/CharacterSets.h"
#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace redoscope::test {
namespace {

std::optional<std::string> converted(std::string_view set, std::string_view digits) {
    return toUtf8(hex(digits), characterSetNamed(set).value());
}

TEST(CharacterSet, ConvertsEachFamily) {
    EXPECT_EQ(converted("ZHS16GBK", "d6d0 41 80"), "中A€");
    EXPECT_EQ(converted("ZHS16CGB231280", "d6d0"), "中");
    EXPECT_EQ(converted("ZHT16MSWIN950", "a4a4 b35c"), "中許");
    EXPECT_EQ(converted("ZHT32EUC", "c4e3"), "中");
    EXPECT_EQ(converted("JA16SJIS", "82a0 955c b1"), "あ表ｱ");
    EXPECT_EQ(converted("JA16EUC", "a4a2 8eb1"), "あｱ");
    EXPECT_EQ(converted("KO16MSWIN949", "c7d1 8141"), "한갂");
    EXPECT_EQ(converted("KO16KSC5601", "c7d1"), "한");
    EXPECT_EQ(converted("CL8MSWIN1251", "c6"), "Ж");
    EXPECT_EQ(converted("CL8KOI8R", "f6"), "Ж");
    EXPECT_EQ(converted("we8mswin1252", "80"), "€");
    EXPECT_EQ(converted("WE8ISO8859P1", "80fc"), "\u0080ü");
}

TEST(CharacterSet, ConvertsTheOlderSingleByteSets) {
    for (const auto& [set, digits, text] :
         std::vector<std::array<std::string_view, 3>>{{"WE8DEC", "e9 a8 d7 dd f7 fd", "é¤ŒŸœÿ"},
                                                      {"US8PC437", "82 9b 1a", "é¢\x1a"},
                                                      {"WE8PC850", "9b d5", "øı"},
                                                      {"WE8PC858", "d5", "€"},
                                                      {"EE8PC852", "88", "ł"},
                                                      {"RU8PC855", "ea", "Ж"},
                                                      {"TR8PC857", "a7", "ğ"},
                                                      {"SE8ISO8859P3", "b1", "ħ"},
                                                      {"NEE8ISO8859P4", "e0", "ā"},
                                                      {"NE8ISO8859P10", "bf", "ŋ"},
                                                      {"CEL8ISO8859P14", "f0", "ŵ"},
                                                      {"WE8ROMAN8", "c5", "é"}}) {
        EXPECT_EQ(shown(decodeValue(hex(digits), {DataType::Varchar2, characterSetNamed(set).value()})), text) << set;
    }
    EXPECT_FALSE(converted("WE8DEC", "a4"));
}

TEST(CharacterSet, CharactersAboveTheBasicPlane) {
    EXPECT_EQ(converted("AL32UTF8", "f09f9880"), "😀");
    EXPECT_EQ(converted("UTF8", "41 eda0bdedb880 c3bc"), "A😀ü");
    EXPECT_EQ(converted("AL16UTF16", "d83dde00 0020"), "😀 ");
    EXPECT_EQ(converted("ZHS32GB18030", "9439fc36"), "😀");
}

TEST(CharacterSet, JapaneseCodesFollowOracle) {
    EXPECT_EQ(converted("JA16EUC", "a1c1 a1c2 a1dd"), "\u301c\u2016\u2212");
    EXPECT_EQ(converted("JA16EUCTILDE", "a1c1 a1c2 a1dd"), "\uff5e\u2016\u2212");
    EXPECT_EQ(converted("JA16SJIS", "8160"), "\u301c");
    EXPECT_EQ(converted("JA16SJISTILDE", "8160"), "\uff5e");
    // The same two bytes, but as the end of one character and the whole of the next.
    EXPECT_EQ(converted("JA16SJIS", "8181 60"), "＝`");
    EXPECT_EQ(converted("JA16SJIS", "82a0 1a 1c 7f 5c"), "あ\x1a\x1c\x7f\\");
}

TEST(CharacterSet, NothingIsEverReplaced) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"US7ASCII", "d6d0"},  {"AL32UTF8", "c3"},        {"AL32UTF8", "c080"},     {"AL32UTF8", "eda0bdedb880"},
        {"UTF8", "f09f9880"},  {"UTF8", "eda0bd"},        {"UTF8", "edb880eda0bd"}, {"AL16UTF16", "004100"},
        {"AL16UTF16", "d83d"}, {"AL16UTF16", "d83d0041"}, {"AL16UTF16", "de00"},    {"ZHS16GBK", "41d6"},
        {"ZHS16GBK", "d620"},  {"JA16EUC", "a441"},       {"AR8ISO8859P6", "a1"}};
    for (const auto& [set, digits] : cases) {
        EXPECT_FALSE(converted(set, digits)) << set << ' ' << digits;
    }
    EXPECT_EQ(converted("ZHS16GBK", "d6d0"), "中") << "a failure must leave nothing behind in the converter";
}

TEST(CharacterSet, EverySetThatWeListHasItsConverter) {
    int supported = 0;
    for (std::uint16_t id = 1; id <= 2000; ++id) {
        supported += isSupported(CharacterSetId{id}) ? 1 : 0;
    }
    EXPECT_EQ(supported, 52);
    EXPECT_FALSE(characterSetNamed("WE8EBCDIC37"));
}

TEST(CharacterSet, FaultsTellBadTextFromAnUnknownSet) {
    ColumnType type{DataType::Varchar2, CharacterSetId::Al32Utf8};
    EXPECT_EQ(shown(decodeValue(hex("c3bc00"), type)), std::string("ü\0", 3));
    EXPECT_EQ(decodeValue(hex("fc"), type).fault, ValueFault::InvalidText);
    type.characterSet = CharacterSetId{5};
    EXPECT_EQ(decodeValue(hex("41"), type).fault, ValueFault::UnknownCharacterSet);
}

TEST(CharacterSet, TextThatWouldComeBackAsOtherBytesKeepsItsOwn) {
    const auto literal = [](std::string_view set, std::string_view digits) {
        const ColumnType type{DataType::Varchar2, characterSetNamed(set).value()};
        return safeLiteral(decodeValue(hex(digits), type), type, {}).value().expression;
    };
    EXPECT_EQ(literal("JA16SJIS", "41ed40"), "UTL_RAW.CAST_TO_VARCHAR2(HEXTORAW('41ed40'))");
    EXPECT_EQ(literal("ZHT16MSWIN950", "a2cc"), "UTL_RAW.CAST_TO_VARCHAR2(HEXTORAW('a2cc'))");
    EXPECT_EQ(decodeValue(hex("fa5c 8160 b1"), {DataType::Varchar2, *characterSetNamed("JA16SJIS")}).text, "纊\u301cｱ");
    EXPECT_EQ(decodeValue(hex("9439fc36"), {DataType::Varchar2, *characterSetNamed("ZHS32GB18030")}).text, "😀");
    EXPECT_NE(parseCharacterSet("WE8EBCDIC37", CharacterSetRole::Database).error().english().find("exact bytes"),
              std::string::npos);
}

TEST(CharacterSet, NoneIsGuessed) {
    const ColumnType text{DataType::Varchar2};
    EXPECT_EQ(shown(decodeValue(hex("4142"), text)), "AB");
    EXPECT_EQ(decodeValue(hex("c3bc"), text).fault, ValueFault::CharacterSetNotNamed);
    for (const char* digits : {"00410042", "4101", "414243", "4e2d"}) {
        EXPECT_EQ(decodeValue(hex(digits), {.dataType = DataType::Varchar2, .national = true}).fault,
                  ValueFault::NationalSetNotNamed);
    }
}

TEST(CharacterSet, ThreadsDoNotDisturbEachOther) {
    std::atomic<int> wrong = 0;
    {
        std::vector<std::jthread> threads(4);
        for (auto& thread : threads) {
            thread = std::jthread([&] {
                for (int i = 0; i < 2000; ++i) {
                    wrong += converted("ZHS16GBK", "d6") || converted("ZHS16GBK", "d6d0cec4") != "中文" ? 1 : 0;
                }
            });
        }
    }
    EXPECT_EQ(wrong, 0);
}

} // namespace
} // namespace redoscope::test
