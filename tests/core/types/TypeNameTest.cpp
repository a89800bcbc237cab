#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

TEST(TypeName, ReadsBackWhatItWrites) {
    for (const char* name : {"NUMBER",
                             "NUMBER(10)",
                             "NUMBER(10,2)",
                             "NUMBER(5,-2)",
                             "NUMBER(*,0)",
                             "FLOAT(126)",
                             "VARCHAR2",
                             "VARCHAR2(100)",
                             "NVARCHAR2(10)",
                             "CHAR(1)",
                             "NCHAR(2)",
                             "RAW(16)",
                             "LONG",
                             "LONG RAW",
                             "DATE",
                             "TIMESTAMP",
                             "TIMESTAMP(6) WITH TIME ZONE",
                             "TIMESTAMP(0) WITH LOCAL TIME ZONE",
                             "INTERVAL YEAR(4) TO MONTH",
                             "INTERVAL DAY(2) TO SECOND(6)",
                             "INTERVAL DAY(3) TO SECOND",
                             "INTERVAL DAY TO SECOND(3)",
                             "BINARY_FLOAT",
                             "BINARY_DOUBLE",
                             "ROWID",
                             "UROWID",
                             "CLOB",
                             "NCLOB",
                             "BLOB",
                             "XMLTYPE",
                             "JSON",
                             "VECTOR",
                             "BOOLEAN"}) {
        EXPECT_EQ(typeName(typeNamed(name)), name);
    }
}

TEST(TypeName, EveryRowOfTheTableIsCompleteAndReachable) {
    for (const DataTypeInfo& info : dataTypes()) {
        EXPECT_EQ(&infoOf(info.code), &info) << info.names;
        EXPECT_EQ(typeNamed(typeName({info.code})).dataType, info.code) << info.names;
        EXPECT_TRUE(info.kind && info.literal != LiteralForm::None) << info.names;
        EXPECT_TRUE(info.storage == DataTypeInfo::Storage::Lob ? info.decodeLob != nullptr : info.decode != nullptr)
            << info.names;
    }
    EXPECT_EQ(decodeValue(hex("c102"), {DataType{256 + 2}}).fault, ValueFault::UnknownType);
}

TEST(TypeName, SpellingIsFree) {
    EXPECT_EQ(typeName(typeNamed(" timestamp (3)with  time zone ")), "TIMESTAMP(3) WITH TIME ZONE");
    EXPECT_EQ(typeName(typeNamed("decimal( 7 , 2 )")), "NUMBER(7,2)");
    EXPECT_EQ(typeNamed("VARCHAR2(20 BYTE)").length, 20U);
    EXPECT_FALSE(typeNamed("VARCHAR2(20 CHAR)").length);
    EXPECT_EQ(typeNamed("VECTOR(3, FLOAT32)").dataType, DataType::Vector);
}

TEST(TypeName, ExtendedStringsHoldALocator) {
    EXPECT_FALSE(typeNamed("VARCHAR2(4000)").holdsLocator());
    EXPECT_TRUE(typeNamed("VARCHAR2(4001)").holdsLocator());
    EXPECT_TRUE(typeNamed("NVARCHAR2(2001)").holdsLocator());
    EXPECT_TRUE(typeNamed("RAW(2001)").holdsLocator());
}

TEST(TypeName, UnknownAndCutNames) {
    for (const char* name : {"VARCH", "NUMBER(10", "TIMESTAMP(6) WITH"}) {
        EXPECT_FALSE(parseTypeName(name)) << name;
        EXPECT_TRUE(isCutTypeName(name)) << name;
    }
    EXPECT_FALSE(parseTypeName("SDO_GEOMETRY"));
    EXPECT_FALSE(isCutTypeName("SDO_GEOMETRY"));
    EXPECT_FALSE(isCutTypeName("LONG"));
    EXPECT_EQ(typeName({}), "UNKNOWN");
    EXPECT_EQ(typeName({.dataType = DataType{121}}), "TYPE# 121");
}

} // namespace
} // namespace redoscope::test
