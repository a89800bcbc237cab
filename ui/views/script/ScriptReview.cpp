#include "ui/views/script/ScriptReview.h"

#include "core/base/Text.h"
#include "core/output/script/Script.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/review/OptionControls.h"
#include "ui/shared/review/ScriptPreview.h"
#include "ui/shared/review/VerdictView.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRadioButton>

#include <set>

namespace redoscope::ui {
namespace {

int heightOfLines(const QWidget& box, qsizetype lines) {
    return box.fontMetrics().lineSpacing() * static_cast<int>(lines) + 12;
}

/// It has room for at least that many lines.
QPlainTextEdit* createTextBox(const char* name, const QString& accessibleName, int lines) {
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setReadOnly(true);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box->setMinimumHeight(heightOfLines(*box, lines));
    return box;
}

Label* createHeading(const QString& text) {
    auto* heading = new Label(text, ColorRole::Muted);
    heading->setFont(headingFont(0.95));
    return heading;
}

/// The panel is hidden until a script needs that choice.
QWidget* createChoicePanel(Label* heading, QWidget* list) {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(4);
    column->addWidget(heading);
    column->addWidget(list);
    panel->hide();
    return panel;
}

} // namespace

ScriptReview::ScriptReview()
    : m_verdict(new VerdictView), m_conflictTitle(createHeading({})),
      m_conflictList(createTextBox("conflicts", tr("Later transactions that changed the same data"), 3)),
      m_policies(new QButtonGroup(this)), m_conflicts(createConflictPanel()), m_tableList(new QListWidget),
      m_confirmation(createConfirmationPanel()), m_previewTitle(createHeading(tr("Preview"))),
      m_preview(new ScriptPreview) {
    // The reasons get the height that they need, and the conflicts and the preview share the rest.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_verdict);
    column->addWidget(m_conflicts, 1);
    column->addWidget(m_confirmation);
    m_previewTitle->setContentsMargins(0, 6, 0, 0);
    column->addWidget(m_previewTitle);
    column->addWidget(m_preview, 2);
}

void ScriptReview::addChoicesTo(ScriptOptions& options) const {
    if (m_policies->checkedButton() != nullptr) {
        options.conflicts = static_cast<ConflictPolicy>(m_policies->checkedId());
    }
    options.confirmedTables = confirmedTables();
}

void ScriptReview::display(const ScriptReport& report, const QString& whyEmpty) {
    // The reasons link to the controls that are shown, so those come first.
    displayConflicts(report);
    displayUnconfirmed(report);
    m_verdict->display(report, whyEmpty);
    const bool hasPreview = report.statements > 0 && !report.verdict.isRefused();
    m_previewTitle->setVisible(hasPreview);
    m_preview->setVisible(hasPreview);
}

void ScriptReview::displayPreview(const std::string& preview, std::uint64_t size) {
    m_previewTitle->setText(ScriptPreview::titleOf(preview, size));
    m_preview->display(preview, {QStringLiteral("-- Transaction ")});
}

void ScriptReview::clear(const QString& reason) {
    m_verdict->clear(reason);
    m_previewTitle->setText(tr("Preview"));
    m_preview->clear();
}

QWidget* ScriptReview::createConflictPanel() {
    auto* choices = new QHBoxLayout;
    choices->setSpacing(16);
    const auto offer = [&](ConflictPolicy policy, const char* name, const char* option, const QString& text,
                           const QString& tip) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        standForOption(*button, option, tip);
        button->setChecked(policy == ScriptOptions{}.conflicts);
        m_policies->addButton(button, toNumber(policy));
        choices->addWidget(button);
    };
    offer(ConflictPolicy::Stop, "conflictsStop", "--conflicts stop", tr("S&top"), tr("Write no script."));
    offer(ConflictPolicy::Skip, "conflictsSkip", "--conflicts skip", tr("Skip those rows"),
          tr("Leave them as they are now, and undo the rest."));
    offer(ConflictPolicy::UndoToo, "conflictsUndo", "--conflicts undo", tr("U&ndo them too"),
          tr("Undo those transactions as a whole, and any that conflict with them in turn."));
    choices->addStretch();
    connect(m_policies, &QButtonGroup::idToggled, this, [this](int /*id*/, bool checked) {
        if (checked) {
            Q_EMIT choicesChanged();
        }
    });

