#pragma once

#include "ui/base/JobSlot.h"
#include "ui/document/Context.h"
#include "ui/script/ScriptExport.h"
#include "ui/theme/ColorRole.h"

#include <QDialog>

class QPlainTextEdit;
class QProgressBar;

namespace redoscope::ui {

class ExportForm;
class Label;

/// Exports what was shown and selected when it opened, and reports what the script holds and lacks.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Context& context, QWidget* parent);

    /// While an export runs, it cancels that and stays open.
    void reject() override;

private:
    enum class Stage { Choosing, Confirming, Writing };

    void proceed();
    void start();
    void showReport(const ScriptReport& report);
    void enter(Stage stage, const QString& status = {}, ColorRole color = ColorRole::Text);

    ScriptExport m_export;
    Stage m_stage = Stage::Choosing;
    ExportForm* m_form;
    QProgressBar* m_progress;
    Label* m_status;
    QPlainTextEdit* m_report;
    QPushButton* m_go;
    QPushButton* m_close;
    JobSlot m_job;
};

} // namespace redoscope::ui
