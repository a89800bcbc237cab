#pragma once

#include "ui/base/JobSlot.h"
#include "ui/document/Context.h"
#include "ui/record/RecordSteps.h"

#include <QWidget>

class QToolButton;

namespace redoscope::ui {

class Label;
class PlaceholderStack;
class RecordView;

/// The record behind the focus, with buttons to step through the others where there are several.
class RecordPane : public QWidget {
    Q_OBJECT

public:
    explicit RecordPane(const Context& context);

private:
    QWidget* createContent();
    void followFocus();
    void showStep(std::size_t place);
    void present(const std::shared_ptr<const FieldTree>& tree, const RecordStep& step);
    QString title(const RecordStep& step) const;

    Context m_context;
    RecordView* m_view;
    Label* m_title;
    QToolButton* m_previous;
    QToolButton* m_next;
    PlaceholderStack* m_stack;
    std::vector<RecordStep> m_steps;
    std::size_t m_place = 0;
    JobSlot m_job;
};

} // namespace redoscope::ui
