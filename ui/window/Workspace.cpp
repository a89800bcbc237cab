#include "ui/window/Workspace.h"

#include "ui/base/CommandRegistry.h"
#include "ui/changes/ChangesTab.h"
#include "ui/dictionary/DictionaryActions.h"
#include "ui/dictionary/DictionaryBrowser.h"
#include "ui/document/Document.h"
#include "ui/problems/ProblemsPane.h"
#include "ui/query/QueryTab.h"
#include "ui/record/RecordPane.h"
#include "ui/sql/DetailPane.h"
#include "ui/timeline/TimelinePane.h"
#include "ui/timeline/TimelineText.h"
#include "ui/transactions/TransactionsTab.h"
#include "ui/window/Actions.h"
#include "ui/window/Dock.h"

#include <QAction>
#include <QSettings>
#include <QTabWidget>

namespace redoscope::ui {
namespace {

constexpr auto layoutKey = "window/layout";
/// Raise it when docks are added or removed, so that a remembered layout gives way to the new default.
constexpr int layoutVersion = 1;

} // namespace

Workspace::Workspace(const Context& context, const Actions& actions)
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
    addTab(createQueryTab(context), tr("Query"),
           *context.commands.add(MenuGroup::ViewTabs, "showQuery", tr("&Query Console"), tr("Ctrl+5")));
    addDictionaryBrowser(context, actions);
    resetLayout();

    connect(actions.resetLayout, &QAction::triggered, this, &Workspace::resetLayout);
    connect(actions.showProblems, &QAction::triggered, this, [this] {
        m_problems->show();
        m_problems->raise();
    });
    connect(&context.document, &Document::logsReplaced, this, [this, document = &context.document] {
        m_timeline->setNote(document->hasLogs() ? TimelineText::overview(document->snapshot().index->catalogue())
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
    const int timeline = std::max(fontMetrics().height() * 8, room.height() * 14 / 100);
    const int rest = height() - timeline;
    const int side = room.width() * 46 / 100;
    resizeDocks({m_details, m_record}, {side, side}, Qt::Horizontal);
    resizeDocks({m_timeline, m_details, m_record, m_problems}, {timeline, rest * 38 / 100, rest * 62 / 100, rest / 4},
                Qt::Vertical);
}

} // namespace redoscope::ui
