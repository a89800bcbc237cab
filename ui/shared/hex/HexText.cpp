#include "ui/shared/hex/HexText.h"

#include "core/types/CharacterSets.h"
#include "ui/shared/base/DisplayText.h"

namespace redoscope::ui {
namespace {

QString asCharacters(const QByteArray& bytes) {
    QString text;
    for (const char byte : bytes) {
        text += asCharacter(byte);
    }
    return text;
}

} // namespace

QChar asCharacter(char byte) {
    return QLatin1Char(byte >= ' ' && byte <= '~' ? byte : '.');
}

QString bytesAsText(const QByteArray& bytes, CharacterSetId characterSet) {
    // Other programs cut a text at a zero.
    const auto text = bytes.contains('\0') ? std::nullopt : toUtf8(asBytes(bytes.toStdString()), characterSet);
    return text ? fromUtf8(*text) : asCharacters(bytes);
}

QString bytesAsDump(const QByteArray& bytes, std::uint64_t offset) {
    constexpr qsizetype perLine = 16;
    QString dump;
    for (qsizetype first = 0; first < bytes.size(); first += perLine) {
        const QByteArray line = bytes.mid(first, perLine);
        dump += QString::number(offset + static_cast<std::uint64_t>(first), 16).rightJustified(8, u'0') + "  " +
                QString::fromLatin1(line.toHex(' ')).leftJustified(perLine * 3 + 1) + asCharacters(line) + u'\n';
    }
    return dump;
}

QString offsetText(std::uint64_t offset) {
    return "0x" + QString::number(offset, 16);
}

} // namespace redoscope::ui
