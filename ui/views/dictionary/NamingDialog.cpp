#include "ui/views/dictionary/NamingDialog.h"

#include "core/model/changes/ChangeReader.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/dictionary/ColumnDraftDelegate.h"
#include "ui/views/dictionary/ColumnDraftModel.h"
#include "ui/views/dictionary/DefinitionText.h"
#include "ui/views/dictionary/NamingPreview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace redoscope::ui {
namespace {

TableDefinition typedInBefore(const Dictionary& dictionary, ObjectKey key) {
    const TypedNames names = typedNamesIn(dictionary);
    const auto found = names.find(key);
    return found != names.end() ? *found->second : TableDefinition{};
}

QPushButton* createButton(const char* name, const QString& caption) {
    auto* button = new QPushButton(caption);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setEnabled(false);
    return button;
}

Label* createHeading(const QString& text) {
    auto* heading = new Label(text);
    heading->setFont(headingFont());
    return heading;
}

} // namespace

NamingDialog::NamingDialog(const Snapshot& snapshot, ObjectKey key, QWidget* parent)
    : QDialog(parent), m_key(key), m_earlier(typedInBefore(*snapshot.dictionary, key)),
      m_summary(new Label(tr("Reading the logs…"), ColorRole::Muted)),
      m_owner(new QLineEdit(fromUtf8(asTyped(m_earlier.owner)))),
      m_name(new QLineEdit(fromUtf8(asTyped(m_earlier.name)))),
      m_columns(new ColumnDraftModel(snapshot.dictionary, key.container, this)),
      m_columnView(new CompactTableView(m_columns, tr("Columns"))), m_add(createButton("addColumn", tr("&Add Column"))),
      m_remove(createButton("removeColumn", tr("&Remove Last"))),
      m_confirmAll(createButton("confirmAll", tr("Con&firm All Types"))), m_preview(new NamingPreview(snapshot, key)),
      m_verdict(new Label), m_buttons(new QDialogButtonBox),
      m_accept(m_buttons->addButton(tr("Use These Names"), QDialogButtonBox::AcceptRole)) {
    setWindowTitle(tr("Name %1").arg(DefinitionText::unnamed(key.object)));
    m_summary->setElided();
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    m_accept->setObjectName("useNames");
    m_accept->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->addLayout(createNameFields());
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(createColumnEditor());
    halves->addWidget(createPreview());
    halves->setChildrenCollapsible(false);
    halves->setSizes({5500, 4500}); // The sizes count as proportions.
    column->addWidget(halves, 1);
    column->addWidget(m_verdict);
    column->addWidget(m_buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 124, fontMetrics().height() * 42);
    m_accept->setDefault(true);
    (m_earlier.name.empty() ? m_owner : m_name)->setFocus();

    connect(m_owner, &QLineEdit::textChanged, this, &NamingDialog::followEdit);
    connect(m_name, &QLineEdit::textChanged, this, &NamingDialog::followEdit);
    connect(m_columns, &QAbstractItemModel::dataChanged, this, &NamingDialog::followEdit);
    connect(m_columns, &QAbstractItemModel::rowsInserted, this, &NamingDialog::followEdit);
    connect(m_columns, &QAbstractItemModel::rowsRemoved, this, &NamingDialog::followEdit);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_sampleJob, &JobSlot::failed, this,
            [this](const QString& cause) { m_summary->setText(tr("The logs cannot be read: %1").arg(cause)); });

    m_sampleJob.start([this, snapshot, key](const Job& job) {
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        const auto sample = std::make_shared<const ObjectSample>(sampleObject(reader, key, job.stopToken()));
        job.post([this, sample] { startFrom(sample); });
    });
}

NamingDialog::~NamingDialog() {
    m_columns->disconnect(this); // An open editor still commits while the base class closes.
}

QLayout* NamingDialog::createNameFields() {
    m_owner->setObjectName("owner");
    m_owner->setPlaceholderText(tr("optional"));
    m_name->setObjectName("tableName");
    auto* row = new QHBoxLayout;
    for (const auto& [caption, field] : {std::pair(tr("&Owner:"), m_owner), std::pair(tr("&Table:"), m_name)}) {
        auto* label = new Label(caption);
        label->setBuddy(field);
        field->setToolTip(plainToolTip(tr("As in SQL, a name is taken in capitals unless it is in double quotes.")));
        row->addWidget(label);
        row->addWidget(field, 1);
        row->addSpacing(8);
    }
    row->addWidget(new Label(DefinitionText::identity(m_key.container, m_key.object), ColorRole::Muted));
    return row;
}

