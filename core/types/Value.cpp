#include "core/types/Value.h"

#include "core/types/LobLocator.h"

namespace redoscope {
namespace {

Value decodeLobContent(const LobLocator& locator, Bytes content, const ColumnType& type) {
    const auto decode = infoOf(type.xml ? DataType::Clob : type.dataType).decodeLob;
    const bool isBinaryXml = type.xml && locator.kind == LobLocator::Kind::Blob;
    return decode != nullptr && !isBinaryXml ? decode(locator, content, type)
                                             : undecoded(content, ValueFault::UnknownType);
}

Value decodeInlineLob(Bytes stored, const ColumnType& type) {
    const auto locator = parseLobLocator(stored);
    if (!locator) {
        return undecoded(stored, ValueFault::Malformed);
    }
    if (locator->storage != LobLocator::Storage::Inline) {
        return undecoded(stored, ValueFault::LobNotLogged);
    }
    const auto content = inflateLob(*locator, locator->inlineData);
    Value value = content ? decodeLobContent(*locator, *content, type) : Value{.fault = ValueFault::Malformed};
    return value.decoded() ? std::move(value) : undecoded(stored, value.fault);
}

} // namespace

Value decodeValue(Bytes stored, const ColumnType& type) {
    if (type.encrypted) {
        return undecoded(stored, ValueFault::Encrypted);
    }
    if (stored.empty()) {
        return undecoded(stored, ValueFault::Malformed); // No bytes are NULL, which is not a value.
    }
    if (type.holdsLocator()) {
        return decodeInlineLob(stored, type);
    }
    const auto decode = type.info().decode;
    return decode != nullptr ? decode(stored, type) : undecoded(stored, ValueFault::UnknownType);
}

Value decodeLobValue(Bytes locator, Bytes content, const ColumnType& type) {
    if (type.encrypted) {
        return undecoded(content, ValueFault::Encrypted);
    }
    const auto parsed = parseLobLocator(locator);
    return parsed ? decodeLobContent(*parsed, content, type) : undecoded(content, ValueFault::Malformed);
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
