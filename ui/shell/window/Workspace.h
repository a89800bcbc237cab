#pragma once

#include "ui/shared/document/Context.h"

#include <QMainWindow>

class QTabWidget;

namespace redoscope::ui {

class Actions;
class CaseState;
class Dock;
struct Highlight;

/// The lists, and the docks around them. It is a QMainWindow only because nothing else holds docks.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(const Context& context, const Actions& actions, CaseState& caseState);

    QList<QAction*> paneToggles() const;
    void saveLayout() const;
    /// The highlight of the pane that has the keyboard focus, or else of the tab in front.
    Highlight highlight(const ViewState& state) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addTab(QWidget* tab, const QString& title, const QAction& command);
    void addDataTab(const Context& context);
    void addDictionaryBrowser(const Context& context, const Actions& actions);
    void addCaseTab(const Context& context, CaseState& caseState);
    void connectScriptCommands(const Context& context, const Actions& actions);
    void focusNextPane(int direction);
    void resetLayout();

    QTabWidget* m_lists;
    Dock* m_timeline;
    Dock* m_details;
    Dock* m_record;
    Dock* m_problems;
    /// Docks are sized by the window, so that waits until it is first shown.
    bool m_laidOut = false;
};

} // namespace redoscope::ui
