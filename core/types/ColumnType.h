#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace redoscope {

struct ColumnType;
struct LobLocator;
struct Value;

/// Oracle's type codes (COL$.TYPE#). A column can hold a code that is not listed. The table in ColumnType.cpp declares
/// all else about a type.
enum class DataType : std::uint16_t {
    Unknown = 0,
    Varchar2 = 1,
    Number = 2,
    Long = 8,
    Varchar = 9,
    Date = 12,
    Raw = 23,
    LongRaw = 24,
    Opaque = 58,
    RowId = 69,
    Char = 96,
    BinaryFloat = 100,
    BinaryDouble = 101,
    Clob = 112,
    Blob = 113,
    Json = 119,
    Vector = 127,
    Timestamp = 180,
    TimestampWithZone = 181,
    IntervalYearToMonth = 182,
    IntervalDayToSecond = 183,
    UniversalRowId = 208,
    TimestampWithLocalZone = 231,
    Boolean = 252,
};

/// A family of column types whose values are parsed and compared alike.
enum class ValueKind : std::uint8_t {
    Number,
    BinaryFloat,
    BinaryDouble,
    /// DATE and TIMESTAMP, which have no zone.
    WallClock,
    /// TIMESTAMP WITH TIME ZONE. Two values are equal if they are the same instant.
    Instant,
    /// TIMESTAMP WITH LOCAL TIME ZONE. A time without a zone is in that of the database.
    LocalTime,
    YearToMonth,
    DayToSecond,
    Text,
    /// CHAR and NCHAR. The shorter of two values is padded with blanks.
    PaddedText,
    Raw,
    RowId,
    Boolean,
};

/// How the values of a type are written in SQL, and so also how they are read from an export of LogMiner.
enum class LiteralForm : std::uint8_t {
    None,
    Number,
    BinaryFloat,
    BinaryDouble,
    String,
    Clob,
    Raw,
    Blob,
    Date,
    Timestamp,
    ZonedTimestamp,
    LocalTimestamp,
    YearToMonth,
    DayToSecond,
    RowId,
    UniversalRowId,
    Boolean,
    Json,
    Vector,
};

/// One row of the table of column types. The defaults describe a type that we do not know.
struct DataTypeInfo {
    /// What the brackets after the name hold, as in RAW(16), NUMBER(10,2), TIMESTAMP(6) and INTERVAL DAY(2) TO SECOND.
    enum class Sizes : std::uint8_t { None, Length, PrecisionAndScale, Fraction, Interval };
    enum class Storage : std::uint8_t { InRow, Long, Lob };

    DataType code = DataType::Unknown;
    /// Commas separate the names that are accepted. The first is the one that we write.
    std::string_view names;
    std::optional<ValueKind> kind;
    LiteralForm literal = LiteralForm::None;
    /// Decodes the bytes in a row, of which there is at least one. Null for a type that is always stored as a LOB.
    Value (*decode)(Bytes stored, const ColumnType&) = nullptr;
    /// Decodes the content of a LOB. Null for a type that is never stored as one.
    Value (*decodeLob)(const LobLocator&, Bytes content, const ColumnType&) = nullptr;
    Sizes sizes = Sizes::None;
    Storage storage = Storage::InRow;
    /// The name of its variant in the national character set, if it has one.
    std::string_view nationalName;
    /// Whether TypeGuesser considers it for a column that no dictionary defines.
    bool guessed = false;
};

/// The rows of the table, in the order in which TypeGuesser prefers them.
std::span<const DataTypeInfo> dataTypes();

/// The same rows, indexed by code. Use infoOf().
extern const std::array<const DataTypeInfo*, 256> dataTypesByCode;

inline const DataTypeInfo& infoOf(DataType type) {
    const auto code = static_cast<std::size_t>(type);
    return *dataTypesByCode[code < dataTypesByCode.size() ? code : 0];
}

/// Oracle's number for a character set.
enum class CharacterSetId : std::uint16_t { Unknown = 0, Utf8 = 871, Al32Utf8 = 873, Al16Utf16 = 2000 };

/// All that is needed to turn the bytes of a column into a value.
struct ColumnType {
    DataType dataType = DataType::Unknown;
    /// With Unknown, only ASCII is taken as text, and in a national column nothing is.
    CharacterSetId characterSet = CharacterSetId::Unknown;
    /// NCHAR, NVARCHAR2 or NCLOB.
    bool national = false;
    /// The declared length, in bytes.
    std::optional<std::uint32_t> length;
    std::optional<std::int16_t> precision;
    std::optional<std::int16_t> scale;
    /// An extended VARCHAR2 or RAW: the row holds a LOB locator.
    bool storedAsLob = false;
    bool encrypted = false;
    /// DBTIMEZONE, in which TIMESTAMP WITH LOCAL TIME ZONE is stored; empty if not known.
    std::string databaseZone;
    /// The LOB holds an XMLTYPE: text in a CLOB, or binary XML, which we cannot read, in a BLOB.
    bool xml = false;
    /// NUMBER is only a guess from the quoted values of an export. The column may be text, so scripts keep the quotes.
    bool quoted = false;

    const DataTypeInfo& info() const { return infoOf(dataType); }
    /// True if the row holds a LOB locator in place of the value.
    bool holdsLocator() const { return storedAsLob || info().storage == DataTypeInfo::Storage::Lob; }
    bool hasCharacterSet() const {
        return info().literal == LiteralForm::String || info().literal == LiteralForm::Clob;
    }
};

/// Nothing for a type that has no decoder. An XMLTYPE is text, however it is stored.
inline std::optional<ValueKind> valueKindOf(const ColumnType& type) {
    return type.xml && type.info().kind.value_or(ValueKind::Raw) == ValueKind::Raw ? ValueKind::Text : type.info().kind;
}

inline bool isTimeKind(std::optional<ValueKind> kind) {
    return kind == ValueKind::WallClock || kind == ValueKind::Instant || kind == ValueKind::LocalTime;
}

} // namespace redoscope
