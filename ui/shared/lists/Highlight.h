#pragma once

#include "core/analysis/filter/GoTo.h"
#include "ui/shared/document/Focus.h"

#include <QString>

#include <functional>

class QModelIndex;
class QTableView;
class QWidget;

namespace redoscope::ui {

/// What the highlighted rows of one pane stand for. At most one member is set, and none if no row is highlighted.
struct Highlight {
    /// Rows of the Transactions or the Changes tab.
    Picks picks;
    /// The one row of any other pane: a change or a transaction.
    Place place;
    /// A row is highlighted, but stands for no change. This says so to the user.
    QString whyNoChange;

    /// Anything but a change or a transaction stands for no change.
    static Highlight of(const Focus& focus);
    static Highlight noChange();

    bool hasChanges() const { return !picks.isEmpty() || place != Place{}; }
    bool isEmpty() const { return !hasChanges() && whyNoChange.isEmpty(); }
};

/// Lets highlightIn() ask a view. It asks when a command runs, so the answer is never that of an earlier selection.
void offerHighlight(QWidget& view, std::function<Highlight()> highlight);
/// The same for a table with one highlighted row. `ofRow` gets its place on screen.
void offerHighlight(QTableView& table, std::function<Highlight(const QModelIndex&)> ofRow);

/// Asks the visible views within a pane. A row of a view that made no offer stands for no change.
Highlight highlightIn(const QWidget& pane);

} // namespace redoscope::ui
