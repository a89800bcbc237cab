#include "ui/views/dictionary/ColumnDraftDelegate.h"

#include "ui/views/dictionary/ColumnDraftModel.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace redoscope::ui {
namespace {

constexpr const char* textBeforeEditing = "textBeforeEditing";

QComboBox* createTypeBox(QWidget* parent) {
    auto* box = new QComboBox(parent);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems({"NUMBER",
                   "VARCHAR2",
                   "CHAR",
                   "NVARCHAR2",
                   "NCHAR",
                   "DATE",
                   "TIMESTAMP",
                   "TIMESTAMP WITH TIME ZONE",
                   "TIMESTAMP WITH LOCAL TIME ZONE",
                   "INTERVAL YEAR TO MONTH",
                   "INTERVAL DAY TO SECOND",
                   "BINARY_FLOAT",
                   "BINARY_DOUBLE",
                   "BOOLEAN",
                   "RAW",
                   "CLOB",
                   "NCLOB",
                   "BLOB",
                   "JSON",
                   "XMLTYPE",
                   "VECTOR",
                   "LONG",
                   "LONG RAW",
                   "ROWID",
                   "UROWID"});
    box->setMaxVisibleItems(box->count());
    return box;
}

QLineEdit* lineOf(QObject* editor) {
    auto* box = qobject_cast<QComboBox*>(editor);
    return box != nullptr ? box->lineEdit() : qobject_cast<QLineEdit*>(editor);
}

} // namespace

QWidget* ColumnDraftDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                           const QModelIndex& index) const {
    const QString text = index.data(Qt::EditRole).toString();
    QWidget* editor = nullptr;
    if (index.column() == ColumnDraftModel::TypeField) {
        QComboBox* box = createTypeBox(parent);
        box->setCurrentIndex(box->findText(text));
        box->setEditText(text);
        box->lineEdit()->selectAll();
        connect(box, &QComboBox::editTextChanged, this, &ColumnDraftDelegate::commitSender);
        editor = box;
    } else {
        auto* line = new QLineEdit(text, parent);
        connect(line, &QLineEdit::textChanged, this, &ColumnDraftDelegate::commitSender);
        editor = line;
    }
    editor->setProperty(textBeforeEditing, text);
    return editor;
}

void ColumnDraftDelegate::setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const {
    // An editor is made with its text. From then on the model only echoes it, and taking that would move the cursor.
}

bool ColumnDraftDelegate::eventFilter(QObject* watched, QEvent* event) {
    QLineEdit* line = lineOf(watched);
    if (line != nullptr && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
        line->setText(watched->property(textBeforeEditing).toString());
    }
    return QStyledItemDelegate::eventFilter(watched, event);
}

void ColumnDraftDelegate::commitSender() {
    Q_EMIT commitData(qobject_cast<QWidget*>(sender()));
}

} // namespace redoscope::ui
