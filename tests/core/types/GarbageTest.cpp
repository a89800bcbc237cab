#include "core/base/Text.h"
#include "core/output/script/Literals.h"
#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace redoscope::test {
namespace {

std::vector<ColumnType> allTypes() {
    std::vector<ColumnType> types;
    for (const char* name :
         {"NUMBER", "BINARY_FLOAT", "BINARY_DOUBLE", "DATE", "TIMESTAMP", "TIMESTAMP WITH TIME ZONE",
          "TIMESTAMP WITH LOCAL TIME ZONE", "INTERVAL YEAR TO MONTH", "INTERVAL DAY TO SECOND", "ROWID", "UROWID",
          "BOOLEAN", "RAW", "NVARCHAR2", "CLOB", "BLOB", "XMLTYPE", "JSON", "VECTOR"}) {
        types.push_back(typeNamed(name));
        types.back().databaseZone = "Europe/Berlin";
    }
    for (const std::uint16_t id :
         std::initializer_list<std::uint16_t>{0, 178, 830, 832, 852, 854, 860, 868, 871, 2000}) {
        types.push_back({.dataType = DataType::Varchar2, .characterSet = CharacterSetId{id}});
    }
    return types;
}

/// Random bytes would rarely get past the first check of a decoder, so these are damaged instead.
std::vector<ByteBuffer> goodValues() {
    return {hex("3d644e3866"),
            hex("bfddb3d7"),
            hex("bffbb67ae8584caa"),
            hex("787e0307022d26"),
            hex("7872021b1203210ca2dd00"),
            hex("7872021c0103210ca2dd00899c"),
            hex("64630c1f180101000000001c3c"),
            hex("800007e546"),
            hex("7ffffffe30251a64c5f3f8"),
            hex("27 26 0a eda0bdedb880 d6d0"),
            hex(inlineLob(clobHeader, "0027000ad83dde00")),
            hex(inlineLob(blobHeader, "db 02 0020 03 0000000a 0001 00000007 bff8000000000000")),
            hex(inlineLob(
                blobHeader,
                "ff4a5a01 2106 02 0004 0012 0000 2ce5 00000002 01610162 c0020006000b 8401020010 9c00060011 3132")),
            hex(std::string(blobHeader) + "001d 40 92 0005 0010 318105013d 32 00 0186a0 01 00 02 0300032e 01 0186a0"),
            hex(std::string(blobHeader) + "001b 40 d2 80 0004 000e 31800408 10 00 00 01 0008 789c030000000001")};
}

void checkPromises(const ByteBuffer& bytes, const ColumnType& type) {
    const Value value = decodeValue(bytes, type);
    const auto safe = safeLiteral(value, type);
    const auto isHarmless = [](char character) {
        return character == '\n' || (character >= ' ' && character <= '~' && character != '&');
    };
    const bool onlyBytes = !safe || safe->expression.ends_with("VARCHAR2(HEXTORAW('" + toHex(bytes) + "'))");
    const bool kept =
        isValidUtf8(logMinerLiteral(value, type)) && (value.decoded() || (value.text == toHex(bytes) && onlyBytes)) &&
        (!safe ||
         (std::ranges::all_of(safe->expression, isHarmless) && std::ranges::count(safe->expression, '\'') % 2 == 0));
    ASSERT_TRUE(kept) << typeName(type) << ' ' << toHex(bytes);
}

TEST(Garbage, GivesAValueOrHexAndNeverAnUnsafeLiteral) {
    std::mt19937 random(20260307);
    const auto types = allTypes();
    for (const ByteBuffer& good : goodValues()) {
        for (int round = 0; round < 600 && !HasFailure(); ++round) {
            ByteBuffer bytes = good;
            for (auto changes = random() % 4; changes > 0; --changes) {
                bytes[random() % bytes.size()] = static_cast<std::uint8_t>(random());
            }
            if (random() % 8 == 0) {
                bytes.resize(random() % (bytes.size() + 4));
            }
            for (const ColumnType& type : types) {
                checkPromises(bytes, type);
            }
        }
    }
}

} // namespace
} // namespace redoscope::test
