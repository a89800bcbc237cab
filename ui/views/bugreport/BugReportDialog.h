#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/theme/ColorRole.h"

#include <QDialog>

namespace redoscope {
struct BugReport;
}

namespace redoscope::ui {

class Label;
class PlaceholderStack;
class ReportPreview;

/// Makes a bug report of what is selected, shows it, and saves just those bytes.
class BugReportDialog : public QDialog {
    Q_OBJECT

public:
    BugReportDialog(const Context& context, QWidget* parent);

private:
    void layOut();
    void prepare(const Context& context);
    void review(const std::shared_ptr<const BugReport>& report);
    void refuse(const QString& cause);
    void save();
    void tell(const QString& status, ColorRole color);

    ReportPreview* m_preview;
    PlaceholderStack* m_stack;
    Label* m_status;
    QPushButton* m_save;
    QPushButton* m_close;
    std::shared_ptr<const BugReport> m_report;
    FileSaver m_saver;
    JobSlot m_job;
};

/// Adds the command to the File menu, and to the menus of the record's fields and bytes below `workspace`.
void addBugReportCommand(const Context& context, QWidget& workspace);

} // namespace redoscope::ui
