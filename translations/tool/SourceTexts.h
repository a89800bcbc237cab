#pragma once

#include "translations/tool/Messages.h"

#include <QDir>

namespace redoscope::translations {

struct SourceTexts {
    /// Without translations.
    Messages messages;
    /// The content of patterns.txt.
    QString patterns;
    QStringList faults;
};

/// Gathers the window's texts with lupdate, and the core's by the rules of translations/sources.txt.
SourceTexts gatherTexts(const QDir& root);

} // namespace redoscope::translations
