#include "ui/shared/lists/ListPane.h"

#include "core/base/Text.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/filter/FilterBar.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/lists/ListHeader.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/theme/Icons.h"

#include <QMenu>
#include <QScrollBar>

#include <algorithm>

namespace redoscope::ui {

ListPane::ListPane(const Context& context, const QString& name, std::unique_ptr<RowListModel> model)
    : ListPane(context, name, new RowListView(*model)) {
    model.release()->setParent(this);
}

ListPane::ListPane(const Context& context, const QString& name, RowListView* view)
    : PlaceholderStack(view), m_context(context), m_view(view) {
    setObjectName(name);
    setFocusProxy(view);
    view->header().rememberAs(name);
    view->addActions(
        {&context.commands["nameTable"], &context.commands["exportScript"], &context.commands["exportUndoScript"]});
    offerExport();
    offerHighlight(*view, [this] { return Highlight{.picks = picks()}; });

    connect(view, &RowListView::rowChosen, this,
            [this](int row) { m_context.state.setFocus(m_view->model().focusAt(row)); });
    connect(view, &RowListView::linkActivated, this, [this](int row) {
        if (const auto target = m_view->model().linkAt(row)) {
            m_context.state.setFocus(*target);
        }
    });
    connect(view, &RowListView::selectionChanged, this, &ListPane::publishPicks);
    connect(view, &RowListView::fillingMenu, this, &ListPane::fillMenu);
    connect(&context.state, &ViewState::focusChanged, this, [this] {
        m_topRow.reset();
        followFocus();
    });
    const auto takeRows = [this] {
        explainIfEmpty();
        if (m_view->currentRow() < 0) {
            followFocus();
        }
    };
    connect(&context.listing, &Listing::advanced, this, takeRows);
    connect(&view->model(), &RowListModel::statusChanged, this, takeRows);
    keepPlaceAcrossRestarts();
}

void ListPane::offerExport() {
    auto* action = new QAction(tr("Export &Table…"), m_view);
    action->setObjectName("exportTable");
    action->setEnabled(false);
    m_view->addAction(action);
    const auto isWanted = std::make_shared<bool>(false);
    // A file of the rows found so far would pass for all of them.
    const auto enable = [this, action, isWanted] {
        const bool isWhole = m_context.listing.isComplete() && !m_view->model().isBusy();
        action->setEnabled(isWhole && m_view->model().rowCount() > 0);
        if (isWhole && std::exchange(*isWanted, false) && action->isEnabled()) {
            m_context.saver.exportRows(objectName(), m_view->model().rowWriter());
        }
    };
    connect(action, &QAction::triggered, this, [this, isWanted, enable] {
        FilterBar::runWithTypedFilter(m_context, [this, isWanted, enable](const QString& fault) {
            if (fault.isEmpty()) {
                *isWanted = true;
                enable();
            } else {
                Q_EMIT m_context.saver.failed(FilterBar::tr("The filter has an error.") + u' ' + fault);
            }
        });
    });
    connect(&m_context.listing, &Listing::advanced, action, enable);
    connect(&m_view->model(), &RowListModel::statusChanged, action, enable);
}

// The listing also starts again when indexing ends, names arrive or a followed log grows. The reader stays where they
// were. A new order is read from the top.
void ListPane::keepPlaceAcrossRestarts() {
    QScrollBar* bar = m_view->verticalScrollBar();
    const RowListModel* model = &m_view->model();
    connect(&m_context.listing, &Listing::restarted, this, [this] {
        if (std::exchange(m_criteria, m_context.state.criteria()) != m_criteria) {
            m_topRow.reset();
        }
    });
    connect(model, &RowListModel::modelAboutToBeReset, this,
            [this, bar] { m_topRow = m_topRow.value_or(bar->value()); });
    connect(&m_context.document, &Document::logsReplaced, this, [this] { m_topRow.reset(); });
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_topRow.reset(); });
    connect(model, &RowListModel::readFromTop, this, [this] { m_topRow = 0; });
    const auto goBack = [this, bar, model] {
        if (m_topRow) {
            bar->setValue(*m_topRow);
        }
        if (m_context.listing.isComplete() && !model->isBusy()) {
            m_topRow.reset();
        }
    };
    connect(&m_context.listing, &Listing::advanced, this, goBack);
    connect(model, &RowListModel::statusChanged, this, goBack);
}

