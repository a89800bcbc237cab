#include "ui/script/ScriptReview.h"

#include "core/base/Text.h"
#include "core/sql/PreparedScript.h"
#include "ui/base/CoreText.h"
#include "ui/base/DisplayText.h"
#include "ui/base/Label.h"
#include "ui/base/Language.h"
#include "ui/sql/SqlHighlighter.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScrollBar>
#include <QTextBlock>

namespace redoscope::ui {
namespace {

/// With `lines` 0 it takes what room there is.
QPlainTextEdit* createTextBox(const char* name, const QString& accessibleName, int lines) {
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setReadOnly(true);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    if (lines > 0) {
        box->setFixedHeight(box->fontMetrics().lineSpacing() * lines + 12);
    }
    return box;
}

Label* createHeading(const QString& text, ColorRole role = ColorRole::Muted) {
    auto* heading = new Label(text, role);
    heading->setFont(headingFont(0.95));
    return heading;
}

} // namespace

ScriptReview::ScriptReview()
    : m_conflictTitle(createHeading({}, ColorRole::Warning)),
      m_conflictList(createTextBox("conflicts", tr("Later transactions that changed the same rows"), 3)),
      m_policies(new QButtonGroup(this)), m_conflicts(createConflictPanel()),
      m_notes(createTextBox("report", tr("What to know before running the script"), 6)),
      m_previewTitle(createHeading(tr("Preview"))), m_preview(createTextBox("preview", tr("Preview"), 0)) {
    m_preview->setFont(monospaceFont());
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    highlightAsSql(*m_preview->document());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_conflicts);
    column->addWidget(createHeading(tr("Before you run it")));
    column->addWidget(m_notes);
    column->addSpacing(6);
    column->addWidget(m_previewTitle);
    column->addWidget(m_preview, 1);
    m_conflicts->hide();
}

ConflictPolicy ScriptReview::conflictPolicy() const {
    return static_cast<ConflictPolicy>(m_policies->checkedId());
}

void ScriptReview::display(const PreparedScript& script, const std::string& preview, bool logsHaveProblems) {
    const ScriptReport& report = script.report();
    clear(report.verdict.isRefused() ? tr("There is no script until you choose what to do about the conflicts.")
                                     : QString());
    displayConflicts(report);
    if (report.verdict.isRefused()) {
        return;
    }
    displayNotes(report, logsHaveProblems);
    m_previewTitle->setText(
        preview.size() < script.size()
            ? tr("Preview: the first %1 of %2").arg(sizeText(preview.size()), sizeText(script.size()))
            : tr("Preview"));
    m_preview->setPlainText(fromUtf8(preview));
    // The header says what the box above does, so the statements come into view first.
    QTextBlock line = m_preview->document()->begin();
    while (line.isValid() && !line.text().startsWith(u"-- Transaction ")) {
        line = line.next();
    }
    m_preview->verticalScrollBar()->setValue(line.isValid() ? line.blockNumber() : 0);
}

void ScriptReview::clear(const QString& reason) {
    m_notes->clear();
    m_notes->setPlaceholderText({});
    m_previewTitle->setText(tr("Preview"));
    m_preview->clear();
    m_preview->setPlaceholderText(reason);
}

QWidget* ScriptReview::createConflictPanel() {
    auto* choices = new QHBoxLayout;
    choices->setSpacing(16);
    const auto offer = [&](ConflictPolicy policy, const char* name, const QString& text, const QString& tip) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setToolTip(plainToolTip(tip));
        button->setChecked(policy == ConflictPolicy::Stop);
        m_policies->addButton(button, toNumber(policy));
        choices->addWidget(button);
    };
    offer(ConflictPolicy::Stop, "conflictsStop", tr("S&top"), tr("Write no script."));
    offer(ConflictPolicy::Skip, "conflictsSkip", tr("Skip those rows"),
          tr("Leave them as they are now, and undo the rest."));
    offer(ConflictPolicy::UndoToo, "conflictsUndo", tr("U&ndo them too"),
          tr("Undo those transactions as a whole, and any that conflict with them in turn."));
    choices->addStretch();
    connect(m_policies, &QButtonGroup::idToggled, this, [this](int /*id*/, bool checked) {
        if (checked) {
            Q_EMIT conflictPolicyChanged();
        }
    });

    m_conflictList->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(4);
    column->addWidget(m_conflictTitle);
    column->addWidget(m_conflictList);
    column->addLayout(choices);
    return panel;
}

void ScriptReview::displayConflicts(const ScriptReport& report) {
    m_conflicts->setVisible(report.conflictCount > 0);
    m_conflictTitle->setText(tr("%1 later transactions changed the same rows", nullptr, plural(report.conflictCount))
                                 .arg(countText(report.conflictCount)));
    QStringList lines;
    for (const Conflict& conflict : report.conflicts) {
        const QString tables = oneLine(join(conflict.tables, ", "));
        const QString what =
            tr("%1 changes to %2", nullptr, plural(conflict.changes)).arg(countText(conflict.changes), tables);
        lines << QStringList{timeText(conflict.time), fromUtf8(toString(conflict.xid)), oneLine(conflict.user), what}
                     .join(QStringLiteral("   "));
    }
    if (report.conflictCount > report.conflicts.size()) {
        lines << tr("and %1 more").arg(countText(report.conflictCount - report.conflicts.size()));
    }
    m_conflictList->setPlainText(lines.join(u'\n'));
}

void ScriptReview::displayNotes(const ScriptReport& report, bool logsHaveProblems) {
    QStringList lines;
    for (const ScriptReport::LeftOut& entry : report.leftOut) {
        lines
            << tr("Left out, %1 of %2: %3").arg(countText(entry.changes), oneLine(entry.table), coreText(entry.reason));
    }
    if (logsHaveProblems) {
        lines << tr("The logs have problems, so changes may be missing. See the Problems list.");
    }
    for (const std::string& caveat : report.caveats) {
        lines << coreText(caveat);
    }
    for (const std::string& ddl : report.ddl) {
        lines << tr("DDL at %1").arg(oneLine(ddl));
    }
    if (!report.runBefore.empty()) {
        lines << tr("The script's header has the statements that switch these off and on again.");
    }
    m_notes->setPlaceholderText(tr("Nothing to note."));
    m_notes->setPlainText(lines.isEmpty() ? QString() : QStringLiteral("• ") + lines.join(QStringLiteral("\n• ")));
}

} // namespace redoscope::ui
