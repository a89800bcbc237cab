#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/lists/Highlight.h"

#include <QObject>

class QAction;
class QTimer;

namespace redoscope::ui {

class DataTab;
class RestoreAction;

/// The commands of the Restore menu, and the dialogs to which they and the offers of the panes lead.
class RestoreCommands : public QObject {
    Q_OBJECT

public:
    /// The panes show some of the commands, so this comes before them.
    RestoreCommands(const Context& context, QWidget& window);

    /// `highlight` tells what is highlighted in the pane that has the keyboard focus.
    void connectPanes(const QWidget& workspace, std::function<Highlight()> highlight);

private:
    void followOffer();
    /// The offer is that of the current row, but a list can have other rows highlighted.
    void followHighlight();
    void offerDeleted(bool isOffered);
    void restoreDeleted();
    void restoreVersion(ChangeId change, bool isFirstSight);

    Context m_context;
    QWidget& m_window;
    RestoreAction* m_ofFocus;
    QAction* m_table;
    QAction* m_column;
    QAction* m_deleted;
    /// For context menus: the first of those three that is enabled. It is hidden if none is.
    QAction* m_offered;
    std::function<Highlight()> m_highlight;
    DataTab* m_data = nullptr;
    QTimer* m_followSoon;
    JobSlot m_highlightJob;
    JobSlot m_job;
};

} // namespace redoscope::ui
