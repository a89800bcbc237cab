#pragma once

#include <QWidget>

class QPlainTextEdit;
class QToolButton;

namespace redoscope::ui {

/// One statement under a heading: wrapped, highlighted, and with a button to copy it.
class SqlBox : public QWidget {
    Q_OBJECT

public:
    explicit SqlBox(const QString& heading);

    void setStatement(const QString& statement);
    void setAbsent(const QString& reason);

private:
    QPlainTextEdit* m_text;
    QToolButton* m_copy;
    /// The whole statement; the editor gets only the start of a very long one.
    QString m_statement;
};

} // namespace redoscope::ui
