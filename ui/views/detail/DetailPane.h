#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/texts/TransactionText.h"

#include <QWidget>

class QPlainTextEdit;
class QStackedWidget;
class QToolButton;

namespace redoscope::ui {

class Label;
class PlaceholderStack;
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
    void showChange(const ChangeDetails& details);
    void showFacts(const QString& title, const TransactionText::Facts& facts);

    Context m_context;
    Label* m_title;
    Label* m_caution;
    QToolButton* m_partnerLink;
    QAction* m_pretty;
    QWidget* m_changeButtons;
    SqlBox* m_redo;
    SqlBox* m_undo;
    RowGridView* m_row;
    QPlainTextEdit* m_facts;
    QStackedWidget* m_pages;
    PlaceholderStack* m_stack;
    ChangeId m_partner = ChangeId::None;
    JobSlot m_job;
};

} // namespace redoscope::ui
