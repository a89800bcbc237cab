#pragma once

#include "core/types/ColumnType.h"

#include <QString>

// Bytes as they are shown and copied.

namespace redoscope::ui {

/// Every byte but printable ASCII becomes a dot.
QChar asCharacter(char byte);

/// Decoded if all of it is text in the character set, and otherwise as asCharacter() has it.
QString bytesAsText(const QByteArray& bytes, CharacterSetId characterSet);

/// Lines of an offset, sixteen bytes and their characters.
QString bytesAsDump(const QByteArray& bytes, std::uint64_t offset);

/// Such as 0x1f00.
QString offsetText(std::uint64_t offset);

} // namespace redoscope::ui
