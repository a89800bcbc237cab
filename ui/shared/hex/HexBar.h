#pragma once

#include "ui/shared/hex/HexFinder.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace redoscope::ui {

class Label;

/// The line below a hex view that finds bytes or goes to an offset. It is hidden until it is asked for.
class HexBar : public QWidget {
    Q_OBJECT

public:
    explicit HexBar(HexView& view);

    void askWhatToFind();
    void askWhereToGo();
    /// If nothing has been typed yet, it asks what to find.
    void find(bool backward);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void open(QLineEdit& edit);
    void dismiss();
    void goToOffset();
    void showHint();
    void showNews(const QString& news, bool isFault);

    HexView& m_view;
    HexFinder m_finder;
    QComboBox* m_kind;
    QLineEdit* m_pattern;
    QLineEdit* m_offset;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_stop;
    Label* m_news;
};

} // namespace redoscope::ui
