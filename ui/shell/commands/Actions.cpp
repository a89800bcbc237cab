#include "ui/shell/commands/Actions.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"
#include "ui/shell/help/ManualWindow.h"
#include "ui/views/dictionary/DictionaryActions.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace redoscope::ui {

Actions::Actions(const Context& context, QWidget& window)
    : themes(new QActionGroup(this)), m_context(context), m_window(window) {
    openFiles = create("openFiles", tr("&Open Logs…"), tr("Ctrl+O"), "file");
    openFolder = create("openFolder", tr("Open &Folder…"), tr("Ctrl+Shift+O"), "folder");
    openSample = create("openSample", tr("Open the Synthetic &Sample"), {}, "sample");
    loadDictionary = create("loadDictionary", tr("Load &Dictionary…"), tr("Ctrl+D"), "dictionary");
    unloadDictionaries = create("unloadDictionaries", tr("&Unload Dictionaries"));
    nameTable = create("nameTable", tr("&Name This Table…"), tr("F2"));
    saveNames = create("saveNames", tr("&Save Typed-in Names…"), tr("Ctrl+S"));
    saveExportScript = create("saveExportScript", tr("Save the &Export Script for SQL*Plus…"));
    exportScript = create("exportScript", tr("&Export SQL Script…"), tr("Ctrl+E"), "export");
    exportUndoScript = create("exportUndoScript", tr("Export &Undo Script…"), tr("Ctrl+U"), "rollback");
    reload = create("reload", tr("Re&load"), tr("F5"));
    closeLogs = create("closeLogs", tr("&Close"), tr("Ctrl+W"));
    quit = create("quit", tr("&Quit"), tr("Ctrl+Q"));
    editFilter = create("editFilter", tr("&Filter"), tr("Ctrl+F"), "filter");
    showTransactions = create("showTransactions", tr("&Transactions"), tr("Ctrl+1"));
    showChanges = create("showChanges", tr("&Changes"), tr("Ctrl+2"));
    showProblems = create("showProblems", tr("&Problems"), tr("Ctrl+3"));
    showDictionary = create("showDictionary", tr("&Dictionary"), tr("Ctrl+4"));
    showUnnamed = create("showUnnamed", tr("&Objects Without a Name"));
    showSystemChanges = create("showSystemChanges", tr("S&ystem Changes"), tr("Ctrl+Shift+H"), "system");
    resetLayout = create("resetLayout", tr("&Reset Layout"));
    manual = create("manual", tr("&Manual"), tr("F1"));
    commonJobs = create("commonJobs", tr("Common &Jobs"));
    about = create("about", tr("&About Redoscope"));

    openFiles->setIconText(tr("Open"));
    openFolder->setIconText(tr("Folder"));
    loadDictionary->setIconText(tr("Dictionary"));
    exportUndoScript->setIconText(tr("Undo…"));
    showSystemChanges->setIconText(tr("System"));
    showSystemChanges->setToolTip(
        tr("Also list the changes that Oracle makes to its dictionary tables, mostly in recursive transactions"));
    showSystemChanges->setCheckable(true);
    for (QAction* action : {reload, closeLogs, editFilter, showTransactions, showChanges, showProblems, showDictionary,
                            showUnnamed, showSystemChanges, resetLayout}) {
        context.commands.enableWithLogs(action);
    }
    createThemeChoices();
    connectCommands();
    dictionary = new DictionaryActions(context, window, {nameTable, saveNames, saveExportScript});
    dictionary->setParent(this);

    connect(&context.document, &Document::activityChanged, this, &Actions::updateAvailability);
    connect(&context.listing, &Listing::advanced, this, &Actions::updateAvailability);
    updateAvailability();
}

QAction* Actions::create(const char* name, const QString& text, const QString& shortcut, const char* icon) {
    return m_context.commands.add(MenuGroup::None, name, text, shortcut, icon);
}

