#include "ui/shell/commands/FirmShortcut.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>

namespace redoscope::ui {

FirmShortcut::FirmShortcut(QAction& command) : QObject(&command), m_command(command) {
    qApp->installEventFilter(this);
}

// The key press arrives only if the shortcut did not take it: an editor claimed it, or the command is disabled.
bool FirmShortcut::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() ||
        QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination()) != m_command.shortcut()) {
        return false;
    }
    auto* receiver = static_cast<QWidget*>(watched);
    // A list of suggestions takes the keys of its editor.
    const bool suggests = receiver->windowType() == Qt::Popup && receiver->focusProxy() != nullptr;
    const QWidget* window = (suggests ? receiver->focusProxy() : receiver)->window();
    if (qobject_cast<const QDockWidget*>(window) != nullptr) {
        window = window->parentWidget()->window();
    }
    if (window != m_command.parent()) {
        return false;
    }
    if (suggests) {
        receiver->hide();
    }
    if (m_command.isEnabled()) {
        m_command.trigger();
    }
    return true;
}

} // namespace redoscope::ui
