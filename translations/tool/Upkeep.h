#pragma once

#include "translations/tool/Messages.h"

namespace redoscope::translations {

struct Target {
    QString code;
    qsizetype pluralForms;
};

/// What the file of a language has to hold. For English, that is the window's texts with plural forms.
Messages neededIn(const Target& target, const Messages& sources);

/// Exactly the needed messages, with the translations that exist. A text that moved to another class keeps its own.
Messages brought(const Target& target, const Messages& needed, const Messages& existing);

/// One line for each message that is missing, obsolete, unfinished or malformed.
QStringList faultsOf(const Target& target, const Messages& needed, const Messages& existing);

} // namespace redoscope::translations