    m_conflictList->setLineWrapMode(QPlainTextEdit::NoWrap);
    QWidget* panel = createChoicePanel(m_conflictTitle, m_conflictList);
    static_cast<QBoxLayout*>(panel->layout())->addLayout(choices);
    return panel;
}

QWidget* ScriptReview::createConfirmationPanel() {
    const QString title = tr("Altered after the logs: tick a table if its columns still fit them");
    m_tableList->setObjectName("confirmedTables");
    m_tableList->setAccessibleName(title);
    m_tableList->setSpacing(2);
    m_tableList->setFixedHeight(fontMetrics().lineSpacing() * 3 + 20);
    standForOption(*m_tableList, "--confirm-table");
    connect(m_tableList, &QListWidget::itemChanged, this, &ScriptReview::choicesChanged);
    QWidget* panel = createChoicePanel(createHeading(title), m_tableList);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return panel;
}

void ScriptReview::displayConflicts(const ScriptReport& report) {
    m_conflicts->setVisible(report.conflictCount > 0);
    m_conflictTitle->setText(tr("%1 later transactions changed the same data", nullptr, plural(report.conflictCount))
                                 .arg(countText(report.conflictCount)));
    QStringList lines;
    for (const Conflict& conflict : report.conflicts) {
        const QString tables = oneLine(join(conflict.tables, ", "));
        const QString what =
            !conflict.statement.empty()
                ? oneLine(fromUtf8(conflict.statement).simplified().toStdString())
                : tr("%1 changes to %2", nullptr, plural(conflict.changes)).arg(countText(conflict.changes), tables);
        lines << QStringList{timeText(conflict.time), fromUtf8(toString(conflict.xid)), oneLine(conflict.user), what}
                     .join(QStringLiteral("   "));
    }
    if (report.conflictCount > report.conflicts.size()) {
        lines << tr("and %1 more").arg(countText(report.conflictCount - report.conflicts.size()));
    }
    m_conflictList->setPlainText(lines.join(u'\n'));
    // Two more lines leave room for a scroll bar.
    const int frame = m_conflicts->sizeHint().height() - m_conflictList->sizeHint().height();
    m_conflicts->setMaximumHeight(frame + heightOfLines(*m_conflictList, lines.size() + 2));
}

// A confirmed table is no longer in the report, but has to stay so that its tick can be taken back.
void ScriptReview::displayUnconfirmed(const ScriptReport& report) {
    const std::vector<std::string> confirmed = confirmedTables();
    std::set<std::string> tables(confirmed.begin(), confirmed.end());
    tables.insert(report.unconfirmedTables.begin(), report.unconfirmedTables.end());
    m_confirmation->setVisible(!tables.empty());
    // Rows that stay are left alone, and with them the place to which the list is scrolled.
    for (int row = m_tableList->count() - 1; row >= 0; --row) {
        if (tables.erase(m_tableList->item(row)->data(Qt::UserRole).toByteArray().toStdString()) == 0) {
            delete m_tableList->takeItem(row);
        }
    }
    for (const std::string& table : tables) {
        auto* item = new QListWidgetItem(oneLine(table));
        item->setData(Qt::UserRole, QByteArray::fromStdString(table));
        item->setCheckState(Qt::Unchecked);
        m_tableList->addItem(item);
    }
}

std::vector<std::string> ScriptReview::confirmedTables() const {
    std::vector<std::string> tables;
    for (int row = 0; row < m_tableList->count(); ++row) {
        if (const QListWidgetItem* item = m_tableList->item(row); item->checkState() == Qt::Checked) {
            tables.push_back(item->data(Qt::UserRole).toByteArray().toStdString());
        }
    }
    return tables;
}

} // namespace redoscope::ui
