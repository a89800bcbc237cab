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
    /// The stored bytes, where the text does not determine them: for JSON (a date looks like a string), for VECTOR
    /// (FLOAT32 looks like FLOAT64), and for text beyond ASCII in a character set with disputed codes.
    ByteBuffer image = {};

    bool decoded() const { return fault == ValueFault::None; }
};

inline Value undecoded(Bytes stored, ValueFault fault) {
    return {toHex(stored), fault};
}

/// Decodes the bytes that a row holds for a column. For a LOB these are its locator, so only inline content decodes.
Value decodeValue(Bytes stored, const ColumnType& type);

/// Decodes a LOB whose content, whole and no longer compressed, was gathered from the logs.
Value decodeLobValue(Bytes locator, Bytes content, const ColumnType& type);

MessageId describe(ValueFault fault);

} // namespace redoscope
