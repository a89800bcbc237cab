#include "ui/views/script/ExportForm.h"

#include "core/output/plan/GivenNames.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/review/OptionControls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace redoscope::ui {
namespace {

// These enums are in the order of the entries in their combo boxes.
enum class Commit { Never, AtEnd, Every };
enum class Split { None, ByTable, BySize };

constexpr QLatin1String zstdSuffix(".zst");

/// Radio buttons exclude each other within one parent. The first widget takes the room, and the focus.
QWidget* grouped(QBoxLayout::Direction direction, std::initializer_list<QWidget*> parts) {
    auto* group = new QWidget;
    auto* line = new QBoxLayout(direction, group);
    line->setContentsMargins({});
    line->setSpacing(direction == QBoxLayout::TopToBottom ? 3 : 6);
    for (QWidget* part : parts) {
        line->addWidget(part, line->count() == 0 ? 1 : 0);
    }
    group->setFocusProxy(*parts.begin());
    return group;
}

QStringList entriesOf(const QLineEdit& edit) {
    QStringList entries = edit.text().split(u';');
    entries.removeIf([](const QString& entry) { return entry.trimmed().isEmpty(); });
    return entries;
}

} // namespace

ExportForm::ExportForm(const ScriptScope& scope, ScriptDirection direction, SqlFlavor flavor)
    : m_shown(new QRadioButton(tr("&All that passes the filter"))),
      m_picked(new QRadioButton(tr("What i&s highlighted"))),
      m_redo(new QRadioButton(tr("&Redo: repeat the work, in commit order"))),
      m_undo(new QRadioButton(tr("&Undo: take it back, last change first"))),
      m_wholeTransactions(new QCheckBox(tr("Whole transactions, e&ven if a part is chosen"))),
      m_includeOpen(new QCheckBox(tr("Transactions that are still &open"))),
      m_includeIncomplete(new QCheckBox(tr("Transactions that span a &gap or damage"))),
      m_includeDdl(new QCheckBox(tr("DD&L, which is otherwise a comment"))),
      m_includeDrops(new QCheckBox(tr("Also a DROP or TRUNCATE of what it rebuilds"))), m_dialect(new QComboBox),
      m_match(new QComboBox), m_keys(new QLineEdit), m_onlyColumns(new QLineEdit), m_remaps(new QLineEdit),
      m_tableRemaps(new QLineEdit), m_target(new QLineEdit), m_identityTables(new QLineEdit), m_commit(new QComboBox),
      m_commitEvery(new QSpinBox), m_split(new QComboBox), m_splitSize(new QSpinBox), m_path(new QLineEdit),
      m_compressed(new QCheckBox(tr("Compress with &zstd"))) {
    if (const auto count = scope.shownChanges()) {
        m_shown->setText(
            tr("&All that passes the filter (%1 changes)", nullptr, plural(*count)).arg(countText(*count)));
    }
    m_dialect->addItem(tr("SQL*Plus or disql: checks each statement"), toNumber(ScriptDialect::SqlPlus));
    m_dialect->addItem(tr("Plain statements, for any client"), toNumber(ScriptDialect::Plain));
    m_match->addItem(tr("The best that is logged"), toNumber(RowMatch::Best));
    m_match->addItem(tr("Key only"), toNumber(RowMatch::Key));
    m_match->addItem(tr("All logged columns"), toNumber(RowMatch::Columns));
    m_match->addItem(tr("ROWID, where it holds"), toNumber(RowMatch::RowId));
    m_keys->setPlaceholderText(tr("TABLE=COLUMN,COLUMN; …"));
    m_remaps->setPlaceholderText(tr("OLD=NEW; …"));
    m_tableRemaps->setPlaceholderText(tr("OLD=NEW; …"));
    m_onlyColumns->setPlaceholderText(tr("COLUMN, TABLE.COLUMN, …"));
    m_target->setPlaceholderText(tr("To run it on a copy: DATABASE/PDB"));
    m_identityTables->setPlaceholderText(tr("OWNER.TABLE; …"));
    m_commit->addItems({tr("Leave it to me"), tr("At the end"), tr("After every")});
    m_commitEvery->setRange(1, 9'999'999);
    m_commitEvery->setValue(10'000);
    m_commitEvery->setSuffix(tr(" statements"));
    m_split->addItems({tr("One file"), tr("A file for each table"), tr("Files of about")});
    m_splitSize->setRange(1, 99'999);
    m_splitSize->setValue(100);
    m_splitSize->setSuffix(tr(" MB"));

    nameParts();
    layOut(flavor);
    display({.direction = direction});
    chooseScope(scope);
    connectParts();
    updateAvailability();
    suggestName();
}

// An undo never falls back on more than the user has pointed at: not on the filter where a row is highlighted, and not
// on all the logs.
void ExportForm::chooseScope(const ScriptScope& scope) {
    const Highlight& highlight = scope.highlight();
    m_picked->setEnabled(highlight.hasChanges());
    if (isUndo() && highlight.hasChanges()) {
        m_picked->setChecked(true);
    } else if (!isUndo() || (highlight.isEmpty() && scope.isNarrowed())) {
        m_shown->setChecked(true);
    }
}

void ExportForm::display(const ScriptOptions& options) {
    (options.isUndo() ? m_undo : m_redo)->setChecked(true);
    m_wholeTransactions->setChecked(options.wholeTransactions);
    m_includeOpen->setChecked(options.includeOpen);
    m_includeIncomplete->setChecked(options.includeIncomplete);
    m_includeDdl->setChecked(options.includeDdl);
    m_includeDrops->setChecked(options.includeDrops);
    m_dialect->setCurrentIndex(m_dialect->findData(toNumber(options.dialect)));
    m_match->setCurrentIndex(m_match->findData(toNumber(options.match)));
    m_commit->setCurrentIndex(toNumber(options.commit ? Commit::AtEnd : Commit::Never));
    m_split->setCurrentIndex(toNumber(options.split.byTable ? Split::ByTable : Split::None));
}

std::optional<ScriptScope::Kind> ExportForm::scope() const {
    if (m_picked->isChecked()) {
        return ScriptScope::Kind::Highlighted;
    }
    return m_shown->isChecked() ? std::optional(ScriptScope::Kind::Shown) : std::nullopt;
}

bool ExportForm::isUndo() const {
    return m_undo->isChecked();
}

tl::expected<ScriptOptions, QString> ExportForm::options(const Dictionary& dictionary) const {
    const auto commit = static_cast<Commit>(m_commit->currentIndex());
    const auto split = static_cast<Split>(m_split->currentIndex());
    ScriptOptions options{
        .direction = m_undo->isChecked() ? ScriptDirection::Undo : ScriptDirection::Redo,
        .dialect = static_cast<ScriptDialect>(m_dialect->currentData().toInt()),
        .includeOpen = m_includeOpen->isChecked(),
        .includeIncomplete = m_includeIncomplete->isChecked(),
        .commit = commit != Commit::Never,
        .match = static_cast<RowMatch>(m_match->currentData().toInt()),
        .includeDdl = m_includeDdl->isChecked() && m_includeDdl->isEnabledTo(this),
        .commitEvery = commit == Commit::Every ? static_cast<std::uint64_t>(m_commitEvery->value()) : 0,
        .split = {split == Split::ByTable,
                  split == Split::BySize ? static_cast<std::uint64_t>(m_splitSize->value()) << 20 : 0},
        .wholeTransactions = m_wholeTransactions->isChecked(),
        .target = m_target->text().trimmed().toStdString(),
        .includeDrops = m_includeDrops->isChecked() && m_includeDrops->isVisibleTo(this)};
    for (const QString& entry : entriesOf(*m_identityTables)) {
        options.identityTables.push_back(entry.trimmed().toStdString());
    }
    for (const QString& entry : entriesOf(*m_keys)) {
        const auto key = KeyChoice::parse(entry.toStdString());
        if (!key) {
            return tl::unexpected(tr("Write a key as TABLE=COLUMN,COLUMN."));
        }
        if (const auto fault = key->check(dictionary)) {
            return tl::unexpected(tr("The key cannot be used: %1.").arg(translated(*fault)));
        }
        options.keys.push_back(*key);
    }
    for (const QString& entry : entriesOf(*m_remaps)) {
        const auto remap = SchemaRemap::parse(entry.toStdString());
        if (!remap) {
            return tl::unexpected(tr("Write another schema as OLD=NEW."));
        }
        options.remaps.push_back(*remap);
    }
    for (const QString& entry : entriesOf(*m_tableRemaps)) {
        const auto remap = TableRemap::parse(entry.toStdString());
        if (!remap) {
            return tl::unexpected(tr("Write another table as OLD=NEW."));
        }
        options.tableRemaps.push_back(*remap);
    }
    for (const QString& entry : entriesOf(*m_onlyColumns)) {
        const auto columns = parseColumnList(entry.toStdString());
        if (!columns) {
            return tl::unexpected(tr("Write the columns with commas between them."));
        }
        options.onlyColumns.insert(options.onlyColumns.end(), columns->begin(), columns->end());
    }
    return options;
}

QString ExportForm::path() const {
    return m_path->text();
}

void ExportForm::nameParts() {
    m_shown->setObjectName("shownRows");
    m_picked->setObjectName("selectedRows");
    const auto name = [](QWidget* part, const char* objectName, const char* option) {
        part->setObjectName(objectName);
        standForOption(*part, option);
    };
    name(m_redo, "redo", "--redo");
    name(m_undo, "undo", "--undo");
    name(m_wholeTransactions, "wholeTransactions", "--whole-transactions");
    name(m_includeOpen, "includeOpen", "--include-open");
    name(m_includeIncomplete, "includeIncomplete", "--include-incomplete");
    name(m_includeDdl, "includeDdl", "--include-ddl");
    name(m_includeDrops, "includeDrops", "--include-drops");
    name(m_dialect, "dialect", "--dialect");
    name(m_match, "findBy", "--find-by");
    name(m_keys, "keys", "--key");
    name(m_remaps, "remaps", "--remap-schema");
    name(m_tableRemaps, "tableRemaps", "--remap-table");
    name(m_onlyColumns, "onlyColumns", "--only-columns");
    name(m_target, "target", "--target");
    name(m_identityTables, "identityTables", "--identity-table");
    name(m_commit, "commit", "--commit");
    name(m_commitEvery, "commitEvery", "--commit-every");
    name(m_split, "split", "--split-by-table");
    name(m_splitSize, "splitSize", "--split-size");
    name(m_compressed, "compressed", "--zstd");
    name(m_path, "path", "--output");
    m_target->setAccessibleName(tr("Target"));
    m_identityTables->setAccessibleName(tr("Identity tables"));
    m_dialect->setAccessibleName(tr("Dialect"));
    m_match->setAccessibleName(tr("Find rows by"));
    m_keys->setAccessibleName(tr("Keys"));
    m_remaps->setAccessibleName(tr("Other schema"));
    m_tableRemaps->setAccessibleName(tr("Other table"));
    m_onlyColumns->setAccessibleName(tr("Only columns"));
    m_commit->setAccessibleName(tr("Commit"));
    m_commitEvery->setAccessibleName(tr("Statements for each commit"));
    m_split->setAccessibleName(tr("Split"));
    m_splitSize->setAccessibleName(tr("Size of each file"));
    m_path->setAccessibleName(tr("File"));
}

void ExportForm::layOut(SqlFlavor flavor) {
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportForm::browse);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(8);
    form->addRow(tr("Changes:"), grouped(QBoxLayout::TopToBottom, {m_picked, m_shown}));
    form->addRow(tr("Direction:"), grouped(QBoxLayout::TopToBottom, {m_undo, m_redo}));
    form->addRow(tr("Include:"), grouped(QBoxLayout::TopToBottom, {m_wholeTransactions, m_includeOpen,
                                                                   m_includeIncomplete, m_includeDdl, m_includeDrops}));
    form->addRow(tr("Only columns:"), m_onlyColumns);
    form->addRow(tr("&Dialect:"), m_dialect);
    form->addRow(tr("Find ro&ws by:"), m_match);
    form->addRow(tr("&Keys:"), m_keys);
    form->addRow(tr("Other sc&hema:"), m_remaps);
    form->addRow(tr("Other table:"), m_tableRemaps);
    form->addRow(tr("Target &copy:"), m_target);
    form->addRow(tr("Identit&y tables:"), m_identityTables);
    form->setRowVisible(m_identityTables, flavor == SqlFlavor::Dameng);
    form->addRow(tr("Co&mmit:"), grouped(QBoxLayout::LeftToRight, {m_commit, m_commitEvery}));
    form->addRow(tr("Spl&it:"), grouped(QBoxLayout::LeftToRight, {m_split, m_splitSize}));
    form->addRow(tr("&File:"), grouped(QBoxLayout::LeftToRight, {m_path, browseButton}));
    form->addRow(QString(), m_compressed);
}

void ExportForm::connectParts() {
    connect(this, &ExportForm::optionsChanged, this, &ExportForm::updateAvailability);
    for (QRadioButton* button : {m_picked, m_shown}) {
        connect(button, &QRadioButton::toggled, this, [this](bool checked) {
            if (checked) {
                Q_EMIT optionsChanged();
            }
        });
    }
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{
             m_undo, m_wholeTransactions, m_includeOpen, m_includeIncomplete, m_includeDdl, m_includeDrops}) {
        connect(button, &QAbstractButton::toggled, this, &ExportForm::optionsChanged);
    }
    for (QComboBox* box : {m_dialect, m_match, m_commit, m_split}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::optionsChanged);
    }
    for (QSpinBox* box : {m_commitEvery, m_splitSize}) {
        connect(box, &QSpinBox::valueChanged, this, &ExportForm::optionsChanged);
    }
    for (QLineEdit* edit : {m_keys, m_onlyColumns, m_remaps, m_tableRemaps, m_target, m_identityTables}) {
        connect(edit, &QLineEdit::textChanged, this, &ExportForm::optionsChanged);
    }
    connect(m_undo, &QRadioButton::toggled, this, &ExportForm::suggestName);
    connect(m_compressed, &QCheckBox::clicked, this, &ExportForm::matchNameToCompression);
    connect(m_path, &QLineEdit::textChanged, this, [this] {
        m_compressed->setChecked(path().endsWith(zstdSuffix));
        Q_EMIT pathChanged();
    });
}

