#pragma once

#include "core/session/Session.h"
#include "ui/shared/document/Context.h"

#include <QObject>

class QAction;
class QActionGroup;

namespace redoscope::ui {

class DictionaryActions;

/// Every command of the window, with its shortcut. Menus, toolbar and start page all take them from here. Commands
/// that concern one pane are connected by that pane's owner.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(const Context& context, QWidget& window);

    QAction* openFiles;
    QAction* openFolder;
    QAction* openSample;
    QAction* loadDictionary;
    QAction* unloadDictionaries;
    QAction* nameTable;
    QAction* saveNames;
    QAction* saveExportScript;
    QAction* exportScript;
    QAction* exportUndoScript;
    QAction* reload;
    QAction* closeLogs;
    QAction* quit;
    QAction* editFilter;
    QAction* showTransactions;
    QAction* showChanges;
    QAction* showProblems;
    QAction* showDictionary;
    QAction* showUnnamed;
    QAction* showSystemChanges;
    QAction* resetLayout;
    QAction* manual;
    QAction* commonJobs;
    QAction* about;
    QActionGroup* themes;
    DictionaryActions* dictionary;

Q_SIGNALS:
    void openRequested(const OpenRequest& request);

private:
    QAction* create(const char* name, const QString& text, const QString& shortcut = {}, const char* icon = nullptr);
    void createThemeChoices();
    void connectCommands();
    void updateAvailability();
    /// Empty if the user cancels.
    std::vector<std::string> askForFiles(const QString& title, bool folder);
    void showAbout();

    Context m_context;
    QWidget& m_window;
};

} // namespace redoscope::ui
