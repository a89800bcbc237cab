#include "ui/views/dictionary/ColumnDraftModel.h"

#include "core/model/changes/NamedChange.h"

#include <algorithm>
#include <set>

namespace redoscope::ui {
namespace {

CellTableModel::Cell cellOf(const ColumnDraft& draft, int field) {
    switch (field) {
    case ColumnDraftModel::NumberField:
        return {QString::number(draft.number()), ColorRole::Muted};
    case ColumnDraftModel::NameField:
        return draft.nameCell();
    case ColumnDraftModel::TypeField:
        return draft.typeCell();
    case ColumnDraftModel::ConfirmedField:
        return draft.isGuess()
                   ? CellTableModel::Cell{ColumnDraftModel::tr("guess"), ColorRole::Warning, true,
                                          ColumnDraftModel::tr("Tick it if you know that the type is right.")}
                   : CellTableModel::Cell{ColumnDraftModel::tr("confirmed")};
    case ColumnDraftModel::KeyField:
        return {.toolTip = ColumnDraftModel::tr("Scripts find a row by the ticked columns, so they must be unique.")};
    default:
        return draft.valuesCell();
    }
}

QString firstComplaint(const std::vector<ColumnDraft>& drafts, QString (ColumnDraft::*complaint)() const) {
    for (const ColumnDraft& draft : drafts) {
        if (const QString text = (draft.*complaint)(); !text.isEmpty()) {
            return ColumnDraftModel::tr("Column %1: %2").arg(QString::number(draft.number()), text);
        }
    }
    return {};
}

} // namespace

ColumnDraftModel::ColumnDraftModel(std::shared_ptr<const Dictionary> dictionary, ContainerId container, QObject* parent)
    : QAbstractTableModel(parent), m_dictionary(std::move(dictionary)), m_container(container),
      m_sample(std::make_shared<ObjectSample>()) {}

void ColumnDraftModel::start(const TableDefinition& table, std::shared_ptr<const ObjectSample> sample) {
    beginResetModel();
    m_drafts.clear();
    m_sample = std::move(sample);
    for (const ColumnDefinition& column : table.columns) {
        m_drafts.emplace_back(column, *m_sample, std::ranges::count(table.primaryKey, column.number) > 0);
    }
    const TableDefinition guessed = m_sample->guessedTable();
    for (const ColumnDefinition& column : guessed.columns) {
        if (table.column(column.number) == nullptr) {
            m_drafts.emplace_back(column, *m_sample, false);
        }
    }
    std::ranges::sort(m_drafts, {}, &ColumnDraft::number);
    checkNames();
    endResetModel();
}

void ColumnDraftModel::confirmAll() {
    for (ColumnDraft& draft : m_drafts) {
        draft.setGuess(false);
    }
    announceEdit();
}

void ColumnDraftModel::addColumn() {
    const auto number = static_cast<ColumnNumber>(m_drafts.empty() ? 1 : m_drafts.back().number() + 1);
    beginInsertRows({}, rowCount(), rowCount());
    m_drafts.emplace_back(ColumnDefinition{.number = number, .name = placeholderName(number), .position = number},
                          *m_sample, false);
    checkNames();
    endInsertRows();
}

bool ColumnDraftModel::canRemoveLast() const {
    return !m_drafts.empty() && m_drafts.back().number() > m_sample->columns.size();
}

void ColumnDraftModel::removeLast() {
    if (canRemoveLast()) {
        beginRemoveRows({}, rowCount() - 1, rowCount() - 1);
        m_drafts.pop_back();
        endRemoveRows();
    }
}

void ColumnDraftModel::applyTo(TableDefinition& table) const {
    table.columns.clear();
    table.primaryKey.clear();
    for (const ColumnDraft& draft : m_drafts) {
        table.columns.push_back(draft.definition());
        if (draft.isKey()) {
            table.primaryKey.push_back(draft.number());
        }
    }
}

int ColumnDraftModel::guessCount() const {
    return static_cast<int>(std::ranges::count_if(m_drafts, &ColumnDraft::isGuess));
}

int ColumnDraftModel::unnamedCount() const {
    return static_cast<int>(std::ranges::count(m_drafts, false, &ColumnDraft::hasName));
}

QString ColumnDraftModel::error() const {
    const QString ofName = firstComplaint(m_drafts, &ColumnDraft::nameError);
    return ofName.isEmpty() ? firstComplaint(m_drafts, &ColumnDraft::typeError) : ofName;
}

QString ColumnDraftModel::warning() const {
    return firstComplaint(m_drafts, &ColumnDraft::typeWarning);
}

int ColumnDraftModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_drafts.size());
}

int ColumnDraftModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ColumnDraftModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ColumnDraft& draft = m_drafts[index.row()];
    const int field = index.column();
    if (role == Qt::EditRole && (field == NameField || field == TypeField)) {
        return field == NameField ? draft.nameText() : draft.typeText();
    }
    if (role == Qt::CheckStateRole && (field == ConfirmedField || field == KeyField)) {
        return (field == KeyField ? draft.isKey() : !draft.isGuess()) ? Qt::Checked : Qt::Unchecked;
    }
    return CellTableModel::dataOf(cellOf(draft, field), role);
}

QVariant ColumnDraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("No."), tr("Column name"), tr("Type"), tr("Confirmed"), tr("Key"), tr("Values in the logs")}
        .value(section);
}

Qt::ItemFlags ColumnDraftModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, index.column() == NameField || index.column() == TypeField);
    return flags.setFlag(Qt::ItemIsUserCheckable, index.column() == ConfirmedField || index.column() == KeyField);
}

bool ColumnDraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid()) {
        return false;
    }
    ColumnDraft& draft = m_drafts[index.row()];
    if (role == Qt::EditRole && index.column() == NameField) {
        draft.setNameText(value.toString());
        checkNames();
    } else if (role == Qt::EditRole && index.column() == TypeField) {
        draft.setTypeText(value.toString(), *m_dictionary, m_container);
    } else if (role == Qt::CheckStateRole && index.column() == ConfirmedField) {
        draft.setGuess(value.toInt() != Qt::Checked);
    } else if (role == Qt::CheckStateRole && index.column() == KeyField) {
        draft.setKey(value.toInt() == Qt::Checked);
    } else {
        return false;
    }
    announceEdit();
    return true;
}

void ColumnDraftModel::checkNames() {
    std::set<std::string> names;
    for (ColumnDraft& draft : m_drafts) {
        draft.setNameTaken(!names.insert(draft.definition().name).second);
    }
}

void ColumnDraftModel::announceEdit() {
    if (!m_drafts.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    }
}

} // namespace redoscope::ui
