#include "ui/lists/ListPane.h"

#include "ui/document/Listing.h"
#include "ui/document/ViewState.h"
#include "ui/lists/RowListModel.h"
#include "ui/lists/RowListView.h"

namespace redoscope::ui {

ListPane::ListPane(const Context& context, std::unique_ptr<RowListModel> model)
    : ListPane(context, new RowListView(*model)) {
    model.release()->setParent(this);
}

ListPane::ListPane(const Context& context, RowListView* view)
    : PlaceholderStack(view), m_context(context), m_view(view) {
    connect(view, &RowListView::rowChosen, this,
            [this](int row) { m_context.state.setFocus(m_view->model().focusAt(row)); });
    connect(view, &RowListView::selectionChanged, this, &ListPane::publishPicks);
    connect(&context.state, &ViewState::focusChanged, this, &ListPane::followFocus);
    connect(&context.listing, &Listing::advanced, this, [this] {
        explainIfEmpty();
        if (m_view->currentRow() < 0) {
            followFocus();
        }
    });
}

void ListPane::showEvent(QShowEvent* event) {
    PlaceholderStack::showEvent(event);
    followFocus();
    publishPicks();
}

// A list on a hidden tab catches up when it is shown; otherwise the tree would unfold at each step in the other list.
void ListPane::followFocus() {
    const Focus& focus = m_context.state.focus();
    const int current = m_view->currentRow();
    if (!isVisible() || (current >= 0 && m_view->model().focusAt(current) == focus)) {
        return;
    }
    if (const auto row = m_view->model().reveal(focus)) {
        m_view->selectRow(*row);
    } else if (current >= 0) {
        m_view->clearSelection();
    }
}

void ListPane::publishPicks() {
    if (!isVisible()) {
        return;
    }
    Picks picks;
    for (const auto& [first, last] : m_view->selectedRanges()) {
        m_view->model().addPicks(first, last, picks);
    }
    m_context.state.setPicks(std::move(picks));
}

void ListPane::explainIfEmpty() {
    const ListingCounts& counts = m_context.listing.counts();
    const ViewState& state = m_context.state;
    if (m_view->model().rowCount() > 0) {
        showContent();
    } else if (!m_context.listing.isComplete()) {
        showPlaceholder(tr("Reading the logs…"), tr("Rows appear as they are found."));
    } else if (m_context.listing.changes().size() > 0) {
        showPlaceholder(tr("These changes belong to no known transaction"), tr("They are on the Changes tab."));
    } else if (counts.hiddenOwn > 0) {
        showPlaceholder(tr("Only Oracle's own work is here"), tr("To see it, choose View > Oracle's Own Work."));
    } else if (!state.filter().isEmpty()) {
        showPlaceholder(tr("Nothing matches the filter"), state.log() ? tr("Change the filter, or show all logs again.")
                                                                      : tr("Change the filter, or clear it."));
    } else if (state.log()) {
        showPlaceholder(tr("This log holds no row changes"), tr("Click its bar again to show all logs."));
    } else {
        showPlaceholder(tr("These logs hold no row changes"), tr("Open the logs of another period."));
    }
}

} // namespace redoscope::ui
