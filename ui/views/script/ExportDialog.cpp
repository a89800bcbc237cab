#include "ui/views/script/ExportDialog.h"

#include "core/analysis/history/TableLineage.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/filter/FilterBar.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/script/ExportForm.h"
#include "ui/views/script/ScriptReview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

#include <utility>

namespace redoscope::ui {

ExportDialog::ExportDialog(ScriptScope scope, const Context& context, ScriptDirection direction, QWidget* parent)
    : QDialog(parent), m_export{context.document.snapshot(), context.document.session()},
      m_scope(std::make_shared<const ScriptScope>(std::move(scope))), m_nameOfPicks(tr("what is highlighted")),
      m_subject(new Label),
      m_form(new ExportForm(*m_scope, direction,
                            isFromDameng(*m_export.snapshot.index) ? SqlFlavor::Dameng : SqlFlavor::Oracle)),
      m_review(new ScriptReview), m_progress(new QProgressBar), m_status(new Label),
      m_stop(new QPushButton(tr("Stop Preview"))), m_replace(new QPushButton(tr("Re&place"))), m_go(new QPushButton),
      m_close(new QPushButton) {
    setWindowTitle(tr("Export a SQL Script"));
    m_subject->setObjectName("subject");
    m_status->setObjectName("status");
    m_progress->setObjectName("scriptProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_stop->setObjectName("stopPreview");
    m_replace->setObjectName("replace");
    m_go->setObjectName("go");
    m_go->installEventFilter(this);
    m_close->setObjectName("close");
    layOut();

    connect(m_go, &QPushButton::clicked, this, &ExportDialog::proceed);
    connect(m_replace, &QPushButton::clicked, this, &ExportDialog::save);
    connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, &ExportDialog::stop);
    connect(m_form, &ExportForm::optionsChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_review, &ScriptReview::choicesChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_form, &ExportForm::pathChanged, this, [this] {
        if (m_script) {
            summarize();
        } else {
            m_go->setEnabled(!m_form->path().isEmpty() && hasScope());
        }
    });
    connect(&m_job, &JobSlot::failed, this, [this](const QString& cause) {
        if (m_script) {
            enter(Stage::Idle, tr("Nothing was written. %1").arg(cause), ColorRole::Error);
        } else {
            giveUp(tr("The script could not be made. %1").arg(cause), ColorRole::Error);
        }
    });
    prepare(Stage::Preparing);
    // The focus would else begin on a radio button, where a stray key could widen the undo.
    (m_go->isEnabled() ? m_go : m_close)->setFocus();
}

void ExportDialog::reject() {
    if (m_stage == Stage::Saving || m_stage == Stage::PreparingToSave) {
        stop();
    } else {
        m_job.cancel();
        QDialog::reject();
    }
}

// Export can turn into Export Anyway between the halves of a double click, or while a key is held.
bool ExportDialog::eventFilter(QObject* watched, QEvent* event) {
    const bool repeats = event->type() == QEvent::MouseButtonDblClick ||
                         (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->isAutoRepeat() &&
                          static_cast<QKeyEvent*>(event)->key() != Qt::Key_Tab);
    return (watched == m_go && repeats) || QDialog::eventFilter(watched, event);
}

void ExportDialog::layOut() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_subject->setFont(headingFont(1.15));
    m_subject->setWordWrap(true);
    m_subject->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setWordWrap(true);
    m_progress->setFixedWidth(digit * 24);
    m_progress->setTextVisible(false);
    m_stop->setAutoDefault(false);
    m_replace->setAutoDefault(false);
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
    // Replace has a place and a key of its own, so that no gesture both asks and confirms.
    foot->addWidget(m_replace);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(m_subject);
    column->addLayout(panes, 1);
    column->addLayout(foot);
    m_go->setDefault(true);
    resize(QSize(digit * 150, fontMetrics().height() * 44).boundedTo(screen()->availableSize() * 0.9));
}

void ExportDialog::prepare(Stage stage) {
    m_job.cancel();
    m_script.reset();
    showSubject();
    const auto kind = m_form->scope();
    if (!kind) {
        m_review->clear(tr("Highlight a transaction or a change first, or choose all that passes the filter."));
        enter(Stage::Idle, {});
        return;
    }
    if (!hasScope()) {
        giveUp(m_scope->filterFault(), ColorRole::Error);
        return;
    }
    auto options = m_form->options(*m_export.snapshot.dictionary);
    if (!options) {
        giveUp(options.error(), ColorRole::Error);
        return;
    }
    m_review->addChoicesTo(*options);
    options->dictionaryProblems = m_export.snapshot.dictionaryProblems;
    m_review->clear(tr("Making the script…"));
    m_progress->setValue(0);
    enter(stage, tr("Making the script…"), ColorRole::Muted);
    make(*kind, std::move(*options));
}

