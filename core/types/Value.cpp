#include "core/types/Value.h"

#include "core/types/CharacterSets.h"
#include "core/types/Intervals.h"
#include "core/types/LobLocator.h"
#include "core/types/Numbers.h"
#include "core/types/Oson.h"
#include "core/types/RowIds.h"
#include "core/types/Timestamps.h"
#include "core/types/Unicode.h"
#include "core/types/VectorImage.h"

namespace redoscope {
namespace {

Value faulty(Bytes stored, ValueFault fault) {
    return {toHex(stored), fault};
}

Value textOrFault(std::optional<std::string> text, Bytes stored, ValueFault fault = ValueFault::Malformed) {
    return text ? Value{std::move(*text)} : faulty(stored, fault);
}

Value decodeText(Bytes stored, const ColumnType& type) {
    // The bytes cannot tell: GBK is often valid UTF-8, and any two ASCII letters are a character of AL16UTF16.
    if (type.characterSet == CharacterSetId::Unknown && (type.national || !isAscii(stored))) {
        return faulty(stored, type.national ? ValueFault::NationalSetNotNamed : ValueFault::CharacterSetNotNamed);
    }
    if (auto text = toUtf8(stored, type.characterSet, Conversion::Reversible)) {
        const bool keepsBytes = !isAscii(stored) && hasDisputedCodes(type.characterSet);
        return {std::move(*text), ValueFault::None, keepsBytes ? toBuffer(stored) : ByteBuffer{}};
    }
    const bool isInvalid = isSupported(type.characterSet) && !toUtf8(stored, type.characterSet);
    return faulty(stored, isInvalid ? ValueFault::InvalidText : ValueFault::UnknownCharacterSet);
}

std::optional<std::string> decodeBoolean(Bytes stored) {
    if (stored.size() != 1 || stored.front() > 1) {
        return std::nullopt;
    }
    return stored.front() == 1 ? "TRUE" : "FALSE";
}

Value decodeScalar(Bytes stored, const ColumnType& type) {
    switch (type.dataType) {
    case DataType::Varchar2:
    case DataType::Varchar:
    case DataType::Char:
    case DataType::Long:
        return decodeText(stored, type);
    case DataType::Raw:
    case DataType::LongRaw:
        return {toHex(stored)};
    case DataType::Number:
        return textOrFault(decodeNumber(stored), stored);
    case DataType::BinaryFloat:
        return textOrFault(decodeBinaryFloat(stored), stored);
    case DataType::BinaryDouble:
        return textOrFault(decodeBinaryDouble(stored), stored);
    case DataType::Date:
        return textOrFault(decodeDate(stored), stored);
    case DataType::Timestamp:
    case DataType::TimestampWithLocalZone:
        return textOrFault(decodeTimestamp(stored), stored);
    case DataType::TimestampWithZone:
        return textOrFault(decodeTimestampWithZone(stored), stored);
    case DataType::IntervalYearToMonth:
        return textOrFault(decodeYearToMonth(stored), stored);
    case DataType::IntervalDayToSecond:
        return textOrFault(decodeDayToSecond(stored), stored);
    case DataType::RowId:
        return textOrFault(decodeRowId(stored), stored);
    case DataType::UniversalRowId:
        return textOrFault(decodeUniversalRowId(stored), stored);
    case DataType::Boolean:
        return textOrFault(decodeBoolean(stored), stored);
    default:
        return faulty(stored, ValueFault::UnknownType);
    }
}

/// The locator tells the encoding: the CLOBs of a multi-byte database are UTF-16, whatever the column says.
Value decodeLobText(const LobLocator& locator, Bytes content, const ColumnType& type) {
    if (locator.bytesPerCharacter == 1 && locator.kind != LobLocator::Kind::NClob) {
        return decodeText(content, type);
    }
    const ByteOrder order = locator.littleEndianText ? ByteOrder::Little : ByteOrder::Big;
    return textOrFault(utf16ToUtf8(content, order), content, ValueFault::InvalidText);
}

template <typename Decoded>
Value withImage(std::optional<Decoded> decoded, Bytes image) {
    if (image.empty()) {
        return {};
    }
    return decoded ? Value{std::move(decoded->text), ValueFault::None, toBuffer(image)}
                   : faulty(image, ValueFault::Malformed);
}

Value decodeLobContent(const LobLocator& locator, Bytes content, const ColumnType& type) {
    const bool binary = locator.kind == LobLocator::Kind::Blob;
    if (type.xml) {
        return binary ? faulty(content, ValueFault::UnknownType) : decodeLobText(locator, content, type);
    }
    switch (type.dataType) {
    case DataType::Varchar2:
    case DataType::Varchar:
        return decodeLobText(locator, content, type);
    case DataType::Clob:
        return binary ? faulty(content, ValueFault::Malformed) : decodeLobText(locator, content, type);
    case DataType::Blob:
    case DataType::Raw:
        return {toHex(content), binary ? ValueFault::None : ValueFault::Malformed};
    case DataType::Json:
        return withImage(decodeOson(content), content);
    case DataType::Vector:
        return withImage(decodeVector(content), content);
    default:
        return faulty(content, ValueFault::UnknownType);
    }
}

Value decodeInlineLob(Bytes stored, const ColumnType& type) {
    const auto locator = parseLobLocator(stored);
    if (!locator) {
        return faulty(stored, ValueFault::Malformed);
    }
    if (locator->storage != LobLocator::Storage::Inline) {
        return faulty(stored, ValueFault::LobNotLogged);
    }
    const auto content = inflateLob(*locator, locator->inlineData);
    Value value = content ? decodeLobContent(*locator, *content, type) : Value{.fault = ValueFault::Malformed};
    return value.decoded() ? std::move(value) : faulty(stored, value.fault);
}

} // namespace

Value decodeValue(Bytes stored, const ColumnType& type) {
    if (type.encrypted) {
        return faulty(stored, ValueFault::Encrypted);
    }
    if (stored.empty()) {
        return faulty(stored, ValueFault::Malformed); // No bytes are NULL, which is not a value.
    }
    return type.holdsLocator() ? decodeInlineLob(stored, type) : decodeScalar(stored, type);
}

Value decodeLobValue(Bytes locator, Bytes content, const ColumnType& type) {
    if (type.encrypted) {
        return faulty(content, ValueFault::Encrypted);
    }
    const auto parsed = parseLobLocator(locator);
    return parsed ? decodeLobContent(*parsed, content, type) : faulty(content, ValueFault::Malformed);
}

MessageId describe(ValueFault fault) {
    switch (fault) {
    case ValueFault::None:
        return msg("decoded");
    case ValueFault::UnknownType:
        return msg("the type is not known or not supported");
    case ValueFault::Malformed:
        return msg("the bytes are not a value of the column's type");
    case ValueFault::InvalidText:
        return msg("the bytes are not text in the column's character set");
    case ValueFault::UnknownCharacterSet:
        return msg("the character set, or a code in it, has no exact conversion");
    case ValueFault::CharacterSetNotNamed:
        return msg("the character set is not known; name it with --charset");
    case ValueFault::NationalSetNotNamed:
        return msg("the national character set is not known; name it with --national-charset");
    case ValueFault::Encrypted:
        return msg("the column is encrypted");
    case ValueFault::LobNotLogged:
        break;
    }
    return msg("the content of the LOB is not in the logs");
}

} // namespace redoscope
