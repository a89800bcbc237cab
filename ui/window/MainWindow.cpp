#include "ui/window/MainWindow.h"

#include "ui/base/CommandRegistry.h"
#include "ui/base/DisplayText.h"
#include "ui/changes/ChangeSummaries.h"
#include "ui/dictionary/DictionaryActions.h"
#include "ui/document/Document.h"
#include "ui/document/Listing.h"
#include "ui/document/ViewState.h"
#include "ui/export/FileSaver.h"
#include "ui/follow/LogSetCommands.h"
#include "ui/start/RecentList.h"
#include "ui/start/StartPage.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"
#include "ui/window/Actions.h"
#include "ui/window/DocumentBanner.h"
#include "ui/window/Menus.h"
#include "ui/window/StatusBar.h"
#include "ui/window/Workspace.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace redoscope::ui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr QSize preferredSize{1600, 1000};

std::vector<std::string> localFiles(const QMimeData& dragged) {
    std::vector<std::string> paths;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(nativePath(url.toLocalFile()));
        }
    }
    return paths;
}

} // namespace

/// In the order in which they hear of a change: the view state must forget old ids before the listing asks for them.
struct MainWindow::Shared {
    explicit Shared(QWidget& window) : commands(window), saver(document, window), actions(context, window) {}

    Document document;
    ViewState state{document};
    Listing listing{document, state};
    ChangeSummaries summaries{listing};
    CommandRegistry commands;
    FileSaver saver;
    Context context{document, state, listing, summaries, commands, saver};
    RecentList recent{document};
    Actions actions;
};

MainWindow::MainWindow()
    : m_shared(std::make_unique<Shared>(*this)), m_pages(new QStackedWidget),
      m_start(new StartPage(m_shared->document, m_shared->actions, m_shared->recent)),
      m_workspace(new Workspace(context(), m_shared->actions)),
      m_toolBar(Menus::createToolBar(context(), m_shared->actions)) {
    auto* logsPage = new QWidget;
    auto* column = new QVBoxLayout(logsPage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new DocumentBanner(m_shared->document, m_shared->actions));
    column->addWidget(m_workspace, 1);
    m_pages->addWidget(m_start);
    m_pages->addWidget(logsPage);
    setCentralWidget(m_pages);

    addLogSetCommands(context(), *this);
    Menus::fillMenuBar(*this, context(), m_shared->actions, m_shared->recent, m_workspace->paneToggles());
    connect(m_shared->actions.dictionary, &DictionaryActions::reported, m_start, &StartPage::tellOfSaving);
    addToolBar(m_toolBar);
    setStatusBar(new StatusBar(context(), m_shared->actions));
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(preferredSize.boundedTo(screen()->availableSize()));
    }

    connect(&m_shared->document, &Document::logsReplaced, this, &MainWindow::showPage);
    showPage();
}

// The panes refer to what is shared, so they have to go first.
MainWindow::~MainWindow() {
    delete m_pages;
    delete m_toolBar;
    delete statusBar();
}

const Context& MainWindow::context() const {
    return m_shared->context;
}

void MainWindow::showPage() {
    const Document& document = m_shared->document;
    m_toolBar->setVisible(document.hasLogs());
    statusBar()->setVisible(document.hasLogs());
    m_pages->setCurrentIndex(document.hasLogs() ? 1 : 0);
    if (!document.hasLogs()) {
        setWindowTitle(QStringLiteral("Redoscope"));
        return;
    }
    const QString database = oneLine(document.snapshot().index->catalogue().databases().front().name);
    setWindowTitle(tr("%1 – Redoscope").arg(document.request().sample ? tr("Synthetic sample") : database));
    m_shared->actions.showTransactions->trigger();
}

void MainWindow::askAboutUnsavedNames() {
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Quit Redoscope"),
                        tr("Names that you typed in are not saved. To keep them, cancel, and choose Dictionary > "
                           "Save Typed-in Names while their logs are open."),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box, &QDialog::finished, this,
        [this](int answer) {
            m_discardsNames = answer == QMessageBox::Discard;
            if (m_discardsNames) {
                close();
            }
        },
        Qt::QueuedConnection);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_discardsNames && m_shared->document.dictionaryState().hasUnsavedNamesOfAnyDatabase()) {
        event->ignore();
        askAboutUnsavedNames();
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspace->saveLayout();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Never a move: the source would then delete the logs.
    if (!localFiles(*event->mimeData()).empty() && event->possibleActions().testFlag(Qt::CopyAction)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_start->setDropHovering(true);
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_start->setDropHovering(false);
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_start->setDropHovering(false);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_shared->document.open({.paths = localFiles(*event->mimeData())});
}

} // namespace redoscope::ui
