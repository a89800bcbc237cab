#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QRadioButton;

namespace redoscope {
struct ScriptOptions;
}

namespace redoscope::ui {

/// The choices for an export.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    ExportForm(std::uint64_t shownChanges, bool hasPicks);

    bool wantsPicksOnly() const;
    ScriptOptions options() const;
    QString path() const;

Q_SIGNALS:
    void pathChanged();

private:
    void browse();
    void suggestName();

    QRadioButton* m_shown;
    QRadioButton* m_picked;
    QRadioButton* m_redo;
    QRadioButton* m_undo;
    QComboBox* m_dialect;
    QCheckBox* m_includeOpen;
    QCheckBox* m_includeIncomplete;
    QCheckBox* m_commit;
    QLineEdit* m_path;
    QString m_suggestion;
};

} // namespace redoscope::ui
