#include "core/analysis/filter/RecordWalk.h"
#include "core/analysis/inspect/JsonIndenter.h"
#include "core/analysis/inspect/LogExcerpt.h"
#include "core/base/TextBuilding.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace redoscope::test {
namespace {

/// Wherever an excerpt begins, it has the records that a scan of the whole log finds, and each byte leads to its own.
void expectExcerptsToAgreeWithAScan(const Catalogue& catalogue, std::uint32_t blocks) {
    std::set<RecordPosition> scanned;
    walkRecords(catalogue, {}, [&](const LogFile&, const Record& record, RedoTime) {
        scanned.insert(record.position());
        return true;
    });
    std::set<RecordPosition> seen;
    for (const LogFile& log : catalogue.logs()) {
        const ByteBuffer file = readStart(*log.source, log.source->size()).value();
        std::map<RecordPosition, std::size_t> bytesLeft;
        for (std::uint32_t first = 0; first < log.endBlock; first += blocks) {
            const LogExcerpt excerpt = readExcerpt(log, first, blocks, {}).value();
            const std::size_t start = std::size_t{first} * log.layout.blockSize;
            for (auto offset = start; offset < start + excerpt.blocks.size() * log.layout.blockSize; ++offset) {
                const auto [tree, place] = excerpt.placeOf(offset);
                ASSERT_TRUE(tree != nullptr && tree->bytes[place] == file[offset]) << offset;
                if (!tree->isBlock()) {
                    --bytesLeft.try_emplace(tree->position, tree->bytes.size()).first->second;
                }
            }
        }
        for (const auto& [position, left] : bytesLeft) {
            EXPECT_EQ(left, 0U) << position.block;
            seen.insert(position);
        }
    }
    EXPECT_FALSE(scanned.empty());
    EXPECT_TRUE(seen == scanned);
}

TEST(LogExcerpts, AgreeWithAScanInEveryLayout) {
    for (const synthetic::Layout& layout :
         {synthetic::Layout{}, synthetic::Layout{.byteOrder = ByteOrder::Big, .blockSize = 1024}}) {
        Pets pets({.layout = layout});
        pets.ann.insert(pets.table, {0, std::string(3900, 'x')});
        pets.insertRows(1, 10);
        expectExcerptsToAgreeWithAScan(catalogueOf(pets.db.finish().files), 1);
    }
}

TEST(LogExcerpts, AgreeWithAScanOfARealLog) {
    SKIP_WITHOUT_SHARED_FILES();
    expectExcerptsToAgreeWithAScan(Catalogue::open({sharedPath("real/oracle-23/arch1_16_1224959854.dbf")}), 3);
}

TEST(LogExcerpts, NameDamageAndACutBlock) {
    Pets pets;
    pets.insertRows(1, 10);
    std::vector<synthetic::LogFile> files = pets.db.finish().files;
    files.front().bytes.at(3 * 512 + 99) ^= 1U;
    files.front().bytes.resize(9 * 512 + 5);
    const LogExcerpt excerpt = readExcerpt(catalogueOf(files).logs().front(), 0, 32, {}).value();
    ASSERT_EQ(excerpt.blocks.size(), 10U);
    for (const FieldTree& block : excerpt.blocks) {
        EXPECT_EQ(block.nodes.back().role == FieldRole::Damaged,
                  block.position.block == 3 || block.position.block == 9);
    }
    EXPECT_TRUE(excerpt.blocks[3].nodes.back().value.english().starts_with("wrong checksum"));
    EXPECT_GT(excerpt.records.back().position.block, 3U);
}

std::optional<std::string> indented(std::string_view json) {
    std::string text;
    const bool isJson = indentJson(*memorySource("", toBuffer(asBytes(json))), [&](auto lines) { text += lines; });
    return isJson ? std::optional(text) : std::nullopt;
}

TEST(JsonIndenter, ChangesOnlyBlanks) {
    EXPECT_EQ(indented(R"( {"z" :[1.10,1E+400 ,{}],"a":"\\\" ,{", "z":[ ]} )"), R"({
  "z": [
    1.10,
    1E+400,
    {}
  ],
  "a": "\\\" ,{",
  "z": []
})");
    for (const char* other : {"", "12", "[1 2]", "[1,]", "{a:1}", "[1}", "[] x", "[\"open]", "{\"a\"}"}) {
        EXPECT_EQ(indented(other), std::nullopt) << other;
    }
    EXPECT_EQ(indented(std::string(5000, '[') + std::string(5000, ']')), std::nullopt);
}

TEST(JsonIndenter, KeepsEachTokenAsItIsSpelled) {
    // The long ones reach across the pieces in which the text is read.
    for (const std::string& token :
         {std::string(R"("\u00e9\u009b\/\ud800 \\u12 é")"), std::string("-0.10e-99999999999"), std::string("null"),
          std::string("true"), std::string(70'000, '9'), '"' + std::string(65'533, ',') + "\\u0041\""}) {
        EXPECT_EQ(indented(concat("[", token, ",", token, "]")), concat("[\n  ", token, ",\n  ", token, "\n]"));
    }
    EXPECT_EQ(indented(std::string_view("[]\0x", 4)), std::nullopt);
}

} // namespace
} // namespace redoscope::test
