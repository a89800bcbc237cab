#include "ui/views/problems/ProblemListModel.h"

#include "core/base/io/FileSystem.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/SeverityLook.h"
#include "ui/shared/document/Document.h"

namespace redoscope::ui {

ProblemListModel::ProblemListModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_problems(document.problems()) {
    connect(&document, &Document::problemsChanged, this, &ProblemListModel::refresh);
}

// While indexing goes on the list only grows, and a reset would take the user's place in it away.
void ProblemListModel::refresh() {
    const Problems& now = m_document.problems();
    const auto alike = [](const Problem& left, const Problem& right) { return left.kind == right.kind; };
    const auto before = static_cast<int>(m_problems.size());
    if (now.size() < m_problems.size() || !std::equal(m_problems.begin(), m_problems.end(), now.begin(), alike)) {
        beginResetModel();
        m_problems = now;
        endResetModel();
        return;
    }
    const bool grown = now.size() > m_problems.size();
    if (grown) {
        beginInsertRows({}, before, static_cast<int>(now.size()) - 1);
    }
    m_problems = now;
    if (grown) {
        endInsertRows();
    }
    if (before > 0) {
        Q_EMIT dataChanged(index(0, 0), index(before - 1, ColumnCount - 1));
    }
}

std::optional<Focus> ProblemListModel::focusAt(int row) const {
    const Problem& problem = m_problems[row];
    if (problem.record) {
        return *problem.record;
    }
    if (problem.block && m_document.hasLogs()) {
        const auto& logs = m_document.snapshot().index->catalogue().logs();
        if (const auto log = std::ranges::find(logs, problem.file, &LogFile::name); log != logs.end()) {
            return BlockPosition{log->id, *problem.block};
        }
    }
    return std::nullopt;
}

int ProblemListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QString ProblemListModel::text(const Problem& problem, int column) {
    switch (column) {
    case SeverityColumn:
        return QStringList{tr("Notice"), tr("Warning"), tr("Error")}.value(toNumber(problem.kind->severity));
    case FileColumn:
        return oneLine(fileName(problem.file));
    case PlaceColumn:
        if (problem.block) {
            return tr("block %1").arg(*problem.block);
        }
        return problem.line ? tr("line %1").arg(*problem.line) : QString();
    case CountColumn:
        return countText(problem.occurrences);
    default:
        return problemCause(problem);
    }
}

QString ProblemListModel::toolTip(const Problem& problem) {
    QStringList place{oneLine(problem.file), text(problem, PlaceColumn)};
    place.removeAll(QString());
    QStringList lines{place.join(", "), problemCause(problem), tr("Code: %1").arg(fromUtf8(problem.kind->code))};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Problem& problem = m_problems[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return text(problem, index.column());
    case Qt::EditRole:
        return index.column() == CountColumn ? QVariant(qulonglong{problem.occurrences}) : QVariant();
    case Qt::DecorationRole:
        return index.column() == SeverityColumn ? iconOf(problem.kind->severity) : QVariant();
    case Qt::TextAlignmentRole:
        return ((index.column() == CountColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    case Qt::ToolTipRole:
        return plainToolTip(toolTip(problem));
    default:
        return {};
    }
}

QVariant ProblemListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Severity"), tr("File"), tr("Place"), tr("Count"), tr("Problem")}.value(section);
}

} // namespace redoscope::ui
