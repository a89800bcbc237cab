#include "ui/shell/window/Workspace.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/filter/FilterBar.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/shell/commands/Actions.h"
#include "ui/shell/commands/FirmShortcut.h"
#include "ui/shell/window/Dock.h"
#include "ui/shell/window/Navigation.h"
#include "ui/views/answers/AnswersTab.h"
#include "ui/views/case/Bookmarks.h"
#include "ui/views/case/CaseState.h"
#include "ui/views/case/CaseTab.h"
#include "ui/views/case/FindingsModel.h"
#include "ui/views/changes/ChangesTab.h"
#include "ui/views/data/DataTab.h"
#include "ui/views/detail/DetailPane.h"
#include "ui/views/dictionary/DictionaryActions.h"
#include "ui/views/dictionary/DictionaryBrowser.h"
#include "ui/views/problems/ProblemsPane.h"
#include "ui/views/query/QueryTab.h"
#include "ui/views/record/RecordPane.h"
#include "ui/views/script/ExportDialog.h"
#include "ui/views/timeline/TimelinePane.h"
#include "ui/views/timeline/TimelineText.h"
#include "ui/views/transactions/TransactionsTab.h"

#include <QAction>
#include <QApplication>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr auto layoutKey = "window/layout";
/// Raise it when docks are added or removed, so that a remembered layout gives way to the new default.
constexpr int layoutVersion = 1;

/// The pane's largest widget that takes the focus, which is its main view. Null if none is on screen.
QWidget* mainFocusable(QWidget* pane) {
    QWidget* best = nullptr;
    for (QWidget* widget : pane->findChildren<QWidget*>() + QList{pane}) {
        const bool takesFocus =
            widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
        if (takesFocus && (best == nullptr || widget->width() * widget->height() > best->width() * best->height())) {
            best = widget;
        }
    }
    return best;
}

} // namespace

Workspace::Workspace(const Context& context, const Actions& actions, CaseState& caseState)
    : m_lists(new QTabWidget), m_timeline(new Dock("timelineDock", tr("Logs"), createTimelinePane(context))),
      m_details(new Dock("detailDock", tr("SQL and Row"), new DetailPane(context))),
      m_record(new Dock("recordDock", tr("Fields and Bytes"), new RecordPane(context))),
      m_problems(new Dock("problemsDock", tr("Problems"), new ProblemsPane(context))) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_lists->setDocumentMode(true);
    setCentralWidget(m_lists);

    addTab(createTransactionsTab(context), tr("Transactions"), *actions.showTransactions);
    addTab(createChangesTab(context), tr("Changes"), *actions.showChanges);
    addDataTab(context);
    auto* answers = new AnswersTab(context);
    m_lists->addTab(answers, tr("Answers"));
    connect(answers, &AnswersTab::wanted, this, [this, answers] { m_lists->setCurrentWidget(answers); });
    QAction* showQuery = context.commands.add(MenuGroup::ViewTabs, "showQuery", tr("&Query Console"), tr("Ctrl+5"));
    context.commands.enableWithLogs(showQuery);
    addTab(createQueryTab(context), tr("Query"), *showQuery);
    addDictionaryBrowser(context, actions);
    addCaseTab(context, caseState);
    m_lists->tabBar()->setAccessibleName(tr("Views"));
    new Navigation(context, *m_lists);
    for (const int direction : {1, -1}) {
        QAction* command =
            direction > 0 ? context.commands.add(MenuGroup::Go, "nextPane", tr("Ne&xt Pane"), tr("F6"))
                          : context.commands.add(MenuGroup::Go, "previousPane", tr("&Previous Pane"), tr("Shift+F6"));
        context.commands.enableWithLogs(command);
        connect(command, &QAction::triggered, this, [this, direction] { focusNextPane(direction); });
    }
    connectScriptCommands(context, actions);
    resetLayout();

    connect(actions.resetLayout, &QAction::triggered, this, &Workspace::resetLayout);
    connect(actions.showProblems, &QAction::triggered, this, [this] {
        m_problems->show();
        m_problems->raise();
    });
    connect(&context.document, &Document::logsReplaced, this, [this, document = &context.document] {
        m_timeline->setNote(document->hasLogs() ? TimelineText::overview(document->snapshot().index->source())
                                                : QString());
    });
}

void Workspace::addTab(QWidget* tab, const QString& title, const QAction& command) {
    m_lists->addTab(tab, title);
    connect(&command, &QAction::triggered, tab, [this, tab] {
        m_lists->setCurrentWidget(tab);
        tab->setFocus();
    });
}

void Workspace::addDataTab(const Context& context) {
    QAction* show = context.commands.add(MenuGroup::ViewTabs, "showData", tr("Data &of a Table"), tr("Ctrl+T"));
    context.commands.enableWithLogs(show);
    auto* tab = new DataTab(context);
    addTab(tab, tr("Data"), *show);
    connect(tab, &DataTab::wanted, show, &QAction::trigger);
}

void Workspace::addDictionaryBrowser(const Context& context, const Actions& actions) {
    auto* browser = new DictionaryBrowser;
    m_lists->addTab(browser, tr("Dictionary"));
    const auto follow = [browser, document = &context.document] { browser->setSnapshot(document->snapshot()); };
    connect(&context.document, &Document::logsReplaced, browser, follow);
    connect(&context.document, &Document::dictionaryReplaced, browser, follow);
    connect(browser, &DictionaryBrowser::namingRequested, actions.dictionary, &DictionaryActions::openNamingDialog);
    connect(actions.showUnnamed, &QAction::triggered, browser, &DictionaryBrowser::listUnnamed);
    for (const QAction* command : {actions.showDictionary, actions.showUnnamed}) {
        connect(command, &QAction::triggered, browser, [this, browser] {
            m_lists->setCurrentWidget(browser);
            browser->setFocus();
        });
    }
}

