#include "ui/views/bugreport/BugReportDialog.h"

#include "core/base/io/OutputFile.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/bugreport/ReportChoice.h"
#include "ui/views/bugreport/ReportPreview.h"
#include "ui/views/record/FieldTreeView.h"
#include "ui/views/record/RecordPane.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

#include <algorithm>

namespace redoscope::ui {

BugReportDialog::BugReportDialog(const Context& context, QWidget* parent)
    : QDialog(parent), m_preview(new ReportPreview), m_stack(new PlaceholderStack(m_preview)), m_status(new Label),
      m_save(new QPushButton(tr("&Save…"))), m_close(new QPushButton(tr("Close"))), m_saver(context.document, *this) {
    setWindowTitle(tr("Export for a Bug Report"));
    m_stack->setObjectName("reportPreview");
    m_status->setObjectName("reportStatus");
    m_save->setObjectName("saveReport");
    m_close->setObjectName("closeReport");
    layOut();

    connect(m_save, &QPushButton::clicked, this, &BugReportDialog::save);
    connect(m_close, &QPushButton::clicked, this, &BugReportDialog::reject);
    connect(&m_saver, &FileSaver::saved, this, [this](const QString& path) {
        tell(tr("Saved as %1").arg(path), ColorRole::Good);
        m_close->setFocus();
    });
    connect(&m_saver, &FileSaver::failed, this, [this](const QString& cause) { tell(cause, ColorRole::Error); });
    connect(&m_job, &JobSlot::failed, this, &BugReportDialog::refuse);
    prepare(context);
}

void BugReportDialog::layOut() {
    auto* introduction = new Label(
        tr("The report is a small log with just the selected records. Values, names and login details are overwritten, "
           "and whatever is not known to be structure is blanked. It still tells object ids, row addresses, SCNs, "
           "times, the length of each value, and with a dictionary the types of columns."),
        ColorRole::Muted);
    introduction->setWordWrap(true);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_save, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_close, QDialogButtonBox::RejectRole);

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(introduction);
    column->addWidget(m_stack, 1);
    column->addLayout(foot);
    m_save->setDefault(true);
    const QSize wanted(fontMetrics().horizontalAdvance(u'0') * 150, fontMetrics().height() * 40);
    resize(wanted.boundedTo(screen()->availableSize() * 0.9));
}

void BugReportDialog::prepare(const Context& context) {
    m_save->setEnabled(false);
    m_stack->showPlaceholder(tr("Making the report…"));
    const ReportChoice choice{context.document.snapshot(), context.state.shown(), context.state.focus(),
                              context.state.picks()};
    m_job.start([this, choice](const Job& job) {
        auto report = makeBugReport(choice.snapshot.index->source(), choice.records(job.stopToken()),
                                    *choice.snapshot.dictionary);
        if (report) {
            job.post([this, made = std::make_shared<const BugReport>(std::move(*report))] { review(made); });
        } else {
            job.post([this, problem = report.error()] { refuse(problemText(problem)); });
        }
    });
}

void BugReportDialog::review(const std::shared_ptr<const BugReport>& report) {
    m_report = report;
    m_stack->showContent();
    layout()->activate(); // The bytes are scrolled to the first record, which takes their final size.
    m_preview->display(report);
    m_save->setEnabled(true);
    m_save->setFocus();
    const QString size = tr("Records: %1. Size: %2. The bytes shown are exactly those that will be saved.")
                             .arg(countText(report->records.size()), sizeText(report->file.bytes.size()));
    if (std::ranges::all_of(report->records, &ReportedRecord::decodesAlike)) {
        tell(size, ColorRole::Text);
    } else {
        tell(size + u'\n' +
                 tr("Not every record decodes as its original does, since bytes that might be values are blank."),
             ColorRole::Warning);
    }
}

void BugReportDialog::refuse(const QString& cause) {
    m_stack->showPlaceholder(tr("No report can be made of this selection"), cause);
}

void BugReportDialog::save() {
    m_saver.askForPath(
        tr("Save the Bug Report"), QStringLiteral("bug-report"), {tr("Redo log (*.arc)")}, [this](const QString& path) {
            m_saver.save(path,
                         [report = m_report](Output& output, const Job&) { output.write(asText(report->file.bytes)); });
        });
}

void BugReportDialog::tell(const QString& status, ColorRole color) {
    m_status->setText(status);
    m_status->setColorRole(color);
}

void addBugReportCommand(const Context& context, QWidget& workspace) {
    QAction* command = context.commands.add(MenuGroup::FileExport, "exportBugReport",
                                            BugReportDialog::tr("Export for a Bu&g Report…"));
    const auto enable = [context, command] {
        const Focus& focus = context.state.focus();
        const bool hasRecords = !std::holds_alternative<BlockPosition>(focus) && focus != Focus();
        command->setEnabled(hasRecords && context.document.hasLogs() &&
                            context.document.snapshot().index->has(Capability::Records));
    };
    enable();
    QObject::connect(&context.state, &ViewState::focusChanged, command, enable);
    QObject::connect(&context.document, &Document::logsReplaced, command, enable);
    QObject::connect(command, &QAction::triggered, &workspace, [context, &workspace] {
        auto* dialog = new BugReportDialog(context, workspace.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    if (const auto* pane = workspace.findChild<RecordPane*>()) {
        pane->findChild<FieldTreeView*>()->addAction(command);
        pane->findChild<HexView*>()->addAction(command);
    }
}

} // namespace redoscope::ui
