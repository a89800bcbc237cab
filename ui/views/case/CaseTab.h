#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"

#include <QWidget>

class QPlainTextEdit;

namespace redoscope::ui {

class CaseState;
class CompactTableView;
class FindingsModel;
class Label;
class PlaceholderStack;

/// The bookmarks, kept filters and notes of the case.
class CaseTab : public QWidget {
    Q_OBJECT

public:
    CaseTab(const Context& context, CaseState& state);

private:
    QLayout* createControls();
    void keepFilter();
    void visit(int row);
    void follow();

    Context m_context;
    CaseState& m_state;
    FindingsModel* m_model;
    CompactTableView* m_list;
    PlaceholderStack* m_listOrReason;
    QPlainTextEdit* m_notes;
    Label* m_status;
    JobSlot m_job;
};

} // namespace redoscope::ui
