#pragma once

#include "core/base/Problem.h"
#include "core/base/RedoTime.h"

#include <QString>

// Logs hold whatever a user typed. These are the ways in which such text reaches the screen: never as markup.

namespace redoscope::ui {

QString fromUtf8(std::string_view text);
/// For a cell or a label: shortened, and with control characters made visible.
QString oneLine(std::string_view text);
/// Qt guesses whether a tooltip is markup, so plain text has to be escaped and marked as such.
QString plainToolTip(const QString& text);
/// For menus and buttons, where an ampersand would make a shortcut.
QString withoutMnemonics(QString text);

/// These convert between Qt's paths and the bytes by which the system knows a file.
std::string nativePath(const QString& path);
QString displayPath(const std::string& path);

QString countText(std::uint64_t count);
QString sizeText(std::uint64_t bytes);
/// Times are shown as the server's clock had them, whatever the local time zone.
QString timeText(RedoTime time);
QString timeOfDayText(RedoTime time);
QString scnText(Scn scn);

/// In the language of the window, as one printable line.
QString translated(const Message& message);
QString problemCause(const Problem& problem);
/// The name of the file, and the cause.
QString problemText(const Problem& problem);

} // namespace redoscope::ui
