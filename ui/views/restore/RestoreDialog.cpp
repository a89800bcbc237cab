#include "ui/views/restore/RestoreDialog.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/review/ScriptPreview.h"
#include "ui/shared/review/VerdictView.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/restore/OracleWaysView.h"
#include "ui/views/restore/RestoreForm.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QTabWidget>
#include <QTextEdit>
#include <QTextList>

namespace redoscope::ui {
namespace {

enum RestoreTab : std::uint8_t { PreviewTab, WaysTab };

QString sentenceOf(const Message& message) {
    QString text = translated(message);
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

RestoreDialog::RestoreDialog(const RowsRequest& request, const Context& context, QWidget* parent)
    : ReviewDialog(parent), m_request(request), m_snapshot(context.document.snapshot()),
      m_session(context.document.session()), m_form(new RestoreForm(request)),
      m_unknownsTitle(new Label(tr("What the dictionary cannot tell"), ColorRole::Muted)), m_unknowns(new QTextEdit),
      m_verdict(new VerdictView), m_counts(new Label), m_tabs(new QTabWidget), m_preview(new ScriptPreview),
      m_ways(new OracleWaysView), m_showRows(addButton("showRows", tr("Show &Rows"))) {
    setWindowTitle(tr("Restore Rows"));
    arrange(createChoices(), createReview());
    m_showRows->setToolTip(tr("Close this dialog, and show the rows in the Data tab"));

    connect(m_form, &RestoreForm::requestChanged, this, [this] {
        m_chosen = nullptr;
        prepare(Stage::Preparing);
    });
    connect(m_form, &RestoreForm::optionsChanged, this, [this] { prepare(Stage::Preparing); });
    connect(m_form, &RestoreForm::pathChanged, this, [this] {
        if (m_draft) {
            summarize();
        } else {
            updateButtons();
        }
    });
    connect(m_showRows, &QPushButton::clicked, this, [this, state = &context.state] {
        jobs().cancel();
        accept();
        state->requestData(m_form->request());
    });
    // The request names changes by their ids, which mean something else in other logs.
    connect(&context.document, &Document::logsReplaced, m_showRows, &QWidget::hide);
    prepare(Stage::Preparing);
    focusButtons();
}

QWidget* RestoreDialog::createChoices() {
    m_unknownsTitle->setFont(headingFont(0.95));
    m_unknownsTitle->setContentsMargins(0, 12, 0, 0);
    m_unknowns->setObjectName("unknowns");
    m_unknowns->setAccessibleName(m_unknownsTitle->text());
    m_unknowns->setReadOnly(true);
    m_unknowns->setFrameShape(QFrame::NoFrame);
    m_unknowns->viewport()->setAutoFillBackground(false);
    m_unknowns->document()->setIndentWidth(fontMetrics().height());

    auto* choices = new QWidget;
    choices->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_form);
    column->addWidget(m_unknownsTitle);
    column->addWidget(m_unknowns, 1);
    column->addStretch();
    showUnknowns({});
    return choices;
}

QWidget* RestoreDialog::createReview() {
    m_counts->setObjectName("rowCounts");
    m_counts->setWordWrap(true);
    m_counts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_tabs->setObjectName("restoreTabs");
    m_tabs->setAccessibleName(tr("Ways to restore"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_preview, ScriptPreview::tr("Preview"));
    m_tabs->addTab(m_ways, tr("Oracle's Own &Ways"));
    m_tabs->setMinimumHeight(fontMetrics().height() * 12);

    auto* review = new QWidget;
    auto* column = new QVBoxLayout(review);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_counts);
    column->addWidget(m_verdict);
    column->addWidget(m_tabs, 1);
    return review;
}

void RestoreDialog::prepare(Stage stage) {
    jobs().cancel();
    m_draft.reset();
    m_showRows->setEnabled(m_form->hasChoices());
    const QString status = m_chosen != nullptr ? tr("Making the script…") : tr("Reading the rows…");
    clearReview(status);
    enter(stage, status, ColorRole::Muted);
    if (m_chosen != nullptr) {
        draft();
        return;
    }
    setSubject(status);
    m_counts->setText(QStringLiteral(" "));
    m_ways->display({});
    showUnknowns({});
    if (m_form->hasChoices()) {
        chooseRows();
    } else {
        listChoices();
    }
}

void RestoreDialog::listChoices() {
    jobs().start([this, snapshot = m_snapshot, request = m_request](const Job& job) {
        job.post([this, choices = RowsChoice::allFor(request, snapshot, job.stopToken())] {
            m_form->setChoices(choices);
            prepare(stage());
        });
    });
}

void RestoreDialog::chooseRows() {
    jobs().start([this, snapshot = m_snapshot, request = m_form->request()](const Job& job) {
        job.post([this, chosen = makeFreedAside<const ChosenRows>(snapshot, request, job.stopToken())] {
            takeRows(chosen);
        });
    });
}

void RestoreDialog::takeRows(std::shared_ptr<const ChosenRows> chosen) {
    const bool isFirst = m_form->path().isEmpty();
    m_chosen = std::move(chosen);
    const PastRows& rows = m_chosen->rows;
    setSubject(tr("Restore %1").arg(translated(rows.describe())));
    m_ways->display(m_chosen->ways);
    m_tabs->setTabVisible(WaysTab, !m_chosen->ways.empty());
    m_form->propose(*m_chosen);
    // Nobody has seen which rows these are, so they must not be saved on an earlier click.
    prepare(Stage::Preparing);
    if (isFirst && !m_form->isAncestorOf(focusWidget())) {
        focusButtons();
    }
}

void RestoreDialog::draft() {
    // Rows that are refused need no side table, and their table can lack a name to propose.
    auto options =
        m_chosen->rows.verdict().isRefused() ? m_form->options().value_or(RestoreOptions{}) : m_form->options();
    if (!options) {
        giveUp(options.error(), ColorRole::Error);
        return;
    }
    jobs().start(
        [this, chosen = m_chosen, wanted = std::move(*options), isForLoader = m_form->isForLoader()](const Job& job) {
            job.post(
                [this, made = RestoreDraft::make(chosen->rows, wanted, isForLoader, progressOf(job), job.stopToken())] {
                    if (made) {
                        review(*made);
                    } else {
                        giveUp(ReviewDialog::tr("The script could not be made. %1").arg(problemText(made.error())),
                               ColorRole::Error);
                    }
                });
        });
}

void RestoreDialog::review(RestoreDraft draft) {
    m_draft = std::move(draft);
    showReport();
    if (hasRows()) {
        m_tabs->setTabText(PreviewTab, ScriptPreview::titleOf(m_draft->preview, m_draft->script.size()));
        m_preview->display(m_draft->preview, {"create table", "insert ", "options"});
    }
    if (!m_chosen->ways.empty()) {
        m_tabs->setCurrentIndex(hasRows() ? PreviewTab : WaysTab);
    }
    // A restore that brings back only a part must not be saved unseen.
    const bool saveNow = stage() == Stage::PreparingToSave && hasRows() && !isIncomplete();
    summarize();
    if (saveNow) {
        proceed();
    }
}

void RestoreDialog::showReport() {
    const RestoreReport& report = m_draft->report;
    if (report.counts) {
        m_counts->setText(sentenceOf(m_chosen->rows.describe(*report.counts)));
    }
    // The reasons link to the controls that are shown, so those come first.
    m_form->offerRemedies(report.verdict, m_chosen->rows.facts().needsConfirmation);
    VerdictView::Section caveats = VerdictView::caveatsOf(m_draft->script.report());
    if (m_draft->isForLoader && hasRows()) {
        caveats = {VerdictView::tr("Before you run it"),
                   {tr("SQL*Loader commits as it goes. The header of the control file says how to run it, and what to "
                       "look out for.")}};
    }
    showUnknowns(report.unknowns);
    m_verdict->display(report.verdict,
                       report.restored == 0 ? std::optional(tr("There is no row to restore.")) : std::nullopt, caveats);
}

void RestoreDialog::showUnknowns(const Messages& unknowns) {
    QStringList lines;
    for (const Message& unknown : unknowns) {
        lines << sentenceOf(unknown);
    }
    m_unknowns->setPlainText(lines.join(u'\n'));
    QTextCursor all(m_unknowns->document());
    all.select(QTextCursor::Document);
    QTextBlockFormat spaced;
    spaced.setBottomMargin(4);
    all.setBlockFormat(spaced);
    all.createList(QTextListFormat::ListDisc);
    m_unknownsTitle->setVisible(!lines.isEmpty());
    m_unknowns->setVisible(!lines.isEmpty());
}

void RestoreDialog::clearReview(const QString& reason) {
    m_verdict->clear(reason);
    m_preview->clear();
    m_tabs->setTabText(PreviewTab, ScriptPreview::tr("Preview"));
}

void RestoreDialog::giveUp(const QString& reason, ColorRole color) {
    clearReview(reason);
    enter(Stage::Idle, reason, color);
}

void RestoreDialog::summarize() {
    if (hasRows()) {
        enter(Stage::Idle, tr("Ready to save. %1").arg(countsText()),
              isIncomplete() ? ColorRole::Warning : ColorRole::Text);
    } else {
        enter(Stage::Idle, m_draft->report.verdict.isRefused() ? tr("A refused restore cannot be saved.")
                                                               : tr("There is no row to restore."));
    }
}

QString RestoreDialog::countsText() const {
    const RestoreReport& report = m_draft->report;
    const QString holds = tr("It restores %1 rows to %2.", nullptr, plural(report.restored))
                              .arg(countText(report.restored), oneLine(report.target.display()));
    const QString lacks = tr("%1 rows are left out.", nullptr, plural(report.leftOut)).arg(countText(report.leftOut));
    return report.leftOut > 0 ? holds + u' ' + lacks : holds;
}

QStringList RestoreDialog::filesToSave() const {
    // A folder has to be empty, so nothing in it is ever replaced.
    return m_draft->isForLoader ? QStringList() : QStringList(m_form->path());
}

void RestoreDialog::save() {
    jobs().start([this, chosen = m_chosen, made = *m_draft, session = m_session,
                  path = nativePath(m_form->path())](const Job& job) {
        job.post([this, saved = made.save(chosen->rows, path, session, progressOf(job), job.stopToken())] {
            if (saved) {
                tellOfSaving(*saved);
            } else {
                enter(Stage::Idle, ReviewDialog::tr("Nothing was written. %1").arg(problemText(saved.error())),
                      ColorRole::Error);
            }
        });
    });
}

void RestoreDialog::tellOfSaving(const RestoreDraft::Saved& saved) {
    m_draft->report = saved.report;
    showReport();
    if (saved.toRun.empty()) {
        summarize();
        return;
    }
    QStringList names;
    for (const std::string& file : saved.toRun) {
        names << QFileInfo(displayPath(file)).fileName();
    }
    finishSaving(tr("Written: %1. %2").arg(names.join(", "), countsText()),
                 isIncomplete() ? ColorRole::Warning : ColorRole::Good);
}

void RestoreDialog::stopped(bool wasSaving) {
    if (!m_draft) {
        clearReview(tr("Change a choice, or press Save, to make the script."));
    }
    if (m_chosen == nullptr) {
        setSubject(tr("The rows have not been read."));
    }
    enter(Stage::Idle, wasSaving ? tr("Saving was cancelled.") : tr("The preview was stopped."), ColorRole::Warning);
}

QString RestoreDialog::saveButtonText() const {
    return hasRows() && isIncomplete() ? tr("&Save Anyway") : tr("&Save");
}

bool RestoreDialog::maySave() const {
    if (m_chosen == nullptr) {
        // After a stop, the button reads the rows again.
        return stage() == Stage::Idle;
    }
    return !m_form->path().isEmpty() && (m_draft ? hasRows() : m_form->options().has_value());
}

bool RestoreDialog::hasRows() const {
    return m_draft && !m_draft->report.verdict.isRefused() && m_draft->report.restored > 0;
}

bool RestoreDialog::isIncomplete() const {
    return m_draft && m_draft->report.verdict.kind() == Verdict::Kind::Incomplete;
}

} // namespace redoscope::ui
