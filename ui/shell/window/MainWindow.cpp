#include "ui/shell/window/MainWindow.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/JobFailures.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/texts/ChangeSummaries.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"
#include "ui/shell/commands/Actions.h"
#include "ui/shell/commands/ExportCommands.h"
#include "ui/shell/commands/LanguageMenu.h"
#include "ui/shell/commands/LogSetCommands.h"
#include "ui/shell/commands/RestoreCommands.h"
#include "ui/shell/import/ExportScripts.h"
#include "ui/shell/start/RecentList.h"
#include "ui/shell/start/StartPage.h"
#include "ui/shell/window/DocumentBanner.h"
#include "ui/shell/window/Menus.h"
#include "ui/shell/window/StatusBar.h"
#include "ui/shell/window/Workspace.h"
#include "ui/views/bugreport/BugReportDialog.h"
#include "ui/views/case/CaseCommands.h"
#include "ui/views/case/CaseFile.h"
#include "ui/views/case/CaseState.h"
#include "ui/views/dictionary/DictionaryActions.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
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

QWidget* stacked(QWidget* banner, QWidget* content) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner);
    column->addWidget(content, 1);
    return both;
}

} // namespace

/// The members are in the order in which they get signals: the view state has to drop old ids before the listing.
struct MainWindow::Shared {
    explicit Shared(QWidget& window)
        : commands(window), saver(document, window), actions(context, window), restoreCommands(context, window),
          caseCommands(context, caseState, *notices, window) {}

    Document document;
    ViewState state{document};
    Listing listing{document, state};
    ChangeSummaries summaries{listing};
    CommandRegistry commands;
    FileSaver saver;
    Context context{document, state, listing, summaries, commands, saver};
    RecentList recent{document};
    Actions actions;
    RestoreCommands restoreCommands;
    /// This banner lies above both the start page and the workspace.
    Banner* notices = new Banner;
    CaseState caseState{context};
    CaseCommands caseCommands;
};

MainWindow::MainWindow()
    : m_shared(std::make_unique<Shared>(*this)), m_pages(new QStackedWidget),
      m_start(new StartPage(m_shared->document, m_shared->actions, m_shared->recent)),
      m_workspace(new Workspace(context(), m_shared->actions, m_shared->caseState)),
      m_toolBar(Menus::createToolBar(context(), m_shared->actions)) {
    m_pages->addWidget(m_start);
    m_pages->addWidget(stacked(new DocumentBanner(m_shared->document, m_shared->actions), m_workspace));
    setCentralWidget(stacked(m_shared->notices, m_pages));
    addExportCommands(context(), *m_workspace);
    addBugReportCommand(context(), *m_workspace);
    m_shared->restoreCommands.connectPanes(*m_workspace, [this] { return m_workspace->highlight(m_shared->state); });

    addExportScriptCommands(context());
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
    connect(&m_shared->caseState, &CaseState::statusChanged, this, &MainWindow::showTitle);
    connect(&m_shared->actions, &Actions::openRequested, this, &MainWindow::open);
    connect(&m_shared->recent, &RecentList::chosen, this, &MainWindow::open);
    connect(&m_shared->caseState, &CaseState::filed, &m_shared->recent, &RecentList::noteCase);
    connect(findChild<LanguageMenu*>(), &LanguageMenu::chosen, this, &MainWindow::offerRestart);
    tellOfSaving();
    tellOfFailedJobs();
    showPage();
}

// The panes refer to what is shared, so they have to go first.
MainWindow::~MainWindow() {
    delete centralWidget();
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
    showTitle();
    if (document.hasLogs()) {
        m_shared->commands.setHasLogs(true);
        m_shared->actions.showTransactions->trigger();
    }
}

