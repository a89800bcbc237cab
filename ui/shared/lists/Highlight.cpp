#include "ui/shared/lists/Highlight.h"

#include <QCoreApplication>
#include <QTableView>

namespace redoscope::ui {
namespace {

/// It is stored as a child object of the view that made the offer.
class HighlightOffer : public QObject {
public:
    HighlightOffer(QWidget& view, std::function<Highlight()> ask) : QObject(&view), m_ask(std::move(ask)) {}

    Highlight ask() const { return m_ask(); }

private:
    std::function<Highlight()> m_ask;
};

} // namespace

Highlight Highlight::of(const Focus& focus) {
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        return {.place = *change};
    }
    if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        return {.place = *transaction};
    }
    return noChange();
}

Highlight Highlight::noChange() {
    return {.whyNoChange = QCoreApplication::translate("Highlight", "What is highlighted stands for no change.")};
}

void offerHighlight(QWidget& view, std::function<Highlight()> highlight) {
    new HighlightOffer(view, std::move(highlight));
}

void offerHighlight(QTableView& table, std::function<Highlight(const QModelIndex&)> ofRow) {
    // The current row need not be highlighted: a table that gains the focus makes its first row current.
    offerHighlight(static_cast<QWidget&>(table), [&table, ofRow = std::move(ofRow)] {
        const QItemSelection selection = table.selectionModel()->selection();
        return selection.isEmpty() ? Highlight{} : ofRow(selection.front().topLeft());
    });
}

Highlight highlightIn(const QWidget& pane) {
    Highlight found;
    for (const QWidget* widget : pane.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        for (const QObject* child : widget->children()) {
            if (const auto* offer = dynamic_cast<const HighlightOffer*>(child)) {
                return offer->ask();
            }
        }
        const auto* view = qobject_cast<const QAbstractItemView*>(widget);
        if (view != nullptr && view->selectionModel() != nullptr && view->selectionModel()->hasSelection()) {
            found = Highlight::noChange();
        }
    }
    return found;
}

} // namespace redoscope::ui
