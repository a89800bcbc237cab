#include "ui/views/restore/RestoreForm.h"

#include "core/analysis/filter/TypedNames.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/review/OptionControls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// In the order of the entries in its combo box.
enum class RestoreFormat : std::uint8_t { SqlPlus, Plain, Loader };

/// Before 12.2, a name has at most 30 bytes.
QString sideNameFor(const std::string& name) {
    constexpr qsizetype longestName = 30;
    const QString suffix = QStringLiteral("_RESTORED");
    QString stem = fromUtf8(name);
    while ((stem + suffix).toUtf8().size() > longestName || (!stem.isEmpty() && stem.back().isHighSurrogate())) {
        stem.chop(1);
    }
    return fromUtf8(asTyped((stem + suffix).toStdString()));
}

/// A table's name can hold anything, and SQL*Plus takes few signs in the name of a script.
QString fileStemFor(const ChosenRows& chosen) {
    static const QRegularExpression awkward(QStringLiteral("\\W+"), QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestStem = 60;
    QStringList words{QStringLiteral("restore"), fromUtf8(chosen.rows.facts().table.name),
                      fromUtf8(chosen.rows.request().droppedColumn)};
    words.removeAll(QString());
    return words.join(u'_').toLower().replace(awkward, QStringLiteral("_")).left(longestStem);
}

} // namespace

RestoreForm::RestoreForm(const RowsRequest& request)
    : m_layout(new QFormLayout(this)),
      m_choiceLabel(new Label(request.kind == RowsRequest::Kind::DroppedColumn ? tr("Co&lumn:") : tr("Tab&le:"))),
      m_choice(new QComboBox), m_others(new Label({}, ColorRole::Warning)),
      m_ownTable(new QRadioButton(tr("The table &itself"))), m_sideTable(new QRadioButton(tr("&A side table:"))),
      m_sideName(new QLineEdit), m_create(new QCheckBox(tr("&Create the table first"))),
      m_includeIncomplete(new QCheckBox(tr("Also rows that missin&g redo leaves in doubt"))),
      m_confirm(new QCheckBox(tr("Trust the table's defi&nition"))), m_format(new QComboBox),
      m_commit(new QCheckBox(tr("Co&mmit at the end"))), m_target(new QLineEdit), m_pathLabel(new Label),
      m_path(new QLineEdit) {
    m_format->addItems(
        {tr("A script for SQL*Plus or disql"), tr("Plain statements, for any client"), tr("Files for SQL*Loader")});
    m_sideName->setPlaceholderText(tr("NAME or OWNER.NAME"));
    m_target->setPlaceholderText(tr("To run it on a copy: DATABASE/PDB"));
    m_sideTable->setChecked(true);
    m_ownTable->setEnabled(request.kind != RowsRequest::Kind::DroppedColumn);
    m_create->setChecked(true);
    m_includeIncomplete->setChecked(request.includeIncomplete);
    m_confirm->setChecked(request.confirmsDefinition);
    nameParts();
    layOut();
    connectParts();
    offerRemedies({}, false);
    updateAvailability();
}

void RestoreForm::setChoices(std::vector<RowsChoice> choices) {
    m_choices = std::move(choices);
    const QSignalBlocker unannounced(m_choice);
    for (const RowsChoice& choice : m_choices) {
        m_choice->addItem(choice.label);
    }
    const std::size_t others = m_choices.size() - 1;
    m_others->setText(
        (m_choices.front().request.kind == RowsRequest::Kind::Deleted
             ? tr("Rows were also deleted from %1 other tables. Restore each in turn.", nullptr, plural(others))
             : tr("The table lost %1 other columns too. Restore each in turn.", nullptr, plural(others)))
            .arg(countText(others)));
    m_layout->setRowVisible(m_choice, others > 0);
    m_layout->setRowVisible(m_others, others > 0);
}

void RestoreForm::propose(const ChosenRows& chosen) {
    const QSignalBlocker unannounced(this);
    m_isDropped = chosen.proposed == ChosenRows::Destination::NewOwnTable;
    if (!m_isOwnDestination) {
        const bool isSideTable = chosen.proposed == ChosenRows::Destination::SideTable;
        (isSideTable ? m_sideTable : m_ownTable)->setChecked(true);
        // Each dropped column of a table needs a side table of its own.
        const std::string& column = chosen.rows.request().droppedColumn;
        m_sideName->setText(sideNameFor(column.empty() ? chosen.rows.facts().table.name : column));
        followDestination(isSideTable);
    }
    m_stem = fileStemFor(chosen);
    suggestPath();
}

void RestoreForm::offerRemedies(const Verdict& verdict, bool needsConfirmation) {
    const bool leavesOutDoubtful = std::ranges::any_of(verdict.reasons, [](const Problem& reason) {
        return reason.message().find("--include-incomplete") != std::string::npos;
    });
    // A box that the user has just cleared must not vanish under the pointer.
    const auto offer = [this](QCheckBox* box, bool helps) {
        m_layout->setRowVisible(box, helps || box->isChecked() || box->hasFocus());
    };
    offer(m_includeIncomplete, leavesOutDoubtful);
    offer(m_confirm, needsConfirmation);
}

RowsRequest RestoreForm::request() const {
    RowsRequest request = m_choices[static_cast<std::size_t>(m_choice->currentIndex())].request;
    request.includeIncomplete = m_includeIncomplete->isChecked();
    request.confirmsDefinition = m_confirm->isChecked();
    return request;
}

