#pragma once

#include <QWidget>

#include <cstdint>

class QButtonGroup;
class QPlainTextEdit;

namespace redoscope {
class PreparedScript;
struct ScriptReport;
enum class ConflictPolicy : std::uint8_t;
} // namespace redoscope

namespace redoscope::ui {

class Label;

/// What a script would be, before it is saved: its conflicts and the choice about them, what it lacks, and its start.
class ScriptReview : public QWidget {
    Q_OBJECT

public:
    ScriptReview();

    ConflictPolicy conflictPolicy() const;

    void display(const PreparedScript& script, const std::string& preview, bool logsHaveProblems);
    /// The conflicts stay, so that the choice about them does not vanish under the pointer.
    void clear(const QString& reason);

Q_SIGNALS:
    void conflictPolicyChanged();

private:
    QWidget* createConflictPanel();
    void displayConflicts(const ScriptReport& report);
    void displayNotes(const ScriptReport& report, bool logsHaveProblems);

    Label* m_conflictTitle;
    QPlainTextEdit* m_conflictList;
    QButtonGroup* m_policies;
    QWidget* m_conflicts;
    QPlainTextEdit* m_notes;
    Label* m_previewTitle;
    QPlainTextEdit* m_preview;
};

} // namespace redoscope::ui
