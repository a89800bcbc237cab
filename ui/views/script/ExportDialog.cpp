#include "ui/views/script/ExportDialog.h"

#include "core/analysis/history/TableLineage.h"
#include "core/output/plan/ScriptProblems.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/filter/FilterBar.h"
#include "ui/shared/review/RestoreOffer.h"
#include "ui/shared/review/ScriptPreview.h"
#include "ui/views/script/ExportForm.h"
#include "ui/views/script/ScriptReview.h"

#include <QPushButton>

namespace redoscope::ui {

ExportDialog::ExportDialog(ScriptScope scope, const Context& context, ScriptDirection direction, QWidget* parent)
    : ReviewDialog(parent), m_export{context.document.snapshot(), context.document.session()},
      m_scope(std::make_shared<const ScriptScope>(std::move(scope))), m_nameOfPicks(tr("what is highlighted")),
      m_form(new ExportForm(*m_scope, direction,
                            isFromDameng(*m_export.snapshot.index) ? SqlFlavor::Dameng : SqlFlavor::Oracle)),
      m_review(new ScriptReview), m_restore(addButton("restoreInstead", {})), m_state(context.state) {
    setWindowTitle(tr("Export a SQL Script"));
    arrange(m_form, m_review);

    connect(m_form, &ExportForm::optionsChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_review, &ScriptReview::choicesChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_form, &ExportForm::pathChanged, this, [this] {
        if (m_script) {
            summarize();
        } else {
            updateButtons();
        }
    });
    prepare(Stage::Preparing);
    focusButtons();
}

void ExportDialog::prepare(Stage stage) {
    jobs().cancel();
    m_script.reset();
    m_restore->hide();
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
    enter(stage, tr("Making the script…"), ColorRole::Muted);
    make(*kind, std::move(*options));
}

void ExportDialog::make(ScriptScope::Kind kind, ScriptOptions options) {
    jobs().start([this, scope = m_scope, snapshot = m_export.snapshot, kind,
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
        if (report.statements == 0 && options.isUndo() && snapshot.recovery != nullptr) {
            const auto offer = RestoreOffer::of(*selection, snapshot, job.stopToken());
            if (offer && offer->request.kind != RowsRequest::Kind::Deleted) {
                job.post([this, found = *offer] { offerRestore(found); });
            }
        }
    });
}

void ExportDialog::showSubject() {
    if (m_form->scope() && !hasScope()) {
        setSubject(FilterBar::tr("The filter has an error."));
        return;
    }
    if (const auto kind = m_form->scope()) {
        const QString what = kind == ScriptScope::Kind::Shown ? m_scope->nameOfShown() : m_nameOfPicks;
        if (kind == ScriptScope::Kind::Shown || !m_form->isUndo() || m_scope->purpose().isEmpty()) {
            setSubject((m_form->isUndo() ? tr("Undo %1") : tr("Redo %1")).arg(what));
        } else if (m_script && m_script->report().verdict.has(problems::cascadesAdded)) {
            setSubject(tr("%1: undo %2, and also bring back the rows that its DELETE cascaded to")
                           .arg(m_scope->purpose(), what));
        } else {
            setSubject(tr("%1: undo %2").arg(m_scope->purpose(), what));
        }
        return;
    }
    const QString& why = m_scope->highlight().whyNoChange;
    setSubject(why.isEmpty() ? tr("Nothing is highlighted.") : why);
}

void ExportDialog::giveUp(const QString& reason, ColorRole color) {
    m_review->clear(reason);
    enter(Stage::Idle, reason, color);
}

void ExportDialog::review(PreparedScript script, const std::string& preview, const QString& whyEmpty) {
    m_script = std::move(script);
    showSubject();
    m_review->display(m_script->report(), whyEmpty);
    if (hasStatements()) {
        m_review->displayPreview(preview, m_script->size());
    }
    // A script that does only a part of the work must not be saved unseen.
    const bool saveNow = stage() == Stage::PreparingToSave && hasStatements() && !isIncomplete();
    summarize();
    if (saveNow) {
        proceed();
    }
}

void ExportDialog::offerRestore(const RestoreOffer& offer) {
    m_restore->setText(RestoreOffer::textFor(offer.request.kind));
    m_restore->disconnect(this);
    connect(m_restore, &QPushButton::clicked, this, [this, request = offer.request] {
        reject();
        m_state.requestRestore(request);
    });
    m_restore->show();
    enter(Stage::Idle, tr("A restore brings back what the logs hold of the lost data, and shows Oracle's own ways."));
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

QStringList ExportDialog::filesToSave() const {
    QStringList paths;
    for (std::size_t part = 0; part < m_script->partCount(); ++part) {
        paths << displayPath(m_script->pathOf(part, nativePath(m_form->path())));
    }
    return paths;
}

void ExportDialog::save() {
    jobs().start([this, task = m_export, script = *m_script, path = nativePath(m_form->path())](const Job& job) {
        job.post([this, saved = task.save(script, {.path = path, .onProgress = progressOf(job)}, job.stopToken())] {
            if (!saved) {
                enter(Stage::Idle, tr("Nothing was written. %1").arg(problemText(saved.error())), ColorRole::Error);
                return;
            }
            finishSaving(tr("Written. %1").arg(countsText()), isIncomplete() ? ColorRole::Warning : ColorRole::Good);
        });
    });
}

void ExportDialog::stopped(bool wasSaving) {
    if (!m_script) {
        m_review->clear(tr("Change a choice, or press Export, to make the script."));
    }
    enter(Stage::Idle, wasSaving ? tr("The export was cancelled.") : tr("The preview was stopped."),
          ColorRole::Warning);
}

QString ExportDialog::saveButtonText() const {
    return hasStatements() && isIncomplete() ? tr("&Export Anyway") : tr("&Export");
}

bool ExportDialog::maySave() const {
    return !m_form->path().isEmpty() && hasScope() && (!m_script || hasStatements());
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
