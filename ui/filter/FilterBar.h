#pragma once

#include "ui/document/Context.h"

#include <QWidget>

class QLineEdit;
class QTimer;
class QToolButton;

namespace redoscope::ui {

class Label;

/// Edits the shared filter. It says what is wrong while one types, and applies what is right after a pause.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(const Context& context);

private:
    void validate();
    void apply();
    void showNarrowing();
    void showRange();

    Context m_context;
    QLineEdit* m_edit;
    Label* m_fault;
    QToolButton* m_logChip;
    QToolButton* m_rangeChip;
    QTimer* m_pause;
};

} // namespace redoscope::ui
