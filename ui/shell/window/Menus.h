#pragma once

#include "ui/shared/document/Context.h"

#include <QCoreApplication>

class QAction;
class QMainWindow;
class QToolBar;

namespace redoscope::ui {

class Actions;
class RecentList;

/// Arranges the actions in the menu bar and the toolbar.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void fillMenuBar(QMainWindow& window, const Context& context, const Actions& actions, RecentList& recent,
                            const QList<QAction*>& paneToggles);
    static QToolBar* createToolBar(const Context& context, const Actions& actions);
};

} // namespace redoscope::ui