void ExportDialog::make(ScriptScope::Kind kind, ScriptOptions options) {
    m_job.start([this, scope = m_scope, snapshot = m_export.snapshot, kind,
                 options = std::move(options)](const Job& job) mutable {
        const std::optional<Selection> selection = scope->selection(kind);
        if (!selection) {
            job.post([this] { giveUp(Highlight::noChange().whyNoChange, ColorRole::Warning); });
            return;
        }
        if (selection->hasPicks()) {
            job.post([this, name = scope->nameOfPicks(*selection, job.stopToken())] {
                m_nameOfPicks = name;
                showSubject();
            });
        }
        options.onProgress = progressOf(job);
        const auto script =
            PreparedScript::prepare(*snapshot.index, *snapshot.dictionary, *selection, options, job.stopToken());
        if (!script) {
            job.post([this, problem = script.error()] {
                giveUp(tr("The script could not be made. %1").arg(problemText(problem)), ColorRole::Error);
            });
            return;
        }
        const ScriptReport& report = script->report();
        QString whyEmpty;
        if (report.statements == 0 && !report.verdict.isRefused()) {
            whyEmpty = report.leftOut.empty() ? scope->whyEmpty(*selection, options, job.stopToken())
                                              : tr("Every change is left out.");
        }
        job.post([this, made = *script, preview = previewOf(*script), whyEmpty] { review(made, preview, whyEmpty); });
    });
}

void ExportDialog::showSubject() {
    if (m_form->scope() && !hasScope()) {
        m_subject->setText(FilterBar::tr("The filter has an error."));
        return;
    }
    if (const auto kind = m_form->scope()) {
        const QString what = kind == ScriptScope::Kind::Shown ? m_scope->nameOfShown() : m_nameOfPicks;
        m_subject->setText((m_form->isUndo() ? tr("Undo %1") : tr("Redo %1")).arg(what));
        return;
    }
    const QString& why = m_scope->highlight().whyNoChange;
    m_subject->setText(why.isEmpty() ? tr("Nothing is highlighted.") : why);
}

void ExportDialog::giveUp(const QString& reason, ColorRole color) {
    m_review->clear(reason);
    enter(Stage::Idle, reason, color);
}

void ExportDialog::review(PreparedScript script, const std::string& preview, const QString& whyEmpty) {
    m_script = std::move(script);
    m_review->display(m_script->report(), whyEmpty);
    if (hasStatements()) {
        m_review->displayPreview(preview, m_script->size());
    }
    // A script that does only a part of the work must not be saved unseen.
    const bool saveNow = m_stage == Stage::PreparingToSave && hasStatements() && !isIncomplete();
    summarize();
    if (saveNow) {
        proceed();
    }
}

void ExportDialog::summarize() {
    const ScriptReport& report = m_script->report();
    if (!hasStatements()) {
        enter(Stage::Idle, report.verdict.isRefused() ? tr("A refused script cannot be exported.")
                                                      : tr("An empty script cannot be exported."));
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
          isIncomplete() ? ColorRole::Warning : ColorRole::Text);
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
    for (std::size_t part = 0; part < m_script->partCount(); ++part) {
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
            enter(Stage::Idle, tr("Written. %1").arg(countsText()),
                  isIncomplete() ? ColorRole::Warning : ColorRole::Good);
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
    m_replace->setVisible(stage == Stage::Confirming);
    m_go->setText(hasStatements() && isIncomplete() ? tr("&Export Anyway") : tr("&Export"));
    m_go->setEnabled(!exporting && !m_form->path().isEmpty() && hasScope() && (!m_script || hasStatements()));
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

bool ExportDialog::hasScope() const {
    const auto kind = m_form->scope();
    return kind == ScriptScope::Kind::Highlighted || (kind && m_scope->filterFault().isEmpty());
}

bool ExportDialog::hasStatements() const {
    return m_script && !m_script->report().verdict.isRefused() && m_script->report().statements > 0;
}

bool ExportDialog::isIncomplete() const {
    return m_script && m_script->report().verdict.kind() == Verdict::Kind::Incomplete;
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
