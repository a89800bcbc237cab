#pragma once

#include "ui/base/JobSlot.h"
#include "ui/document/Context.h"
#include "ui/script/ScriptExport.h"
#include "ui/theme/ColorRole.h"

#include <QDialog>

class QProgressBar;

namespace redoscope::ui {

class ExportForm;
class Label;
class ScriptReview;

/// Exports what was shown and selected when it opened. The script is made anew whenever a choice changes, so that what
/// it holds and lacks is on screen before it is saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Context& context, QWidget* parent);

    /// Of the selected rows, if there are any.
    void chooseUndo();

    /// While an export runs, it cancels that and stays open.
    void reject() override;

private:
    enum class Stage {
        Idle,
        Preparing,
        /// Export was pressed early. It goes on unless the script turns out to be partial, or to have conflicts.
        PreparingToSave,
        Confirming,
        Saving,
    };

    void layOut();
    void prepare(Stage stage);
    void review(PreparedScript script, const std::string& preview);
    void summarize();
    void proceed();
    void save();
    void stop();
    void enter(Stage stage, const QString& status, ColorRole color = ColorRole::Text);
    std::function<void(std::uint64_t, std::uint64_t)> progressOf(const Job& job);
    QString countsText() const;
    std::uint64_t leftOut() const;

    ScriptExport m_export;
    Stage m_stage = Stage::Idle;
    /// For the present choices, once it is ready.
    std::optional<PreparedScript> m_script;
    ExportForm* m_form;
    ScriptReview* m_review;
    QProgressBar* m_progress;
    Label* m_status;
    QPushButton* m_stop;
    QPushButton* m_go;
    QPushButton* m_close;
    JobSlot m_job;
};

} // namespace redoscope::ui
