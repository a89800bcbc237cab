#include "ui/script/ExportForm.h"

#include "core/sql/Script.h"
#include "ui/base/DisplayText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace redoscope::ui {
namespace {

/// Radio buttons exclude each other within one parent.
QWidget* stacked(std::initializer_list<QWidget*> choices) {
    auto* group = new QWidget;
    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (QWidget* choice : choices) {
        column->addWidget(choice);
    }
    return group;
}

} // namespace

ExportForm::ExportForm(std::uint64_t shownChanges, bool hasPicks)
    : m_shown(new QRadioButton(shownChanges == 1 ? tr("&All that is shown (1 change)")
                                                 : tr("&All that is shown (%1 changes)").arg(countText(shownChanges)))),
      m_picked(new QRadioButton(tr("The &selected rows, as far as the filter matches them"))),
      m_redo(new QRadioButton(tr("&Redo: repeat the work, in commit order"))),
      m_undo(new QRadioButton(tr("&Undo: take the work back, last change first"))), m_dialect(new QComboBox),
      m_includeOpen(new QCheckBox(tr("Include transactions that are still &open"))),
      m_includeIncomplete(new QCheckBox(tr("Include transactions that span a &gap or damage"))),
      m_commit(new QCheckBox(tr("End with CO&MMIT"))), m_path(new QLineEdit) {
    m_picked->setObjectName("selectedRows");
    m_undo->setObjectName("undo");
    m_includeOpen->setObjectName("includeOpen");
    m_path->setObjectName("path");
    m_path->setAccessibleName(tr("File"));
    m_picked->setEnabled(hasPicks);
    m_shown->setChecked(true);
    m_redo->setChecked(true);
    m_dialect->addItem(tr("SQL*Plus: stops at the first error"), toNumber(ScriptDialect::SqlPlus));
    m_dialect->addItem(tr("Plain statements, for any client"), toNumber(ScriptDialect::Plain));

    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* file = new QHBoxLayout;
    file->addWidget(m_path, 1);
    file->addWidget(browseButton);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(12);
    form->addRow(tr("Changes:"), stacked({m_shown, m_picked}));
    form->addRow(tr("Direction:"), stacked({m_redo, m_undo}));
    form->addRow(tr("&Dialect:"), m_dialect);
    form->addRow(tr("Options:"), stacked({m_includeOpen, m_includeIncomplete, m_commit}));
    form->addRow(tr("File:"), file);

    connect(browseButton, &QPushButton::clicked, this, &ExportForm::browse);
    connect(m_undo, &QRadioButton::toggled, this, &ExportForm::suggestName);
    connect(m_path, &QLineEdit::textChanged, this, &ExportForm::pathChanged);
    suggestName();
}

bool ExportForm::wantsPicksOnly() const {
    return m_picked->isChecked();
}

ScriptOptions ExportForm::options() const {
    return {.direction = m_undo->isChecked() ? ScriptDirection::Undo : ScriptDirection::Redo,
            .dialect = static_cast<ScriptDialect>(m_dialect->currentData().toInt()),
            .includeOpen = m_includeOpen->isChecked(),
            .includeIncomplete = m_includeIncomplete->isChecked(),
            .commit = m_commit->isChecked()};
}

QString ExportForm::path() const {
    return m_path->text();
}

void ExportForm::browse() {
    // The dialog asks before it replaces a file, however the name came about.
    const QString chosen =
        QFileDialog::getSaveFileName(this, tr("Save the Script As"), path(), tr("SQL scripts (*.sql);;All files (*)"),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        m_path->setText(chosen);
    }
}

void ExportForm::suggestName() {
    if (path() == m_suggestion) {
        m_suggestion = QDir::home().filePath(m_undo->isChecked() ? "undo.sql" : "redo.sql");
        m_path->setText(m_suggestion);
    }
}

} // namespace redoscope::ui