void ExportForm::updateAvailability() {
    const auto split = static_cast<Split>(m_split->currentIndex());
    m_includeDdl->setEnabled(m_redo->isChecked() && split != Split::ByTable && entriesOf(*m_onlyColumns).isEmpty());
    m_includeDrops->setVisible(m_includeDdl->isChecked() && m_includeDdl->isEnabledTo(this));
    m_commitEvery->setVisible(static_cast<Commit>(m_commit->currentIndex()) == Commit::Every);
    m_splitSize->setVisible(split == Split::BySize);
}

void ExportForm::browse() {
    // The dialog asks before it replaces a file, however the name came about.
    const QString chosen = QFileDialog::getSaveFileName(this, tr("Save the Script As"), path(),
                                                        tr("SQL scripts (*.sql *.sql.zst);;All files (*)"), nullptr,
                                                        QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        m_path->setText(chosen);
    }
}

void ExportForm::suggestName() {
    const QString suffix = m_compressed->isChecked() ? QString(zstdSuffix) : QString();
    if (path() == m_suggestion + suffix) {
        m_suggestion = QDir::home().filePath(m_undo->isChecked() ? "undo.sql" : "redo.sql");
        m_path->setText(m_suggestion + suffix);
    }
}

void ExportForm::matchNameToCompression() {
    const QString bare = path().chopped(path().endsWith(zstdSuffix) ? zstdSuffix.size() : 0);
    m_path->setText(m_compressed->isChecked() ? bare + zstdSuffix : bare);
}

} // namespace redoscope::ui
