#include "ui/views/case/FindingsModel.h"

#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/saving/PlainTime.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/case/Bookmarks.h"
#include "ui/views/case/CaseState.h"

#include <QIcon>

namespace redoscope::ui {

FindingsModel::FindingsModel(CaseState& state, QObject* parent)
    : QAbstractTableModel(parent), m_state(state), m_shown(state.findings()) {
    connect(&state, &CaseState::findingsChanged, this, &FindingsModel::follow);
}

void FindingsModel::follow() {
    const Findings& findings = m_state.findings();
    if (findings.bookmarks != m_shown.bookmarks || findings.filters != m_shown.filters) {
        beginResetModel();
        m_shown = findings;
        endResetModel();
    }
    m_shown.notes = findings.notes;
}

const Bookmark* FindingsModel::bookmarkAt(int row) const {
    return row >= 0 && row < std::ssize(m_shown.bookmarks) ? &m_shown.bookmarks[row] : nullptr;
}

const NamedFilter* FindingsModel::filterAt(int row) const {
    const std::ptrdiff_t place = row - std::ssize(m_shown.bookmarks);
    return place >= 0 && place < std::ssize(m_shown.filters) ? &m_shown.filters[place] : nullptr;
}

void FindingsModel::remove(int row) {
    Findings findings = m_shown;
    if (bookmarkAt(row) != nullptr) {
        findings.bookmarks.erase(findings.bookmarks.begin() + row);
    } else if (filterAt(row) != nullptr) {
        findings.filters.erase(findings.filters.begin() + (row - std::ssize(findings.bookmarks)));
    }
    m_state.setFindings(findings);
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.bookmarks.size() + m_shown.filters.size());
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Time"), tr("Bookmark or filter"), tr("Note")}.value(section);
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Bookmark* mark = bookmarkAt(index.row());
    const NamedFilter* filter = filterAt(index.row());
    if (role == Qt::DecorationRole) {
        return index.column() == What ? themedIcon(mark != nullptr ? "bookmark" : "filter", ColorRole::Accent)
                                      : QVariant();
    }
    const QStringList texts = mark != nullptr ? QStringList{timeText(mark->time), labelOf(*mark), mark->note}
                                              : QStringList{{}, filter->text, filter->name};
    const QString& text = texts[index.column()];
    if (index.column() == Note && text.isEmpty()) {
        return CellTableModel::dataOf(
            {tr("Double-click to add a note"), ColorRole::Muted, true, {}, QStringLiteral("")}, role);
    }
    const bool isOurs = mark != nullptr && index.column() == What;
    const std::string bytes = text.toStdString();
    return CellTableModel::dataOf(
        {.text = isOurs ? translated(bytes) : oneLine(bytes), .plain = index.column() == Time ? plainTime(text) : text},
        role);
}

Qt::ItemFlags FindingsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Note);
}

bool FindingsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || index.column() != Note || role != Qt::EditRole) {
        return false;
    }
    const int row = index.row();
    QString& note =
        bookmarkAt(row) != nullptr ? m_shown.bookmarks[row].note : m_shown.filters[row - m_shown.bookmarks.size()].name;
    note = value.toString();
    Q_EMIT dataChanged(index, index);
    m_state.setFindings(m_shown);
    return true;
}

} // namespace redoscope::ui