void MainWindow::showTitle() {
    const Document& document = m_shared->document;
    if (!document.hasLogs()) {
        setWindowTitle(QStringLiteral("Redoscope"));
        return;
    }
    QStringList parts{QFileInfo(m_shared->caseState.path()).fileName(),
                      document.request().sample
                          ? tr("Synthetic sample")
                          : oneLine(document.snapshot().index->catalogue().databases().front().name),
                      QStringLiteral("Redoscope")};
    parts.removeAll(QString());
    setWindowTitle((m_shared->caseState.isModified() ? "• " : "") + parts.join(" – "));
}

void MainWindow::tellOfSaving() {
    Banner* notices = m_shared->notices;
    auto* fade = new QTimer(this);
    fade->setSingleShot(true);
    connect(fade, &QTimer::timeout, notices, [notices] { notices->withdraw(Banner::Topic::Saving); });
    connect(&m_shared->saver, &FileSaver::saved, notices, [notices, fade](const QString& path) {
        notices->post({Banner::Topic::Saving, Severity::Notice, tr("Saved as %1").arg(path)});
        fade->start(std::chrono::seconds(5));
    });
    connect(&m_shared->saver, &FileSaver::failed, notices, [notices, fade](const QString& cause) {
        notices->post({Banner::Topic::Saving, Severity::Error, cause});
        fade->stop();
    });
}

void MainWindow::tellOfFailedJobs() {
    Banner* notices = m_shared->notices;
    connect(&JobFailures::instance(), &JobFailures::occurred, notices, [notices](const QString& cause) {
        notices->post({Banner::Topic::Job, Severity::Error,
                       tr("A background job failed, so the window may not show everything: %1").arg(cause)});
    });
    connect(&m_shared->document, &Document::logsReplaced, notices,
            [notices] { notices->withdraw(Banner::Topic::Job); });
}

void MainWindow::open(const OpenRequest& request) {
    if (request.paths.size() == 1 && looksLikeCaseFile(displayPath(request.paths.front()))) {
        m_shared->caseCommands.open(displayPath(request.paths.front()));
    } else {
        m_shared->document.open(request);
    }
}

void MainWindow::offerRestart(bool isNeeded) {
    if (!isNeeded) {
        m_shared->notices->withdraw(Banner::Topic::Language);
        return;
    }
    m_shared->notices->post({Banner::Topic::Language,
                             Severity::Notice,
                             LanguageMenu::restartNotice(),
                             {{LanguageMenu::restartOffer(), [this] { restart(); }}}});
}

void MainWindow::restart() {
    if (!prepareToLeave([this] { restart(); })) {
        return;
    }
    if (const QString path = m_shared->caseState.path(); !path.isEmpty()) {
        Q_EMIT restartRequested({.paths = {nativePath(path)}});
    } else {
        Q_EMIT restartRequested(m_shared->document.hasLogs() ? m_shared->document.request() : OpenRequest{});
    }
}

void MainWindow::askAboutUnsavedNames(const std::function<void()>& retry) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Quit Redoscope"),
                        tr("Names that you typed in are not saved. To keep them, cancel, and choose Dictionary > "
                           "Save Typed-in Names while their logs are open."),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box, &QDialog::finished, this,
        [this, retry](int answer) {
            m_discardsNames = answer == QMessageBox::Discard;
            m_findingsSettled = m_findingsSettled && m_discardsNames;
            if (m_discardsNames) {
                retry();
            }
        },
        Qt::QueuedConnection);
    box->open();
}

bool MainWindow::prepareToLeave(const std::function<void()>& retry) {
    if (!m_findingsSettled && m_shared->caseState.isModified()) {
        m_shared->caseCommands.afterSettlingFindings([this, retry] {
            m_findingsSettled = true;
            retry();
        });
        return false;
    }
    if (!m_discardsNames && m_shared->document.dictionaryState().hasUnsavedNamesOfAnyDatabase()) {
        askAboutUnsavedNames(retry);
        return false;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspace->saveLayout();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(prepareToLeave([this] { close(); }));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // A drop is never taken as a move, since the source would then delete the logs.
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
    open({.paths = localFiles(*event->mimeData())});
}

} // namespace redoscope::ui
