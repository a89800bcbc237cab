#pragma once

#include <QWidget>

#include <cstdint>

class QButtonGroup;
class QListWidget;
class QPlainTextEdit;

namespace redoscope {
struct ScriptOptions;
struct ScriptReport;
} // namespace redoscope

namespace redoscope::ui {

class Label;
class ScriptPreview;
class VerdictView;

/// What a script would be, before it is saved: its verdict, the choices that the verdict calls for, and its start.
class ScriptReview : public QWidget {
    Q_OBJECT

public:
    ScriptReview();

    /// Sets what to do about conflicts, and which tables are confirmed.
    void addChoicesTo(ScriptOptions& options) const;

    /// `whyEmpty` is for a script without a statement.
    void display(const ScriptReport& report, const QString& whyEmpty);
    /// `size` is that of the whole script.
    void displayPreview(const std::string& preview, std::uint64_t size);
    /// The conflicts and the tables stay, so that a choice does not vanish under the pointer.
    void clear(const QString& reason);

Q_SIGNALS:
    void choicesChanged();

private:
    QWidget* createConflictPanel();
    QWidget* createConfirmationPanel();
    void displayConflicts(const ScriptReport& report);
    void displayUnconfirmed(const ScriptReport& report);
    std::vector<std::string> confirmedTables() const;

    VerdictView* m_verdict;
    Label* m_conflictTitle;
    QPlainTextEdit* m_conflictList;
    QButtonGroup* m_policies;
    QWidget* m_conflicts;
    QListWidget* m_tableList;
    QWidget* m_confirmation;
    Label* m_previewTitle;
    ScriptPreview* m_preview;
};

} // namespace redoscope::ui
