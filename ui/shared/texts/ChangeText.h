#pragma once

#include "core/model/index/Entries.h"
#include "ui/shared/document/Snapshot.h"
#include "ui/shared/theme/ColorRole.h"

#include <QCoreApplication>

namespace redoscope {
struct NamedChange;
}

namespace redoscope::ui {

/// How a change is put into words, in every pane alike.
class ChangeText {
    Q_DECLARE_TR_FUNCTIONS(ChangeText)

public:
    static QString operation(const ChangeEntry& change);
    static ColorRole operationColor(const ChangeEntry& change);
    static QString table(const ChangeEntry& change, const Snapshot& snapshot);
    /// Such as ID=7, STATUS: 'NEW' → 'PAID'.
    static QString values(const NamedChange& change);
    /// A word for a change that is undone, a compensation or not decoded; otherwise empty.
    static QString state(const ChangeEntry& change);
    /// The same in a sentence.
    static QString explanation(const ChangeEntry& change, const Snapshot& snapshot);
    /// Several lines: what, when, where and by whom.
    static QString details(const ChangeEntry& change, const Snapshot& snapshot);
};

} // namespace redoscope::ui
