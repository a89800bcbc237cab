#pragma once

#include "core/base/Bytes.h"
#include "core/base/Message.h"
#include "core/types/ColumnType.h"

#include <string>

namespace redoscope {

/// Why bytes could not be read as a value.
enum class ValueFault : std::uint8_t {
    None,
    UnknownType,         ///< No type is known, or we have no decoder for it.
    Malformed,           ///< The bytes cannot be of this type; the dictionary may not fit the row.
    InvalidText,         ///< Not text in the column's character set.
    UnknownCharacterSet, ///< We have no converter.
    Encrypted,
    LobNotLogged,         ///< The row holds a locator, and the content is not in the logs.
    CharacterSetNotNamed, ///< The text is not ASCII, and neither a dictionary nor the user has named its set.
    NationalSetNotNamed,
};

/// A column value that is not NULL, as UTF-8 text that loses nothing.
struct Value {
    /// With a fault, the stored bytes in hex.
    std::string text;
    ValueFault fault = ValueFault::None;
    /// Of a JSON or VECTOR value, the binary form. It alone tells a JSON date from a string, or FLOAT32 from FLOAT64.
    /// Of text that is not ASCII, in a character set with disputed codes, the stored bytes.
    ByteBuffer image = {};

    bool decoded() const { return fault == ValueFault::None; }
};

/// Decodes the bytes that a row holds for a column. Of a LOB that is its locator, so only inline content decodes.
Value decodeValue(Bytes stored, const ColumnType& type);

/// Decodes a LOB whose content, whole and no longer compressed, was gathered from the logs.
Value decodeLobValue(Bytes locator, Bytes content, const ColumnType& type);

/// The cause as a short English phrase.
MessageId describe(ValueFault fault);

} // namespace redoscope
