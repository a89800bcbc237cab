#pragma once

#include "ui/shared/document/Context.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QTimer;
class QToolButton;

namespace redoscope::ui {

class Label;

/// Edits the shared filter. It says what is wrong while one types, and applies what is right after a pause.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// `fault` says what is wrong with the typed filter. Unless it is empty, the lists do not show that filter.
    using Command = std::function<void(const QString& fault)>;

    explicit FilterBar(const Context& context);

    /// For a command that takes all that passes the filter. It applies what is typed in the window's bar, and runs the
    /// command once the lists are complete. A further change of the filter drops a command that still waits.
    static void runWithTypedFilter(const Context& context, Command command);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void runWaitingCommand();
    void placeFault();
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
    Command m_waiting;
};

} // namespace redoscope::ui
