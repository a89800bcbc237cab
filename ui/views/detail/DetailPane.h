#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/texts/TransactionText.h"

#include <QWidget>

class QPlainTextEdit;
class QStackedWidget;
class QTimer;
class QToolButton;

namespace redoscope::ui {

class Label;
class PlaceholderStack;
class RestoreAction;
class RowGridView;
class SqlBox;

/// What the focus means: the SQL and the row of a change, or the facts of a transaction or a rollback.
class DetailPane : public QWidget {
    Q_OBJECT

public:
    explicit DetailPane(const Context& context);

private:
    struct ChangeDetails;

    QWidget* createContent();
    QWidget* createChangePage();
    QWidget* createChangeButtons();
    static ChangeDetails readDetails(ChangeId id, const Snapshot& snapshot, bool pretty);
    void followFocus();
    /// Asks the row's history for what the change does not log.
    void complete(const ChangeDetails& details);
    void showChange(const ChangeDetails& details);
    void showFacts(const QString& title, const TransactionText::Facts& facts);

    Context m_context;
    Label* m_title;
    Label* m_caution;
    QToolButton* m_partnerLink;
    QAction* m_pretty;
    RestoreAction* m_restore;
    QWidget* m_changeButtons;
    SqlBox* m_redo;
    SqlBox* m_undo;
    RowGridView* m_row;
    QPlainTextEdit* m_facts;
    QStackedWidget* m_pages;
    PlaceholderStack* m_stack;
    ChangeId m_partner = ChangeId::None;
    /// While it runs, a change waits for its history, so that the row is not drawn twice.
    QTimer* m_patience;
    JobSlot m_job;
    /// Its jobs can queue for the row timeline, and must not hold up the reading of the next change.
    JobSlot m_historyJob;
};

} // namespace redoscope::ui
