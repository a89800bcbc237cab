#pragma once

#include "ui/shared/document/Context.h"

#include <QTabWidget>

namespace redoscope::ui {

/// The panes that each answer one question, and the commands that lead to them.
class AnswersTab : public QTabWidget {
    Q_OBJECT

public:
    explicit AnswersTab(const Context& context);

Q_SIGNALS:
    /// A command needs this tab to be shown.
    void wanted();

private:
    void bringForward(QWidget* pane);
};

} // namespace redoscope::ui
