#pragma once

#include <QList>
#include <QString>

#include <map>

class QAction;
class QWidget;

namespace redoscope::ui {

/// A run of commands between two separators of the menu bar.
enum class MenuGroup {
    None,
    FileLogs,
    FileCase,
    FileExport,
    ViewTabs,
    ViewLists,
    ViewTimeline,
    ViewDetails,
    Go,
    Answers
};

/// Every command of the window. A pane adds its own while it is constructed, and the menus are filled from here.
class CommandRegistry {
public:
    explicit CommandRegistry(QWidget& window) : m_window(window) {}

    /// The action belongs to the window. `name` never changes with the language.
    QAction* add(MenuGroup group, const char* name, const QString& text, const QString& shortcut = {},
                 const char* icon = nullptr);
    /// A command of that name must have been added.
    QAction& operator[](const char* name) const;
    QList<QAction*> inGroup(MenuGroup group) const;

    /// For a command that is available just while logs are open.
    void enableWithLogs(QAction* action);
    void setHasLogs(bool open);

private:
    QWidget& m_window;
    std::map<MenuGroup, QList<QAction*>> m_groups;
    QList<QAction*> m_needingLogs;
    bool m_hasLogs = false;
};

} // namespace redoscope::ui
