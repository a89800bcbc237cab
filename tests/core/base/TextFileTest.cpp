#include "core/base/io/TextFile.h"

#include "core/dictionary/loader/DictionaryLoader.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/core/model/import/Imported.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Process.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class TextFiles : public testing::Test {
protected:
    /// The text, or the message.
    std::string read(std::string_view bytes, const std::string& encoding = {}) const {
        const auto text = readTextFile(folder.write("t", bytes), {encoding, &problems::unknownEncoding});
        return text ? *text : text.error().message();
    }

    LoadedDictionary load(std::string_view bytes, const std::string& encoding = {}) const {
        return loadDictionary({folder.write("d", bytes)}, {.encoding = encoding});
    }

    void shell(const std::string& commands) const {
        const ProcessResult result = runProcess({"sh", "-ec", "cd \"$0\"; " + commands, folder.path()});
        ASSERT_EQ(result.status, 0) << result.errors;
    }

    static std::string exportOf(const std::string& name) {
        return "SCN,XID,SQL_REDO\n1,1.1.1,insert into \"A\".\"T\"(\"C\") values ('" + name + "');\n2,1.1.1,commit;\n";
    }

    static std::string sheetOf(const std::string& column) {
        return "OWNER,TABLE_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID\nA,U,7," + column + ",DATE,1\n";
    }

    TemporaryFolder folder;
};

TEST_F(TextFiles, TheGivenEncodingIsUsedEvenWhereUtf8WouldFit) {
    EXPECT_EQ(read("\xD0\xA1\xC2\xB7"), "С·");
    EXPECT_EQ(read("\xD0\xA1\xC2\xB7", "GB18030"), "小路");
}

TEST_F(TextFiles, AMarkDecidesAndIsNeverReadAsLetters) {
    EXPECT_EQ(read(inUtf16("a\r\nb", false)), "a\nb");
    EXPECT_EQ(read(std::string("\xFF\xFE\0\0z\0\0\0", 8)), "z");
    for (const char* encoding : {"UTF-16", "utf-16le"}) {
        EXPECT_EQ(read(inUtf16("abc", true), encoding), "abc");
    }
    EXPECT_EQ(read("\xEF\xBB\xBFé", "utf8"), "é");
    EXPECT_THAT(read("\xEF\xBB\xBFé", "windows-1252"), HasSubstr("mark of UTF-8, but --encoding says windows-1252"));
}

