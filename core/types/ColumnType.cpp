#include "core/types/ColumnType.h"

#include "core/types/CharacterSets.h"
#include "core/types/LobLocator.h"
#include "core/types/Numbers.h"
#include "core/types/Oson.h"
#include "core/types/RowIds.h"
#include "core/types/Timestamps.h"
#include "core/types/Unicode.h"
#include "core/types/Value.h"
#include "core/types/VectorImage.h"

namespace redoscope {
namespace {

/// Makes a decoder for the table out of a function that needs only the bytes, and gives nothing for malformed ones.
template <auto Decode>
Value decodeWith(Bytes stored, const ColumnType& /*type*/) {
    auto text = Decode(stored);
    return text ? Value{std::move(*text)} : undecoded(stored, ValueFault::Malformed);
}

Value decodeRaw(Bytes stored, const ColumnType& /*type*/) {
    return {toHex(stored)};
}

Value decodeText(Bytes stored, const ColumnType& type) {
    // The bytes cannot tell: GBK is often valid UTF-8, and any two ASCII letters are a character of AL16UTF16.
    if (type.characterSet == CharacterSetId::Unknown && (type.national || !isAscii(stored))) {
        return undecoded(stored, type.national ? ValueFault::NationalSetNotNamed : ValueFault::CharacterSetNotNamed);
    }
    if (auto text = toUtf8(stored, type.characterSet, Conversion::Reversible)) {
        const bool keepsBytes = !isAscii(stored) && hasDisputedCodes(type.characterSet);
        return {std::move(*text), ValueFault::None, keepsBytes ? toBuffer(stored) : ByteBuffer{}};
    }
    const bool isInvalid = isSupported(type.characterSet) && !toUtf8(stored, type.characterSet);
    return undecoded(stored, isInvalid ? ValueFault::InvalidText : ValueFault::UnknownCharacterSet);
}

std::optional<std::string> decodeBoolean(Bytes stored) {
    if (stored.size() != 1 || stored.front() > 1) {
        return std::nullopt;
    }
    return stored.front() == 1 ? "TRUE" : "FALSE";
}

/// The locator tells the encoding: the CLOBs of a multi-byte database are UTF-16, whatever the column says.
Value decodeLobText(const LobLocator& locator, Bytes content, const ColumnType& type) {
    if (locator.bytesPerCharacter == 1 && locator.kind != LobLocator::Kind::NClob) {
        return decodeText(content, type);
    }
    auto text = utf16ToUtf8(content, locator.littleEndianText ? ByteOrder::Little : ByteOrder::Big);
    return text ? Value{std::move(*text)} : undecoded(content, ValueFault::InvalidText);
}

Value decodeClob(const LobLocator& locator, Bytes content, const ColumnType& type) {
    return locator.kind == LobLocator::Kind::Blob ? undecoded(content, ValueFault::Malformed)
                                                  : decodeLobText(locator, content, type);
}

Value decodeBlob(const LobLocator& locator, Bytes content, const ColumnType& /*type*/) {
    return {toHex(content), locator.kind == LobLocator::Kind::Blob ? ValueFault::None : ValueFault::Malformed};
}

/// For a binary format whose text loses something, so that the value keeps the image too.
template <auto Decode>
Value decodeImage(const LobLocator& /*locator*/, Bytes image, const ColumnType& /*type*/) {
    if (image.empty()) {
        return {};
    }
    auto decoded = Decode(image);
    return decoded ? Value{std::move(decoded->text), ValueFault::None, toBuffer(image)}
                   : undecoded(image, ValueFault::Malformed);
}

/// To add a type, add its row. Those that are guessed come first, from the one whose bytes are the most distinctive.
constexpr auto typeTable = [] {
    using Kind = ValueKind;
    using Form = LiteralForm;
    using Sizes = DataTypeInfo::Sizes;
    using Stored = DataTypeInfo::Storage;
    constexpr bool guessed = true;
    // clang-format off
    return std::to_array<DataTypeInfo>({
        // Code, names, family, form of literals;
        //     decoder, decoder of LOB content, sizes, storage, national name, whether it is guessed.
        {DataType::Json, "JSON", Kind::Text, Form::Json,
            nullptr, decodeImage<decodeOson>, Sizes::None, Stored::Lob, "", guessed},
        {DataType::Vector, "VECTOR", Kind::Text, Form::Vector,
            nullptr, decodeImage<decodeVector>, Sizes::None, Stored::Lob, "", guessed},
        {DataType::Blob, "BLOB", Kind::Raw, Form::Blob,
            nullptr, decodeBlob, Sizes::None, Stored::Lob, "", guessed},
        {DataType::Clob, "CLOB", Kind::Text, Form::Clob,
            nullptr, decodeClob, Sizes::None, Stored::Lob, "NCLOB", guessed},
        {DataType::Date, "DATE", Kind::WallClock, Form::Date,
            decodeWith<decodeDate>, nullptr, Sizes::None, Stored::InRow, "", guessed},
        {DataType::Timestamp, "TIMESTAMP", Kind::WallClock, Form::Timestamp,
            decodeWith<decodeTimestamp>, nullptr, Sizes::Fraction, Stored::InRow, "", guessed},
        {DataType::TimestampWithZone, "TIMESTAMP WITH TIME ZONE", Kind::Instant, Form::ZonedTimestamp,
            decodeWith<decodeTimestampWithZone>, nullptr, Sizes::Fraction, Stored::InRow, "", guessed},
        {DataType::IntervalYearToMonth, "INTERVAL YEAR TO MONTH", Kind::YearToMonth, Form::YearToMonth,
            decodeWith<decodeYearToMonth>, nullptr, Sizes::Interval, Stored::InRow, "", guessed},
        {DataType::IntervalDayToSecond, "INTERVAL DAY TO SECOND", Kind::DayToSecond, Form::DayToSecond,
            decodeWith<decodeDayToSecond>, nullptr, Sizes::Interval, Stored::InRow, "", guessed},
        {DataType::Number, "NUMBER,FLOAT,INTEGER,INT,SMALLINT,DECIMAL,NUMERIC,REAL,DOUBLE PRECISION",
            Kind::Number, Form::Number,
            decodeWith<decodeNumber>, nullptr, Sizes::PrecisionAndScale, Stored::InRow, "", guessed},
        {DataType::Varchar2, "VARCHAR2", Kind::Text, Form::String,
            decodeText, decodeLobText, Sizes::Length, Stored::InRow, "NVARCHAR2", guessed},
        {DataType::Varchar, "VARCHAR", Kind::Text, Form::String,
            decodeText, decodeLobText, Sizes::Length},
        {DataType::Char, "CHAR", Kind::PaddedText, Form::String,
            decodeText, nullptr, Sizes::Length, Stored::InRow, "NCHAR"},
        {DataType::Long, "LONG", Kind::Text, Form::String,
            decodeText, nullptr, Sizes::None, Stored::Long},
        {DataType::Raw, "RAW", Kind::Raw, Form::Raw,
            decodeRaw, decodeBlob, Sizes::Length},
        {DataType::LongRaw, "LONG RAW", Kind::Raw, Form::Raw,
            decodeRaw, nullptr, Sizes::None, Stored::Long},
        {DataType::TimestampWithLocalZone, "TIMESTAMP WITH LOCAL TIME ZONE", Kind::LocalTime, Form::LocalTimestamp,
            decodeWith<decodeTimestamp>, nullptr, Sizes::Fraction},
        {DataType::BinaryFloat, "BINARY_FLOAT", Kind::BinaryFloat, Form::BinaryFloat,
            decodeWith<decodeBinaryFloat>},
        {DataType::BinaryDouble, "BINARY_DOUBLE", Kind::BinaryDouble, Form::BinaryDouble,
            decodeWith<decodeBinaryDouble>},
        {DataType::RowId, "ROWID", Kind::RowId, Form::RowId, decodeWith<decodeRowId>},
        {DataType::UniversalRowId, "UROWID", Kind::Text, Form::UniversalRowId, decodeWith<decodeUniversalRowId>},
        {DataType::Boolean, "BOOLEAN", Kind::Boolean, Form::Boolean, decodeWith<decodeBoolean>},
    });
    // clang-format on
}();

constexpr DataTypeInfo unknownTypeInfo;

} // namespace

std::span<const DataTypeInfo> dataTypes() {
    return typeTable;
}

constinit const std::array<const DataTypeInfo*, 256> dataTypesByCode = [] {
    std::array<const DataTypeInfo*, 256> rows{};
    rows.fill(&unknownTypeInfo);
    for (const DataTypeInfo& row : typeTable) {
        rows.at(static_cast<std::size_t>(row.code)) = &row;
    }
    return rows;
}();

} // namespace redoscope
