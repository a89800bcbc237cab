#include "ui/script/ExportDialog.h"

#include "ui/base/DisplayText.h"
#include "ui/base/Label.h"
#include "ui/base/Language.h"
#include "ui/document/Document.h"
#include "ui/document/Listing.h"
#include "ui/document/ViewState.h"
#include "ui/script/ExportForm.h"
#include "ui/script/ScriptReview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

#include <utility>

namespace redoscope::ui {

ExportDialog::ExportDialog(const Context& context, QWidget* parent)
    : QDialog(parent), m_export{context.document.snapshot(), context.document.request().dictionaries,
                                context.state.shown(), context.state.picks()},
      m_form(new ExportForm(context.listing.changes().size(), !m_export.picks.isEmpty())), m_review(new ScriptReview),
      m_progress(new QProgressBar), m_status(new Label), m_stop(new QPushButton(tr("Stop Preview"))),
      m_go(new QPushButton), m_close(new QPushButton) {
    setWindowTitle(tr("Export a SQL Script"));
    m_status->setObjectName("status");
    m_progress->setObjectName("scriptProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_stop->setObjectName("stopPreview");
    m_go->setObjectName("go");
    m_close->setObjectName("close");
    layOut();

    connect(m_go, &QPushButton::clicked, this, &ExportDialog::proceed);
    connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, &ExportDialog::stop);
    connect(m_form, &ExportForm::optionsChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_review, &ScriptReview::conflictPolicyChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_form, &ExportForm::pathChanged, this, [this] {
        if (m_script) {
            summarize();
        } else {
            m_go->setEnabled(!m_form->path().isEmpty());
        }
    });
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { enter(Stage::Idle, cause, ColorRole::Error); });
    prepare(Stage::Preparing);
}

void ExportDialog::chooseUndo() {
    m_form->chooseUndo();
}

void ExportDialog::reject() {
    if (m_stage == Stage::Saving || m_stage == Stage::PreparingToSave) {
        stop();
    } else {
        m_job.cancel();
        QDialog::reject();
    }
}

void ExportDialog::layOut() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    auto* introduction = new Label(
        tr("The script holds the net effect of committed work. Undone changes and Oracle's own are never included."),
        ColorRole::Muted);
    introduction->setWordWrap(true);
    m_status->setWordWrap(true);
    m_progress->setFixedWidth(digit * 24);
    m_progress->setTextVisible(false);
    m_stop->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_go, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_close, QDialogButtonBox::RejectRole);

    auto* panes = new QHBoxLayout;
    panes->setSpacing(20);
    panes->addWidget(m_form, 0, Qt::AlignTop);
    panes->addWidget(m_review, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(m_progress);
    foot->addWidget(m_stop);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(introduction);
    column->addLayout(panes, 1);
    column->addLayout(foot);
    m_go->setDefault(true);
    resize(QSize(digit * 150, fontMetrics().height() * 38).boundedTo(screen()->availableSize() * 0.9));
}

void ExportDialog::prepare(Stage stage) {
    m_job.cancel();
    m_script.reset();
    auto options = m_form->options(*m_export.snapshot.dictionary);
    if (!options) {
        m_review->clear(options.error());
        enter(Stage::Idle, options.error(), ColorRole::Error);
        return;
    }
    ScriptExport task = m_export;
    task.options = std::move(*options);
    task.options.conflicts = m_review->conflictPolicy();
    if (!m_form->wantsPicksOnly()) {
        task.picks = {};
    }
    m_review->clear(tr("Making the script…"));
    m_progress->setValue(0);
    enter(stage, tr("Making the script…"), ColorRole::Muted);
    m_job.start([this, task = std::move(task)](const Job& job) mutable {
        task.options.onProgress = progressOf(job);
        auto script = task.prepare(job.stopToken());
        if (!script) {
            job.post([this, problem = script.error()] {
                m_review->clear({});
                enter(Stage::Idle, tr("The script could not be made. %1").arg(problemText(problem)), ColorRole::Error);
            });
        } else {
            job.post([this, made = *script, preview = previewOf(*script)] { review(made, preview); });
        }
    });
}

void ExportDialog::review(PreparedScript script, const std::string& preview) {
    m_script = std::move(script);
    m_review->display(*m_script, preview, affectsResult(m_export.snapshot.index->problems()));
    // A script that does only a part of the work must not be saved unseen.
    const bool partial = leftOut() > 0 && m_script->report().statements > 0;
    const bool saveNow = m_stage == Stage::PreparingToSave && !partial && m_script->partCount() > 0;
    summarize();
    if (saveNow) {
        proceed();
    }
}