TEST_F(TextFiles, BytesThatDoNotConvertNameTheirLine) {
    const auto namesLine = [](const std::string& line) { return AllOf(HasSubstr(line), HasSubstr("--encoding")); };
    EXPECT_THAT(read(std::string(300'000, '\n') + "\xFF"), namesLine("line 300001: the text is not UTF-8"));
    EXPECT_THAT(read("a\rb\r\xC3"), namesLine("line 3"));
    EXPECT_THAT(read("a\n\x81\n", "Shift_JIS"), namesLine("line 2: the text is not Shift_JIS"));
    EXPECT_THAT(read(inUtf16("a\n", true) + std::string("\0\xD8z\0", 4)), namesLine("line 2"));
    EXPECT_THAT(read(exportOf("x"), "UTF-16LE"), namesLine("line 1"));
}

TEST_F(TextFiles, LettersAndLineEndsSurviveTheEdgesOfPieces) {
    for (const std::string lead : {"", "a", "ab", "abc", "abcd", "abcde"}) {
        std::string bytes = lead;
        std::string expected = lead;
        for (int line = 0; line < 50'000; ++line) {
            bytes += "🏙\r\n";
            expected += "🏙\n";
        }
        std::string text;
        int count = 0;
        TextPieces pieces(folder.write("t", bytes), {"", &problems::unknownEncoding});
        for (auto piece = pieces.next().value(); !piece.empty(); piece = pieces.next().value(), ++count) {
            ASSERT_TRUE(piece.ends_with('\n'));
            text += piece;
        }
        EXPECT_GT(count, 1);
        EXPECT_TRUE(text == expected) << lead;
    }
}

TEST_F(TextFiles, Utf16WithoutAMarkHasToBeNamed) {
    for (const bool little : {true, false}) {
        const std::string wide = inUtf16(exportOf("Ann"), little).substr(2);
        const std::string right = little ? "UTF-16LE" : "UTF-16BE";
        for (const std::string wrong : {"", "windows-1252", little ? "UTF-16BE" : "UTF-16LE"}) {
            EXPECT_THAT(Imported(wide, {.encoding = wrong}).faults(), ElementsAre(HasSubstr("--encoding UTF-16LE")));
        }
        EXPECT_THAT(Imported(wide, {.encoding = right}).lines(), ElementsAre("INSERT T C=Ann"));
        for (const std::string& text : {sheetOf("B"), sampleText("saved-v1.txt"), sampleText("flat-file.ora")}) {
            EXPECT_EQ(problemsOf(load(inUtf16(text, little).substr(2))), "text-encoding@d:1");
            EXPECT_EQ(problemsOf(load(inUtf16(text, little).substr(2), right)), "");
        }
    }
}

TEST_F(TextFiles, DictionariesTakeTheEncodingUnlessTheyHaveTheirOwn) {
    EXPECT_EQ(problemsOf(load(sheetOf("\xC8\xCC\xDF"))), "dictionary-not-utf8@d:2");
    EXPECT_EQ(outline(load(sheetOf("\xC8\xCC\xDF"), "windows-1251"), 7), "A.U: 1 ИМЯ DATE");

    const std::string own = replaced(savedText(load(sheetOf("XX")).dictionary), "XX", "ИМЯ");
    const std::string flat = replaced(sampleText("flat-file.ora"), "O''HARA, (1)", "\xC8");
    for (const char* other : {"windows-1251", "UTF-16LE"}) {
        EXPECT_EQ(outline(load(own, other), 7), "A.U: 1 ИМЯ DATE");
        EXPECT_EQ(outline(load(flat, other), 510), "SHOP.È: 1 ID NUMBER");
    }
}

TEST_F(TextFiles, AnExportAndADictionaryCanDiffer) {
    const std::string mined = folder.write("mined.csv", exportOf("\xD5\xC5"));
    const std::string names = folder.write("names.csv", "\xEF\xBB\xBF" + sheetOf("B"));
    const ProcessResult both = runCli({"changes", mined, "--dictionary", names, "--dictionary-encoding", "UTF-8",
                                       "--encoding", "GB18030", "--format", "jsonl"});
    EXPECT_EQ(both.status, 0) << both.errors;
    EXPECT_THAT(both.output, HasSubstr("张"));
    EXPECT_THAT(
        runCli({"dictionary", "--columns", folder.write("d", sheetOf("\xC8\xCC\xDF")), "--encoding", "cp1251"}).output,
        HasSubstr("ИМЯ"));
}

TEST_F(TextFiles, ATableWhoseNameLostLettersStaysUnnamed) {
    const auto loaded = load(sheetOf("GR\uFFFDSSE") + "A,V,8,B,DATE,1\n");
    EXPECT_EQ(problemsOf(loaded), "name-lost-letters@d");
    EXPECT_EQ(outline(loaded, 7), "unknown");
    EXPECT_EQ(outline(loaded, 8), "A.V: 1 B DATE");
}

TEST_F(TextFiles, PackedFilesOpenLikePlainOnes) {
    folder.write("e", exportOf("Ann"));
    folder.write("n", sheetOf("B"));
    shell("for f in e n; do gzip -k $f; zstd -q $f; zip -q $f.zip $f; tar czf $f.tgz $f; done; zip -q two.zip e n");
    for (const std::string ending : {".gz", ".zst", ".zip", ".tgz"}) {
        EXPECT_THAT(Imported(readFile(folder.path("e" + ending))).lines(), ElementsAre("INSERT T C=Ann")) << ending;
        EXPECT_EQ(outline(loadDictionary({folder.path("n" + ending)}), 7), "A.U: 1 B DATE") << ending;
    }
    EXPECT_THAT(read(readFile(folder.path("two.zip"))), HasSubstr("holds several files"));
    const std::string packed = readFile(folder.path("e.gz"));
    EXPECT_THAT(read(packed.substr(0, packed.size() - 4)), HasSubstr("unpacking fails"));
}

TEST_F(TextFiles, ABundleCanHoldBothHalvesOfADictionary) {
    folder.write("objects.csv", sampleText("objects.csv"));
    folder.write("columns.csv", sampleText("columns.csv"));
    shell("echo hello > readme; zip -q names.zip readme *.csv; rm *.csv");
    const auto loaded = loadDictionary({folder.path("names.zip")});
    EXPECT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(outline(loaded, 73021), "SHOP.LINES: 1 ID NUMBER, 2 ITEM VARCHAR2(30)");
}

} // namespace
} // namespace redoscope::test