void Workspace::addCaseTab(const Context& context, CaseState& caseState) {
    QAction* show =
        context.commands.add(MenuGroup::ViewTabs, "showCase", tr("&Bookmarks and Notes"), tr("Ctrl+Shift+B"));
    context.commands.enableWithLogs(show);
    auto* tab = new CaseTab(context, caseState);
    addTab(tab, tr("Case"), *show);
    offerHighlight(*tab->findChild<QTableView*>(), [document = &context.document](const QModelIndex& row) {
        const Bookmark* mark = static_cast<const FindingsModel*>(row.model())->bookmarkAt(row.row());
        if (mark == nullptr) {
            return Highlight::noChange();
        }
        const Place place = placeOf(*mark, *document->snapshot().index);
        return place == Place{} ? Highlight{.whyNoChange = tr("The highlighted bookmark is not in the open logs.")}
                                : std::visit([](auto found) { return Highlight::of(found); }, place);
    });
    connect(&caseState, &CaseState::findingsChanged, tab, [this, tab, &caseState] {
        const std::size_t count = caseState.findings().bookmarks.size() + caseState.findings().filters.size();
        m_lists->setTabText(m_lists->indexOf(tab), count > 0 ? tr("Case (%1)").arg(count) : tr("Case"));
    });
}

void Workspace::connectScriptCommands(const Context& context, const Actions& actions) {
    for (const auto& [command, direction] : {std::pair(actions.exportScript, ScriptDirection::Redo),
                                             std::pair(actions.exportUndoScript, ScriptDirection::Undo)}) {
        connect(command, &QAction::triggered, this, [this, context, wanted = direction] {
            FilterBar::runWithTypedFilter(context, [this, context, wanted](const QString& fault) {
                auto* dialog = new ExportDialog({context, highlight(context.state), fault}, context, wanted, window());
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                dialog->open();
            });
        });
        new FirmShortcut(*command);
    }
}

Highlight Workspace::highlight(const ViewState& state) const {
    // A floating dock is a window of its own, of whose focus the main window knows nothing.
    const QWidget* focused =
        QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window()->focusWidget();
    if (m_problems->isAncestorOf(focused)) {
        return highlightIn(*m_problems);
    }
    if ((m_details->isAncestorOf(focused) || m_record->isAncestorOf(focused)) && state.focus() != Focus{}) {
        return Highlight::of(state.focus());
    }
    const QWidget& front = *m_lists->currentWidget();
    if (m_timeline->isAncestorOf(focused)) {
        // The lists follow what is chosen on the timeline. Any other tab still has the row of an earlier choice.
        const bool follows =
            qobject_cast<const ListPane*>(&front) != nullptr || front.findChild<ListPane*>() != nullptr;
        if (Highlight mark = highlightIn(*m_timeline); !mark.isEmpty() || !follows) {
            return mark;
        }
    }
    return highlightIn(front);
}

void Workspace::focusNextPane(int direction) {
    const QList<QWidget*> panes{m_lists->currentWidget(), m_details->widget(), m_record->widget(), m_problems->widget(),
                                m_timeline->widget()};
    const QWidget* focused = window()->focusWidget();
    qsizetype place = std::ranges::find_if(
                          panes, [&](const QWidget* pane) { return pane == focused || pane->isAncestorOf(focused); }) -
                      panes.begin();
    for (qsizetype tried = 0; tried < panes.size(); ++tried) {
        place = (std::min(place, panes.size() - 1) + panes.size() + direction) % panes.size();
        if (QWidget* target = mainFocusable(panes[place])) {
            target->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

QList<QAction*> Workspace::paneToggles() const {
    return {m_timeline->toggleViewAction(), m_details->toggleViewAction(), m_record->toggleViewAction(),
            m_problems->toggleViewAction()};
}

void Workspace::saveLayout() const {
    if (m_laidOut) {
        QSettings().setValue(layoutKey, saveState(layoutVersion));
    }
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!std::exchange(m_laidOut, true) && !restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion)) {
        resetLayout();
    }
}

void Workspace::resetLayout() {
    const auto place = [this](Dock* dock, Qt::DockWidgetArea area) {
        removeDockWidget(dock);
        addDockWidget(area, dock);
        dock->setFloating(false);
        dock->setVisible(dock != m_problems);
    };
    place(m_timeline, Qt::TopDockWidgetArea);
    place(m_details, Qt::RightDockWidgetArea);
    place(m_record, Qt::RightDockWidgetArea);
    place(m_problems, Qt::BottomDockWidgetArea);

    const QSize room = window()->size();
    const int timeline = std::max(fontMetrics().height() * 10, room.height() * 20 / 100);
    const int rest = height() - timeline;
    const int side = room.width() * 46 / 100;
    resizeDocks({m_details, m_record}, {side, side}, Qt::Horizontal);
    resizeDocks({m_timeline, m_details, m_record, m_problems}, {timeline, rest * 38 / 100, rest * 62 / 100, rest / 4},
                Qt::Vertical);
}

} // namespace redoscope::ui
