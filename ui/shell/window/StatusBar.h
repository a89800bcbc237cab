#pragma once

#include "ui/shared/document/Context.h"

#include <QStatusBar>

class QProgressBar;
class QToolButton;

namespace redoscope::ui {

class Actions;
class Label;

/// Counts, problems, and the running job with a way to cancel it.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Context& context, const Actions& actions);

private:
    void showCounts();
    void showSources();
    void showActivity();

    Context m_context;
    Label* m_counts;
    QToolButton* m_hidden;
    QToolButton* m_problems;
    Label* m_dictionary;
    Label* m_synthetic;
    Label* m_activity;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
};

} // namespace redoscope::ui
