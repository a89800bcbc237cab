#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redoscope {

/// Oracle's type codes (COL$.TYPE#). A column can hold a code that is not listed.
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

/// Oracle's number for a character set.
enum class CharacterSetId : std::uint16_t { Unknown = 0, Utf8 = 871, Al32Utf8 = 873, Al16Utf16 = 2000 };

/// All that is needed to turn the bytes of a column into a value.
struct ColumnType {
    DataType dataType = DataType::Unknown;
    /// With Unknown, only ASCII is taken as text, and in a national column nothing is.
    CharacterSetId characterSet = CharacterSetId::Unknown;
    /// NCHAR, NVARCHAR2 or NCLOB.
    bool national = false;
    /// In bytes.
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
    /// Only the look of an export's quoted values says that it is a NUMBER. It can be text, so scripts keep the quotes.
    bool quoted = false;

    /// True if the row holds a LOB locator in place of the value.
    bool holdsLocator() const {
        return storedAsLob || dataType == DataType::Clob || dataType == DataType::Blob || dataType == DataType::Json ||
               dataType == DataType::Vector;
    }
};

} // namespace redoscope