QWidget* NamingDialog::createColumnEditor() {
    m_columnView->setObjectName("draftColumns");
    m_columnView->setFrameShape(QFrame::StyledPanel);
    m_columnView->setItemDelegate(new ColumnDraftDelegate(this));
    m_columnView->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_columnView->setSelectionMode(QAbstractItemView::NoSelection);
    m_columnView->setShowGrid(true);
    m_columnView->verticalHeader()->setDefaultSectionSize(m_name->sizeHint().height());
    const int digit = fontMetrics().horizontalAdvance(u'0');
    int field = 0;
    for (const int digits : {5, 22, 24, 14, 5}) {
        m_columnView->setColumnWidth(field++, digits * digit);
    }
    m_add->setToolTip(plainToolTip(tr("Rows do not store trailing NULLs, so the table can have more columns.")));
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_columns->addColumn();
        m_columnView->setCurrentIndex(m_columns->index(m_columns->rowCount() - 1, ColumnDraftModel::NameField));
    });
    connect(m_remove, &QPushButton::clicked, m_columns, &ColumnDraftModel::removeLast);
    connect(m_confirmAll, &QPushButton::clicked, m_columns, &ColumnDraftModel::confirmAll);

    auto* editor = new QWidget;
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins(0, 4, 0, 8);
    column->addWidget(m_columnView, 1);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(m_summary, 1);
    for (QPushButton* button : {m_add, m_remove, m_confirmAll}) {
        row->addWidget(button);
    }
    return editor;
}

QWidget* NamingDialog::createPreview() {
    auto* preview = new QWidget;
    auto* column = new QVBoxLayout(preview);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(createHeading(tr("Preview")));
    column->addWidget(m_preview, 1);
    return preview;
}

void NamingDialog::offerToForget() {
    QPushButton* forget = m_buttons->addButton(tr("Forget These Names"), QDialogButtonBox::ResetRole);
    forget->setObjectName("forget");
    forget->setAutoDefault(false);
    connect(forget, &QPushButton::clicked, this, [this] {
        Q_EMIT forgetRequested();
        reject();
    });
}

TableDefinition NamingDialog::table() const {
    TableDefinition table = m_earlier;
    table.owner = parseTypedName(m_owner->text().toStdString()).value_or("");
    table.name =
        parseTypedName(m_name->text().toStdString()).value_or(DefinitionText::unnamed(m_key.object).toStdString());
    m_columns->applyTo(table);
    return table;
}

void NamingDialog::startFrom(std::shared_ptr<const ObjectSample> sample) {
    m_sample = std::move(sample);
    m_columns->start(m_earlier, m_sample);
    m_summary->setText(tr("Changes read for values: %1 of %2")
                           .arg(countText(m_sample->changes.size()), countText(m_sample->changeCount)));
    m_add->setEnabled(true);
    followEdit();
}

void NamingDialog::followEdit() {
    if (m_sample == nullptr) {
        return;
    }
    m_remove->setEnabled(m_columns->canRemoveLast());
    m_confirmAll->setEnabled(m_columns->guessCount() > 0);
    m_accept->setEnabled(error().isEmpty() && !m_name->text().trimmed().isEmpty());
    showVerdict();
    m_preview->preview(table(), m_sample->changes);
}

QString NamingDialog::error() const {
    for (const auto& [pattern, field] : {std::pair(tr("Owner: %1"), m_owner), std::pair(tr("Table: %1"), m_name)}) {
        if (const auto name = parseTypedName(field->text().toStdString());
            !name && !field->text().trimmed().isEmpty()) {
            return pattern.arg(ColumnDraft::describe(name.error()));
        }
    }
    return m_columns->error();
}

void NamingDialog::showVerdict() {
    const QString columns = countText(m_columns->rowCount());
    const auto say = [this](ColorRole role, const QString& text) {
        m_verdict->setColorRole(role);
        m_verdict->setText(text);
    };
    if (const QString mistake = error(); !mistake.isEmpty()) {
        say(ColorRole::Error, mistake);
    } else if (const QString misfit = m_columns->warning(); !misfit.isEmpty()) {
        say(ColorRole::Error, misfit);
    } else if (m_name->text().trimmed().isEmpty()) {
        say(ColorRole::Muted, tr("Give the table a name. The rest can follow later."));
    } else if (m_columns->guessCount() > 0) {
        say(ColorRole::Warning,
            tr("Types that are guesses: %1 of %2. Scripts leave this table out until all are confirmed.")
                .arg(countText(m_columns->guessCount()), columns));
    } else if (m_columns->unnamedCount() > 0) {
        say(ColorRole::Warning, tr("Columns without a name: %1 of %2. Scripts leave out the changes that have them.")
                                    .arg(countText(m_columns->unnamedCount()), columns));
    } else {
        say(ColorRole::Good, tr("All types are confirmed. Scripts will use these names and types as you gave them."));
    }
}

} // namespace redoscope::ui