tl::expected<RestoreOptions, QString> RestoreForm::options() const {
    RestoreOptions options{.create = m_create->isChecked()};
    if (m_sideTable->isChecked()) {
        options.into = parseQualifiedName(m_sideName->text().trimmed().toStdString());
        if (!options.into) {
            return tl::unexpected(tr("Name the side table as NAME or OWNER.NAME."));
        }
    }
    if (!isForLoader()) {
        const bool isPlain = m_format->currentIndex() == toNumber(RestoreFormat::Plain);
        options.script.dialect = isPlain ? ScriptDialect::Plain : ScriptDialect::SqlPlus;
        options.script.commit = m_commit->isChecked();
        options.script.target = m_target->text().trimmed().toStdString();
    }
    return options;
}

bool RestoreForm::isForLoader() const {
    return m_format->currentIndex() == toNumber(RestoreFormat::Loader);
}

QString RestoreForm::path() const {
    return m_path->text();
}

void RestoreForm::nameParts() {
    m_choice->setObjectName("rowsChoice");
    m_others->setObjectName("otherChoices");
    m_ownTable->setObjectName("ownTable");
    m_sideName->setObjectName("sideName");
    const auto name = [](QWidget* part, const char* objectName, const char* option) {
        part->setObjectName(objectName);
        standForOption(*part, option);
    };
    name(m_sideTable, "sideTable", "--into");
    name(m_create, "create", "--create");
    name(m_includeIncomplete, "includeIncomplete", "--include-incomplete");
    name(m_confirm, "confirmDefinition", "--confirm-table");
    name(m_format, "restoreFormat", "--dialect");
    name(m_commit, "commit", "--commit");
    name(m_target, "target", "--target");
    name(m_path, "path", "--output");
    m_sideName->setAccessibleName(tr("Name of the side table"));
}

void RestoreForm::layOut() {
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &RestoreForm::browse);
    auto* place = new QHBoxLayout;
    place->addWidget(m_path, 1);
    place->addWidget(browseButton);
    auto* side = new QHBoxLayout;
    side->addWidget(m_sideTable);
    side->addWidget(m_sideName, 1);
    m_choiceLabel->setBuddy(m_choice);
    m_pathLabel->setBuddy(m_path);
    m_others->setWordWrap(true);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sideName->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 28);

    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(12);
    m_layout->setVerticalSpacing(8);
    m_layout->addRow(m_choiceLabel, m_choice);
    m_layout->addRow(QString(), m_others);
    m_layout->addRow(tr("Into:"), m_ownTable);
    m_layout->addRow(QString(), side);
    m_layout->addRow(QString(), m_create);
    m_layout->addRow(tr("F&ormat:"), m_format);
    m_layout->addRow(QString(), m_commit);
    m_layout->addRow(tr("&Target copy:"), m_target);
    m_layout->addRow(m_pathLabel, place);
    // These come and go with the verdict, so no other choice lies below them.
    m_layout->addRow(QString(), m_includeIncomplete);
    m_layout->addRow(QString(), m_confirm);
    m_layout->setRowVisible(m_choice, false);
    m_layout->setRowVisible(m_others, false);
}

void RestoreForm::connectParts() {
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        // A side table's name and a confirmation are for one table alone.
        const QSignalBlocker unannounced(m_confirm);
        m_confirm->setChecked(false);
        m_isOwnDestination = false;
        Q_EMIT requestChanged();
    });
    for (QCheckBox* box : {m_includeIncomplete, m_confirm}) {
        connect(box, &QCheckBox::toggled, this, &RestoreForm::requestChanged);
    }
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{m_ownTable, m_sideTable, m_create}) {
        connect(button, &QAbstractButton::clicked, this, [this] { m_isOwnDestination = true; });
    }
    connect(m_sideName, &QLineEdit::textEdited, this, [this] {
        m_isOwnDestination = true;
        Q_EMIT optionsChanged();
    });
    connect(m_sideTable, &QRadioButton::toggled, this, [this](bool isSideTable) {
        followDestination(isSideTable);
        Q_EMIT optionsChanged();
    });
    connect(m_create, &QCheckBox::clicked, this, &RestoreForm::optionsChanged);
    connect(m_commit, &QCheckBox::toggled, this, &RestoreForm::optionsChanged);
    connect(m_target, &QLineEdit::textChanged, this, &RestoreForm::optionsChanged);
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        updateAvailability();
        Q_EMIT optionsChanged();
        suggestPath();
    });
    connect(m_path, &QLineEdit::textChanged, this, &RestoreForm::pathChanged);
}

void RestoreForm::followDestination(bool isSideTable) {
    m_create->setChecked(isSideTable || m_isDropped);
    updateAvailability();
}

void RestoreForm::updateAvailability() {
    m_sideName->setEnabled(m_sideTable->isChecked());
    m_layout->setRowVisible(m_commit, !isForLoader());
    m_layout->setRowVisible(m_target, !isForLoader());
    m_pathLabel->setText(isForLoader() ? tr("&Folder:") : tr("&File:"));
    standForOption(*m_path, isForLoader() ? "--loader" : "--output");
}

void RestoreForm::suggestPath() {
    if (path() == m_suggestedPath && !m_stem.isEmpty()) {
        m_suggestedPath = QDir::home().filePath(isForLoader() ? m_stem : m_stem + QStringLiteral(".sql"));
        m_path->setText(m_suggestedPath);
    }
}

void RestoreForm::browse() {
    // The dialog asks before it replaces a file, however the name came about.
    const QString chosen =
        isForLoader() ? QFileDialog::getExistingDirectory(this, tr("Choose an Empty Folder"), QFileInfo(path()).path())
                      : QFileDialog::getSaveFileName(this, tr("Save the Script As"), path(),
                                                     tr("SQL scripts (*.sql *.sql.zst);;All files (*)"), nullptr,
                                                     QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        m_path->setText(chosen);
    }
}

} // namespace redoscope::ui
