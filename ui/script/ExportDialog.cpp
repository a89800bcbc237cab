#include "ui/script/ExportDialog.h"

#include "ui/base/DisplayText.h"
#include "ui/base/Label.h"
#include "ui/document/Document.h"
#include "ui/document/Listing.h"
#include "ui/document/ViewState.h"
#include "ui/script/ExportForm.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace redoscope::ui {

ExportDialog::ExportDialog(const Context& context, QWidget* parent)
    : QDialog(parent), m_export{context.document.snapshot(), context.document.request().dictionaries,
                                context.state.shown(), context.state.picks()},
      m_form(new ExportForm(context.listing.changes().size(), !m_export.picks.isEmpty())), m_progress(new QProgressBar),
      m_status(new Label), m_report(new QPlainTextEdit), m_go(new QPushButton), m_close(new QPushButton) {
    setWindowTitle(tr("Export a SQL Script"));
    auto* introduction = new Label(
        tr("The script holds the net effect of committed work. Undone changes and Oracle's own are never included."),
        ColorRole::Muted);
    introduction->setWordWrap(true);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_report->setObjectName("report");
    m_report->setAccessibleName(tr("What to know before running the script"));
    m_report->setReadOnly(true);
    m_report->setFixedHeight(fontMetrics().height() * 7);
    m_go->setObjectName("go");
    m_close->setObjectName("close");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_go, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_close, QDialogButtonBox::RejectRole);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(fontMetrics().horizontalAdvance(u'0') * 72);
    for (QWidget* part :
         std::initializer_list<QWidget*>{introduction, m_form, m_progress, m_status, m_report, buttons}) {
        column->addWidget(part);
    }
    m_go->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::proceed);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_form, &ExportForm::pathChanged, this, [this] { enter(Stage::Choosing); });
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { enter(Stage::Choosing, cause, ColorRole::Error); });
    enter(Stage::Choosing);
}

void ExportDialog::reject() {
    if (m_stage != Stage::Writing) {
        QDialog::reject();
        return;
    }
    m_job.cancel();
    enter(Stage::Choosing, tr("The export was cancelled."), ColorRole::Warning);
}

void ExportDialog::proceed() {
    if (m_stage == Stage::Choosing && QFileInfo(m_form->path()).isFile()) {
        enter(Stage::Confirming, tr("That file exists. Replace it?"), ColorRole::Warning);
    } else {
        start();
    }
}

void ExportDialog::start() {
    ScriptExport script = m_export;
    script.path = nativePath(m_form->path());
    script.options = m_form->options();
    if (!m_form->wantsPicksOnly()) {
        script.picks = {};
    }
    m_progress->setValue(0);
    enter(Stage::Writing);
    m_job.start([this, script = std::move(script)](const Job& job) mutable {
        script.options.onProgress = [this, &job, shown = 0](std::uint32_t written, std::uint32_t total) mutable {
            const auto percent = static_cast<int>(std::uint64_t{written} * 100 / std::max(total, 1U));
            if (std::exchange(shown, percent) != percent) {
                job.post([this, percent] { m_progress->setValue(percent); });
            }
        };
        job.post([this, report = script.run(job.stopToken())] {
            if (report) {
                showReport(*report);
            } else {
                enter(Stage::Choosing, tr("Nothing was written. %1").arg(problemText(report.error())),
                      ColorRole::Error);
            }
        });
    });
}

void ExportDialog::showReport(const ScriptReport& report) {
    QStringList lines;
    std::uint64_t leftOut = 0;
    for (const ScriptReport::LeftOut& entry : report.leftOut) {
        leftOut += entry.changes;
        lines
            << tr("Left out, %1 of %2: %3").arg(countText(entry.changes), oneLine(entry.table), oneLine(entry.reason));
    }
    for (const std::string& caveat : report.caveats) {
        lines << oneLine(caveat);
    }
    if (affectsResult(m_export.snapshot.index->problems())) {
        lines << tr("The logs have problems, so changes may be missing. See the Problems list.");
    }
    const QString status = tr("Written. Statements: %1. Transactions: %2. Changes left out: %3.")
                               .arg(countText(report.statements), countText(report.transactions), countText(leftOut));
    enter(Stage::Choosing, status, leftOut > 0 || report.statements == 0 ? ColorRole::Warning : ColorRole::Good);
    m_report->setPlainText(QStringLiteral("• ") + lines.join(QStringLiteral("\n• ")));
    m_report->setVisible(!lines.isEmpty());
    m_close->setFocus();
}

void ExportDialog::enter(Stage stage, const QString& status, ColorRole color) {
    m_stage = stage;
    const bool writing = stage == Stage::Writing;
    m_form->setEnabled(!writing);
    m_progress->setVisible(writing);
    m_status->setText(status);
    m_status->setColorRole(color);
    m_status->setVisible(!status.isEmpty());
    m_report->hide();
    m_go->setText(stage == Stage::Confirming ? tr("Re&place") : tr("&Export"));
    m_go->setEnabled(!writing && !m_form->path().isEmpty());
    m_close->setText(writing ? tr("Cancel") : tr("Close"));
}

} // namespace redoscope::ui
