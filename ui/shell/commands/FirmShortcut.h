#pragma once

#include <QObject>

class QAction;

namespace redoscope::ui {

/// Makes the shortcut of a window's command win over the editors in that window and its docks, but not over those of
/// dialogs. On X11 an editor claims Ctrl+U to erase its line, and Ctrl+E to go to the line's end.
class FirmShortcut : public QObject {
public:
    /// The command becomes its parent.
    explicit FirmShortcut(QAction& command);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction& m_command;
};

} // namespace redoscope::ui
