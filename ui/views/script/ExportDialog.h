#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/theme/ColorRole.h"
#include "ui/views/script/ScriptExport.h"
#include "ui/views/script/ScriptScope.h"

#include <QDialog>

class QProgressBar;

namespace redoscope::ui {

class ExportForm;
class Label;
class ScriptReview;

/// Exports what was highlighted or shown when it opened. The script is made anew whenever a choice changes, so that its
/// verdict is on screen before it is saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(ScriptScope scope, const Context& context, ScriptDirection direction, QWidget* parent);

    /// While an export runs, it cancels that and stays open.
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Stage {
        Idle,
        Preparing,
        /// Export was pressed early. It goes on only if the script turns out to be exact.
        PreparingToSave,
        Confirming,
        Saving,
    };

    void layOut();
    void prepare(Stage stage);
    void make(ScriptScope::Kind kind, ScriptOptions options);
    void showSubject();
    void giveUp(const QString& reason, ColorRole color);
    void review(PreparedScript script, const std::string& preview, const QString& whyEmpty);
    void summarize();
    void proceed();
    void save();
    void stop();
    void enter(Stage stage, const QString& status, ColorRole color = ColorRole::Text);
    std::function<void(std::uint64_t, std::uint64_t)> progressOf(const Job& job);
    /// Whether the chosen scope can have a script at all.
    bool hasScope() const;
    bool hasStatements() const;
    bool isIncomplete() const;
    QString countsText() const;
    std::uint64_t leftOut() const;

    ScriptExport m_export;
    std::shared_ptr<const ScriptScope> m_scope;
    /// What the highlighted rows are, once a job has counted them.
    QString m_nameOfPicks;
    Stage m_stage = Stage::Idle;
    /// The script for the present choices, once it is ready.
    std::optional<PreparedScript> m_script;
    Label* m_subject;
    ExportForm* m_form;
    ScriptReview* m_review;
    QProgressBar* m_progress;
    Label* m_status;
    QPushButton* m_stop;
    QPushButton* m_replace;
    QPushButton* m_go;
    QPushButton* m_close;
    JobSlot m_job;
};

} // namespace redoscope::ui
