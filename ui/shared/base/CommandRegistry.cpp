#include "ui/shared/base/CommandRegistry.h"

#include "ui/shared/theme/Icons.h"

#include <QAction>
#include <QWidget>

namespace redoscope::ui {

QAction* CommandRegistry::add(MenuGroup group, const char* name, const QString& text, const QString& shortcut,
                              const char* icon) {
    auto* action = new QAction(text, &m_window);
    action->setObjectName(name);
    action->setShortcut(QKeySequence(shortcut));
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            QAction::tr("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    if (icon != nullptr) {
        action->setIcon(themedIcon(icon));
    }
    m_groups[group] << action;
    return action;
}

QAction& CommandRegistry::operator[](const char* name) const {
    auto* action = m_window.findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
    if (action == nullptr) {
        qFatal("there is no command %s", name);
    }
    return *action;
}

void CommandRegistry::enableWithLogs(QAction* action) {
    m_needingLogs << action;
    action->setEnabled(m_hasLogs);
}

void CommandRegistry::setHasLogs(bool open) {
    m_hasLogs = open;
    for (QAction* action : m_needingLogs) {
        action->setEnabled(open);
    }
}

QList<QAction*> CommandRegistry::inGroup(MenuGroup group) const {
    const auto found = m_groups.find(group);
    return found != m_groups.end() ? found->second : QList<QAction*>();
}

} // namespace redoscope::ui