void Actions::createThemeChoices() {
    const auto add = [this](const char* name, const QString& text, ThemeMode mode) {
        QAction* action = themes->addAction(create(name, text));
        action->setCheckable(true);
        action->setChecked(Theme::instance().mode() == mode);
        connect(action, &QAction::triggered, this, [mode] { Theme::instance().setMode(mode); });
    };
    add("systemTheme", tr("As the &System"), ThemeMode::System);
    add("lightTheme", tr("&Light"), ThemeMode::Light);
    add("darkTheme", tr("&Dark"), ThemeMode::Dark);
}

void Actions::connectCommands() {
    Document* document = &m_context.document;
    const auto openChosen = [this](const OpenRequest& request) {
        if (!request.paths.empty() || !request.dictionaries.empty()) {
            Q_EMIT openRequested(request);
        }
    };
    connect(openFiles, &QAction::triggered, this,
            [this, openChosen] { openChosen({.paths = askForFiles(tr("Open Redo Logs"), false)}); });
    connect(openFolder, &QAction::triggered, this,
            [this, openChosen] { openChosen({.paths = askForFiles(tr("Open a Folder of Logs"), true)}); });
    connect(loadDictionary, &QAction::triggered, this,
            [this, openChosen] { openChosen({.dictionaries = askForFiles(tr("Load a Dictionary"), false)}); });
    connect(openSample, &QAction::triggered, this, [document] { document->open({.sample = true}); });
    connect(reload, &QAction::triggered, this, [document] { document->open(document->request()); });
    connect(unloadDictionaries, &QAction::triggered, document, &Document::unloadDictionaries);
    connect(closeLogs, &QAction::triggered, document, &Document::close);
    connect(quit, &QAction::triggered, &m_window, &QWidget::close);
    connect(showSystemChanges, &QAction::toggled, &m_context.state, &ViewState::setShowsSystemChanges);
    connect(&m_context.state, &ViewState::criteriaChanged, this,
            [this] { showSystemChanges->setChecked(m_context.state.showsSystemChanges()); });
    connect(about, &QAction::triggered, this, &Actions::showAbout);
    connect(manual, &QAction::triggered, this, [this] { ManualWindow::showPage(m_window, "README.md#manual"); });
    connect(commonJobs, &QAction::triggered, this, [this] { ManualWindow::showPage(m_window, "docs/jobs.md"); });
}

void Actions::updateAvailability() {
    const Document& document = m_context.document;
    m_context.commands.setHasLogs(document.hasLogs());
    unloadDictionaries->setEnabled(!document.dictionaryState().loaded().sources().empty() ||
                                   !document.session().dictionaryPaths().empty());
    // Until then it is not known which changes were committed, nor how many are shown, nor what DDL did.
    exportScript->setEnabled(document.hasLogs() && m_context.listing.isComplete() &&
                             !document.dictionaryState().isLearning());
    exportUndoScript->setEnabled(exportScript->isEnabled());
}

std::vector<std::string> Actions::askForFiles(const QString& title, bool folder) {
    constexpr auto folderKey = "files/lastFolder";
    const QString start = QSettings().value(folderKey).toString();
    QStringList chosen = folder ? QStringList{QFileDialog::getExistingDirectory(&m_window, title, start)}
                                : QFileDialog::getOpenFileNames(&m_window, title, start);
    chosen.removeAll(QString());
    if (!chosen.isEmpty()) {
        QSettings().setValue(folderKey, folder ? chosen.front() : QFileInfo(chosen.front()).path());
    }
    std::vector<std::string> paths;
    std::ranges::transform(chosen, std::back_inserter(paths), nativePath);
    return paths;
}

void Actions::showAbout() {
    QMessageBox::about(&m_window, tr("About Redoscope"),
                       tr("Redoscope %1\nAn offline explorer for Oracle redo logs.\n\nQt %2; SQL highlighter: %3.\n"
                          "Free software under the GNU GPL, version 3 or later.\n"
                          "The translations were written by a language model; no native speaker has reviewed them.")
                           .arg(QCoreApplication::applicationVersion(), qVersion(), sqlHighlighterName()));
}

} // namespace redoscope::ui
