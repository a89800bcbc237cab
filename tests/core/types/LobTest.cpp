#include "core/types/LobLocator.h"
#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>
#include <zlib.h>

namespace redoscope::test {
namespace {

using Storage = LobLocator::Storage;
using Compression = LobLocator::Compression;

constexpr std::string_view basicBlobHeader = "0070 0001 01 0c 00 00 0001 00000001000000000042";
constexpr std::string_view outOfRowBlob = "0070 0001 01 08 00 00 0001 00000001000000106100";
constexpr std::string_view compressedInline =
    "0030 40 d2 80 0004 0023 3180041c 11 00 0bb8 01 001c 789cedc1210100000002a07106ff3ff28601480100807703c97f4032";

ByteBuffer locatorWith(std::string_view inode, std::string_view header = blobHeader) {
    return hex(std::string(header).append(inode));
}

/// Its view of inline data must not be used.
LobLocator parsed(std::string_view inode, std::string_view header = blobHeader) {
    return parseLobLocator(locatorWith(inode, header)).value();
}

std::string extentsOf(const LobLocator& locator) {
    std::string text;
    for (const LobExtent& extent : locator.extents) {
        text += fmt::format("{:08x}+{} ", toNumber(extent.first), extent.blocks);
    }
    return text;
}

std::string deflated(std::string_view text) {
    uLongf size = compressBound(text.size());
    ByteBuffer stream(size);
    compress(stream.data(), &size, asBytes(text).data(), text.size());
    return toHex(Bytes(stream).first(size));
}

std::string unitOf(const std::vector<std::string>& pieces) {
    std::string directory;
    std::string streams;
    std::size_t length = 0;
    for (const std::string& piece : pieces) {
        directory += fmt::format("{:08x}{:08x}", piece.size(), deflated(piece).size() / 2);
        streams += deflated(piece);
        length += piece.size();
    }
    const std::size_t firstPiece = 29 + directory.size() / 2;
    return fmt::format("deadbeef01{:016x}{:016x}{:04x}{:04x}00000000{}{}", length, firstPiece + streams.size() / 2,
                       pieces.size(), firstPiece, directory, streams);
}

TEST(BasicFile, InlineAndEmpty) {
    EXPECT_EQ(decoded("BLOB", "0070 0001 01 0c 00 00 0001 0000000100002fdafeb1 0010 09 00 00000000 0000 000000000000"),
              "");
    EXPECT_EQ(decoded("CLOB", "0070 0001 02 0c 80 00 0002 00000001000000106101 00d8 09 00 00000000 00c8 000000000001" +
                                  repeated("0045", 100)),
              repeated("E", 100));
}

TEST(BasicFile, OutOfRowAndBlockList) {
    const LobLocator outOfRow = parsed("", outOfRowBlob);
    EXPECT_EQ(outOfRow.storage, Storage::IndexOnly);
    EXPECT_EQ(toHex(outOfRow.id), "00000001000000106100");
    EXPECT_EQ(decoded("BLOB", outOfRowBlob), shown(ValueFault::LobNotLogged));

    const LobLocator listed =
        parsed("001c 05 00 00000001 0064 000000000001 01000010 01000020 00000000", basicBlobHeader);
    EXPECT_EQ(listed.storage, Storage::Blocks);
    EXPECT_EQ(listed.fullPages, 1U);
    EXPECT_EQ(listed.lastPageBytes, 100);
    EXPECT_EQ(extentsOf(listed), "01000010+1 01000020+1 ");
    EXPECT_FALSE(
        parseLobLocator(locatorWith("0018 05 00 00000001 0064 000000000001 00000000 01000020", basicBlobHeader)));
}

TEST(SecureFile, InlineAndEmpty) {
    const auto blob = [](const std::string& inode) {
        return shown(decodeValue(locatorWith(inode), typeNamed("BLOB")));
    };
    EXPECT_EQ(blob("000a 48 90 0004 00 00 00 00"), "");
    EXPECT_EQ(blob("000a 40 90 0004 20 00 00 00"), "");
    EXPECT_EQ(blob("0026 48 90 0020 00 00 1c 01" + repeated("ab", 28)), repeated("ab", 28));
    EXPECT_EQ(blob("01ff 48 90 01f9 01 00 01f4 01" + repeated("cd", 500)), repeated("cd", 500));
    EXPECT_EQ(blob("000e 48 92 0001 0005 01 00 00 01 01 ef"), "ef") << "compression is on, but this value is plain";
    EXPECT_EQ(blob(std::string(compressedInline)).size(), 6000U);
}

TEST(SecureFile, Extents) {
    const LobLocator one = parsed("0013 40 90 000d 22 00 024dd7 01 00 02 01c0069e 13");
    EXPECT_TRUE(one.secureFile);
    EXPECT_EQ(one.storage, Storage::Blocks);
    EXPECT_EQ(one.length, 150'999U);
    EXPECT_EQ(one.storedLength, 150'999U);
    EXPECT_EQ(extentsOf(one), "01c0069e+19 ");

    const LobLocator two = parsed("0019 40 90 0013 22 00 19dd15 01 01 02 01c005ca 36 02 01c00601 9d");
    EXPECT_EQ(two.length, 1'694'997U);
    EXPECT_EQ(extentsOf(two), "01c005ca+54 01c00601+157 ");
    EXPECT_EQ(extentsOf(parsed("0014 40 90 000e 22 00 300000 01 00 22 01c0069e 0187")), "01c0069e+391 ");
}

TEST(SecureFile, CompressedOutOfLine) {
    const LobLocator stream = parsed("001d 40 92 0005 0010 318105013d 32 00 0186a0 01 00 02 0300032e 01 0186a0");
    EXPECT_EQ(stream.compression, Compression::OneStream);
    EXPECT_EQ(stream.length, 100'000U);
    EXPECT_EQ(stream.storedLength, 317U);
    EXPECT_EQ(extentsOf(stream), "0300032e+1 ");

    const LobLocator units = parsed("0019 40 92 0006 000b 31020604a340 53 c0 05f5e100 18 03000781");
    EXPECT_EQ(units.compression, Compression::Units);
    EXPECT_EQ(units.storage, Storage::HeaderBlock);
    EXPECT_EQ(units.headerBlock, Dba{0x03000781});
    EXPECT_EQ(units.length, 100'000'000U);
    EXPECT_EQ(units.storedLength, 303'936U);
}

TEST(SecureFile, EveryByteMustBeAccountedFor) {
    const ByteBuffer whole = locatorWith(compressedInline);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_FALSE(parseLobLocator(Bytes(whole).first(size))) << size;
    }
    for (const char* inode :
         {"000b 48 90 0005 00 00 00 00 ff", "000a 48 91 0004 00 00 00 00", "000a 48 90 0004 60 00 00 00",
          "000e 48 92 0001 0005 02 00 00 01 01 ef", "000d 40 90 0007 10 00 01 01 0001 ef"}) {
        EXPECT_FALSE(parseLobLocator(locatorWith(inode))) << inode;
    }
}

TEST(LobCompression, GivesExactlyTheDeclaredLengthOrNothing) {
    const std::string first = repeated("abc", 5000);
    for (const auto& [compression, digits] : {std::pair{Compression::OneStream, deflated(first + "defg")},
                                              {Compression::Units, unitOf({first, "de"}) + unitOf({"fg"})}}) {
        ByteBuffer stored = hex(digits);
        LobLocator locator{.compression = compression, .length = first.size() + 4, .storedLength = stored.size()};
        EXPECT_EQ(inflateLob(locator, stored), toBuffer(asBytes(first + "defg")));
        EXPECT_FALSE(inflateLob(locator, Bytes(stored).first(stored.size() - 1)));
        for (const std::uint64_t wrongLength : {locator.length - 1, locator.length + 1, std::uint64_t{1} << 50}) {
            LobLocator wrong = locator;
            wrong.length = wrongLength;
            EXPECT_FALSE(inflateLob(wrong, stored)) << wrongLength;
        }
        stored.back() ^= 1;
        EXPECT_FALSE(inflateLob(locator, stored));
    }
}

TEST(LobText, EncodingFollowsTheLocator) {
    ColumnType clob = typeNamed("CLOB");
    clob.characterSet = CharacterSetId{171};
    const auto text = [&](std::string_view flags, std::string_view content) {
        return shown(
            decodeValue(hex(inlineLob(fmt::format("0070 0001 {} 00000001000000000042", flags), content)), clob));
    };
    EXPECT_EQ(text("02 0c 80 80 0002", "0416"), "Ж");
    EXPECT_EQ(text("02 0c 00 80 0001", "c6"), "Ж");
    EXPECT_EQ(text("04 0c 00 80 0002", "0416"), "Ж");
    EXPECT_EQ(text("02 0c 80 c0 0002", "1604"), "Ж");
    EXPECT_EQ(text("02 0c 80 80 0002", "d83d"), shown(ValueFault::InvalidText));
    EXPECT_EQ(text("01 0c 00 80 0001", "41"), shown(ValueFault::Malformed));
}

TEST(LobText, GatheredContentExtendedStringsAndXml) {
    const ByteBuffer locator = locatorWith("0011 40 90 000b 20 00 04 01 00 02 01c0069e 01", clobHeader);
    EXPECT_EQ(shown(decodeValue(locator, typeNamed("CLOB"))), shown(ValueFault::LobNotLogged));
    EXPECT_EQ(shown(decodeLobValue(locator, hex("00680069"), typeNamed("CLOB"))), "hi");

    ColumnType extended = typeNamed("VARCHAR2(32767)");
    extended.characterSet = CharacterSetId::Al32Utf8;
    EXPECT_EQ(shown(decodeValue(hex(inlineLob(blobHeader, "c3bc")), extended)), "ü");
    EXPECT_EQ(decoded("RAW(32767)", inlineLob(blobHeader, "c3bc")), "c3bc");
    EXPECT_EQ(decoded("XMLTYPE", inlineLob(clobHeader, "003c0061002f003e")), "<a/>");
    EXPECT_EQ(decoded("XMLTYPE", inlineLob(blobHeader, "9f01a0")), shown(ValueFault::UnknownType));
}

} // namespace
} // namespace redoscope::test
