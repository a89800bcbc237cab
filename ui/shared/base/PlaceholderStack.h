#pragma once

#include <QStackedWidget>

namespace redoscope::ui {

class Label;

/// Shows a pane's content, or else why there is none and what to do next.
class PlaceholderStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PlaceholderStack(QWidget* content);

    void showContent();
    void showPlaceholder(const QString& reason, const QString& advice = {});
    /// Empty while the content shows.
    QString reason() const;

private:
    Label* m_reason;
    Label* m_advice;
};

} // namespace redoscope::ui
