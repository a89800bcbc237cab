#pragma once

#include <QDockWidget>

namespace redoscope::ui {

class Label;

/// A dock with a slim title bar, which has room for a note.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    /// `name` is its key in the remembered layout.
    Dock(const char* name, const QString& title, QWidget* pane);

    void setNote(const QString& note);

private:
    Label* m_note;
};

} // namespace redoscope::ui
