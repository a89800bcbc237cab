#pragma once

#include <QMenu>

namespace redoscope::ui {

/// Stores the choice of a language. It takes effect in the next window.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

    /// These are in the language that was chosen, since the user may read no other.
    static QString restartNotice();
    static QString restartOffer();

Q_SIGNALS:
    void chosen(bool needsRestart);
};

} // namespace redoscope::ui