void ListPane::fillMenu(QMenu* menu, int row, int column) {
    const RowListModel& model = m_view->model();
    if (row >= 0) {
        std::vector<std::string> others;
        const std::vector<std::string> own = column >= 0 ? model.conditions(row, column) : others;
        for (int other = 0; other < model.columnCount(); ++other) {
            for (std::string& condition : model.conditions(row, other)) {
                if (std::ranges::count(own, condition) + std::ranges::count(others, condition) == 0) {
                    others.push_back(std::move(condition));
                }
            }
        }
        addConditions(*menu, tr("Filter by %1"), own);
        addConditions(*menu->addMenu(own.empty() ? tr("&Filter by") : tr("&Filter by Another Value")), "%1", others);
        menu->addSeparator();
        if (const auto target = model.linkAt(row)) {
            const auto flags = m_context.listing.snapshot().index->changes().flags(*target);
            menu->addAction(flags.has(ChangeFlag::Undone) ? tr("&Go to the Undone Change")
                                                          : tr("&Go to Its Compensation"),
                            QKeySequence(Qt::Key_Return), this, [this, target] { m_context.state.setFocus(*target); });
        }
    }
    for (const char* command : {"rowHistory", "bookmark", "showNetEffect", "exportBugReport"}) {
        if (auto* action = m_context.commands["exportScript"].parent()->findChild<QAction*>(command)) {
            menu->addAction(action);
        }
    }
}

void ListPane::addConditions(QMenu& menu, const QString& pattern, const std::vector<std::string>& conditions) {
    constexpr std::size_t longestShown = 100;
    for (const std::string& condition : conditions) {
        const QString shown = withoutMnemonics(oneLine(abbreviated(condition, longestShown)));
        menu.addAction(themedIcon("filter", ColorRole::Muted), pattern.arg(shown), this,
                       [this, condition] { m_context.state.narrow(condition); });
    }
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

Picks ListPane::picks() const {
    Picks picks;
    for (const auto& [first, last] : m_view->selectedRanges()) {
        m_view->model().addPicks(first, last, picks);
    }
    return picks;
}

void ListPane::publishPicks() {
    if (isVisible()) {
        m_context.state.setPicks(picks());
    }
}

void ListPane::explainIfEmpty() {
    const ListingCounts& counts = m_context.listing.counts();
    const ViewState& state = m_context.state;
    if (m_view->model().rowCount() > 0) {
        showContent();
    } else if (const auto why = m_view->model().whyEmpty()) {
        showPlaceholder(why->first, why->second);
    } else if (!m_context.listing.isComplete() && m_context.listing.changes().size() > 0 && m_view->model().isTree()) {
        showPlaceholder(tr("No transaction has ended so far"), tr("Their changes are on the Changes tab already."));
    } else if (const auto& fault = m_context.listing.filterFault()) {
        showPlaceholder(tr("The filter does not fit these tables"), translated(fault->message));
    } else if (!m_context.listing.isComplete()) {
        showPlaceholder(tr("Reading the logs…"), tr("Rows appear as they are found."));
    } else if (m_context.listing.changes().size() > 0) {
        showPlaceholder(tr("These changes belong to no known transaction"), tr("They are on the Changes tab."));
    } else if (counts.hiddenSystem > 0) {
        showPlaceholder(tr("There are only system changes"), tr("To see them, choose View > System Changes."));
    } else if (!state.filter().isEmpty()) {
        showPlaceholder(tr("Nothing matches the filter"), state.log() ? tr("Change the filter, or show all logs again.")
                                                                      : tr("Change the filter, or clear it."));
    } else if (state.range() != RedoRange{}) {
        showPlaceholder(tr("No row changes in this range"), tr("Drag another on the timeline, or press Esc there."));
    } else if (state.showsNetEffect() && counts.changes > 0) {
        showPlaceholder(tr("Nothing was committed"), tr("To see all that happened, turn off View > Net Effect."));
    } else if (state.log()) {
        showPlaceholder(tr("This log holds no row changes"), tr("Click its bar again to show all logs."));
    } else {
        showPlaceholder(tr("These logs hold no row changes"), tr("Open the logs of another period."));
    }
}

} // namespace redoscope::ui