void ExportDialog::summarize() {
    const ScriptReport& report = m_script->report();
    if (report.verdict.isRefused()) {
        enter(Stage::Idle, tr("Later transactions changed the same rows. Skip those rows, or undo them too."),
              ColorRole::Warning);
        return;
    }
    const QString files =
        m_script->partCount() > 1
            ? tr(" in %1 files", nullptr, plural(m_script->partCount())).arg(countText(m_script->partCount()))
            : QString();
    const QString holds = tr("Ready to export %1 statements%2.", nullptr, plural(report.statements))
                              .arg(countText(report.statements), files);
    const QString lacks = tr("%1 changes are left out.", nullptr, plural(leftOut())).arg(countText(leftOut()));
    enter(Stage::Idle, leftOut() > 0 ? holds + u' ' + lacks : holds,
          leftOut() > 0 || report.statements == 0 ? ColorRole::Warning : ColorRole::Text);
}

void ExportDialog::proceed() {
    if (m_stage == Stage::Preparing) {
        enter(Stage::PreparingToSave, m_status->text(), ColorRole::Muted);
        return;
    }
    if (!m_script) {
        prepare(Stage::PreparingToSave);
        return;
    }
    for (std::size_t part = 0; part < m_script->partCount() && m_stage != Stage::Confirming; ++part) {
        if (const QFileInfo file(displayPath(m_script->pathOf(part, nativePath(m_form->path())))); file.isFile()) {
            enter(Stage::Confirming, tr("%1 exists. Replace it?").arg(file.fileName()), ColorRole::Warning);
            return;
        }
    }
    save();
}

void ExportDialog::save() {
    m_progress->setValue(0);
    enter(Stage::Saving, tr("Saving…"), ColorRole::Muted);
    m_job.start([this, task = m_export, script = *m_script, path = nativePath(m_form->path())](const Job& job) {
        job.post([this, saved = task.save(script, {.path = path, .onProgress = progressOf(job)}, job.stopToken())] {
            if (!saved) {
                enter(Stage::Idle, tr("Nothing was written. %1").arg(problemText(saved.error())), ColorRole::Error);
                return;
            }
            const bool sound = leftOut() == 0 && m_script->report().statements > 0;
            enter(Stage::Idle, tr("Written. %1").arg(countsText()), sound ? ColorRole::Good : ColorRole::Warning);
            m_close->setFocus();
        });
    });
}

void ExportDialog::stop() {
    m_job.cancel();
    if (!m_script) {
        m_review->clear(tr("Change a choice, or press Export, to make the script."));
    }
    enter(Stage::Idle, m_stage == Stage::Preparing ? tr("The preview was stopped.") : tr("The export was cancelled."),
          ColorRole::Warning);
}

void ExportDialog::enter(Stage stage, const QString& status, ColorRole color) {
    m_stage = stage;
    const bool exporting = stage == Stage::Saving || stage == Stage::PreparingToSave;
    m_form->setEnabled(!exporting);
    m_review->setEnabled(!exporting);
    m_progress->setVisible(exporting || stage == Stage::Preparing);
    m_stop->setVisible(stage == Stage::Preparing);
    m_status->setText(status);
    m_status->setColorRole(color);
    const QString verb = leftOut() > 0 ? tr("&Export Without Them") : tr("&Export");
    m_go->setText(stage == Stage::Confirming ? tr("Re&place") : verb);
    m_go->setEnabled(!exporting && !m_form->path().isEmpty() && (!m_script || m_script->partCount() > 0));
    m_close->setText(exporting ? tr("Cancel") : tr("Close"));
}

std::function<void(std::uint64_t, std::uint64_t)> ExportDialog::progressOf(const Job& job) {
    return [this, &job, shown = 0](std::uint64_t done, std::uint64_t total) mutable {
        const auto percent = static_cast<int>(done * 100 / std::max<std::uint64_t>(total, 1));
        if (std::exchange(shown, percent) != percent) {
            job.post([this, percent] { m_progress->setValue(percent); });
        }
    };
}

QString ExportDialog::countsText() const {
    const ScriptReport& report = m_script->report();
    const QString files =
        m_script->partCount() > 1 ? tr(" Files: %1.").arg(countText(m_script->partCount())) : QString();
    return tr("Statements: %1. Transactions: %2.%3 Changes left out: %4.")
        .arg(countText(report.statements), countText(report.transactions), files, countText(leftOut()));
}

std::uint64_t ExportDialog::leftOut() const {
    std::uint64_t changes = 0;
    if (m_script) {
        for (const ScriptReport::LeftOut& entry : m_script->report().leftOut) {
            changes += entry.changes;
        }
    }
    return changes;
}

} // namespace redoscope::ui
