#include "core/analysis/inspect/ByteSearch.h"

#include "core/analysis/inspect/StoredForms.h"
#include "core/redo/log/LogLayout.h"
#include "core/types/CharacterSets.h"
#include "core/types/Numbers.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace redoscope::test {
namespace {

constexpr std::uint32_t searchedBlockSize = 512;
constexpr std::uint64_t megabyte = 1U << 20;

/// Writes as a record would lie there, around the block headers.
ByteMatch plant(ByteBuffer& log, std::uint64_t offset, std::string_view text) {
    ByteMatch place{offset, offset};
    for (const char letter : text) {
        place.end += place.end % searchedBlockSize == 0 ? blockHeaderSize : 0;
        log.at(place.end++) = static_cast<std::uint8_t>(letter);
    }
    return place;
}

std::optional<ByteMatch> find(const ByteSource& source, std::string_view text, ByteSearch search) {
    search.pattern = toBuffer(asBytes(text));
    return findBytes(source, search).value();
}

TEST(ByteSearch, FindsTextWhereverABlockHeaderOrAStepCutsIt) {
    for (std::uint64_t before = 1; before <= 7; ++before) {
        ByteBuffer log(2 * megabyte);
        const ByteMatch planted = plant(log, megabyte - before, "needle");
        const auto source = memorySource("log", log);
        for (const bool backward : {false, true}) {
            EXPECT_EQ(
                find(*source, "needle", {.end = log.size(), .backward = backward, .blockSize = searchedBlockSize}),
                planted);
        }
        EXPECT_EQ(find(*source, "needle", {.end = log.size()}).has_value(), before >= 6);
    }
}

TEST(ByteSearch, FindsAPatternThatSpansSeveralBlocks) {
    ByteBuffer log(2 * megabyte);
    const std::string text = std::string(2000, 'a') + 'z';
    const ByteMatch planted = plant(log, megabyte - 1, text);
    EXPECT_EQ(find(*memorySource("log", log), text, {.end = log.size(), .blockSize = searchedBlockSize}), planted);
}

TEST(ByteSearch, VisitsCutAndWholeMatchesAndThoseInHeadersInOrder) {
    ByteBuffer log(8192);
    const std::vector<ByteMatch> planted{plant(log, 100, "abc"),  plant(log, 1535, "abc"), plant(log, 2050, "abc"),
                                         plant(log, 2558, "abc"), plant(log, 2600, "abc"), plant(log, 8189, "abc")};
    const auto source = memorySource("log", log);
    std::vector<ByteMatch> found;
    ByteSearch search{.end = log.size(), .blockSize = searchedBlockSize};
    while (const auto match = find(*source, "abc", search)) {
        found.push_back(*match);
        search.first = match->offset + 1;
    }
    EXPECT_EQ(found, planted);

    found.clear();
    search = {.end = log.size(), .backward = true, .blockSize = searchedBlockSize};
    while (const auto match = find(*source, "abc", search)) {
        found.insert(found.begin(), *match);
        search.end = match->offset;
    }
    EXPECT_EQ(found, planted);
}

TEST(ByteSearch, StopsWhenAsked) {
    ByteBuffer log(3 * megabyte);
    log.back() = 1;
    std::stop_source stop;
    std::vector<std::uint64_t> progress;
    const auto found = findBytes(*memorySource("log", log), {.pattern = {1}, .end = log.size()}, stop.get_token(),
                                 [&](std::uint64_t done) {
                                     progress.push_back(done);
                                     stop.request_stop();
                                 });
    EXPECT_EQ(found.value(), std::nullopt);
    EXPECT_EQ(progress, std::vector{megabyte});
}

TEST(ByteSearch, NumbersAreAsOracleStoresThem) {
    EXPECT_EQ(storedNumber("1"), hex("c102"));
    EXPECT_EQ(storedNumber("12345678"), hex("c40d23394f"));
    EXPECT_EQ(storedNumber("-1"), hex("3e6466"));
    EXPECT_EQ(storedNumber("-0.00"), hex("80"));
    EXPECT_EQ(storedNumber(" +01.50e+2 "), storedNumber("150"));
    const std::vector<std::string> numbers{"0.5",
                                           "0.05",
                                           "-0.005",
                                           "100",
                                           "-123.45",
                                           "1000000",
                                           '-' + std::string(40, '7'),
                                           '9' + std::string(125, '0'),
                                           "0." + std::string(129, '0') + '1'};
    for (const std::string& number : numbers) {
        EXPECT_EQ(decodeNumber(storedNumber(number).value()), number);
    }
    for (const char* wrong :
         {"", "-", ".", "1.2.3", "1e", "x", "1,5", "1e126", "1e-131", "12345678901234567890123456789012345678901"}) {
        EXPECT_EQ(storedNumber(wrong), std::nullopt) << wrong;
    }
}

TEST(ByteSearch, TextIsInTheCharacterSetOfTheDatabase) {
    const auto stored = [](std::string_view text, std::string_view set) {
        return storedText(text, characterSetNamed(set).value());
    };
    EXPECT_EQ(stored("é€", "AL32UTF8"), hex("c3a9 e282ac"));
    EXPECT_EQ(stored("aé€", "WE8MSWIN1252"), hex("61 e9 80"));
    EXPECT_EQ(stored("中", "ZHS16GBK"), hex("d6d0"));
    EXPECT_EQ(stored("ä", "ZHS32GB18030"), hex("81308a31"));
    EXPECT_EQ(stored("\u301c", "JA16SJIS"), hex("8160"));
    EXPECT_EQ(stored("a😀", "AL16UTF16"), hex("0061 d83d de00"));
    EXPECT_EQ(stored("😀", "UTF8"), hex("eda0bd edb880"));
    EXPECT_EQ(stored("€", "WE8ISO8859P1"), std::nullopt);
}

} // namespace
} // namespace redoscope::test
