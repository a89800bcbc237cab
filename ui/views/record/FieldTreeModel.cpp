#include "ui/views/record/FieldTreeModel.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/hex/HexText.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/record/FieldColors.h"

namespace redoscope::ui {

void FieldTreeModel::setTree(std::shared_ptr<const FieldTree> tree) {
    beginResetModel();
    m_tree = std::move(tree);
    m_parents.clear();
    noteParents(childrenOf({}));
    endResetModel();
}

void FieldTreeModel::noteParents(const std::vector<FieldNode>& nodes) {
    for (const FieldNode& node : nodes) {
        if (!node.children.empty()) {
            m_parents[node.children.data()] = createIndex(static_cast<int>(&node - nodes.data()), 0, &node);
            noteParents(node.children);
        }
    }
}

const FieldNode* FieldTreeModel::nodeOf(const QModelIndex& index) {
    return static_cast<const FieldNode*>(index.constInternalPointer());
}

const std::vector<FieldNode>& FieldTreeModel::childrenOf(const QModelIndex& parent) const {
    static const std::vector<FieldNode> none;
    if (!m_tree || parent.column() > 0) {
        return none;
    }
    return parent.isValid() ? nodeOf(parent)->children : m_tree->nodes;
}

QModelIndex FieldTreeModel::indexAt(std::uint32_t offset) const {
    QModelIndex found;
    while (true) {
        const std::vector<FieldNode>& nodes = childrenOf(found);
        const FieldNode* smallest = nullptr;
        for (const FieldNode& node : nodes) {
            if (offset - node.offset < node.length && (smallest == nullptr || node.length < smallest->length)) {
                smallest = &node;
            }
        }
        if (smallest == nullptr) {
            return found;
        }
        found = index(static_cast<int>(smallest - nodes.data()), 0, found);
    }
}

QString FieldTreeModel::describe(const QModelIndex& index) const {
    const FieldNode* node = nodeOf(index);
    if (node == nullptr) {
        return {};
    }
    QStringList path;
    for (QModelIndex step = index; step.isValid(); step = step.parent()) {
        path.prepend(translated(nodeOf(step)->label));
    }
    QStringList lines{path.join(QStringLiteral(" › ")), translated(node->value)};
    if (node->length > 0) {
        QStringList places;
        const auto ranges = m_tree->fileRanges(node->offset, node->length);
        constexpr std::size_t mostPlaces = 3;
        for (std::size_t i = 0; i < std::min(ranges.size(), mostPlaces); ++i) {
            places << offsetText(ranges[i].offset);
        }
        if (ranges.size() > mostPlaces) {
            places << QStringLiteral("…");
        }
        lines << tr("Length %1, at %2; in the file at %3")
                     .arg(countText(node->length), offsetText(node->offset), places.join(", "));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QModelIndex FieldTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, &childrenOf(parent)[row]) : QModelIndex();
}

QModelIndex FieldTreeModel::parent(const QModelIndex& child) const {
    const auto found = child.isValid() ? m_parents.find(nodeOf(child) - child.row()) : m_parents.end();
    return found != m_parents.end() ? found->second : QModelIndex();
}

int FieldTreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(childrenOf(parent).size());
}

QVariant FieldTreeModel::data(const QModelIndex& index, int role) const {
    const FieldNode* node = nodeOf(index);
    if (node == nullptr) {
        return {};
    }
    const bool isLabel = index.column() == FieldColumn;
    switch (role) {
    case Qt::DisplayRole:
        return translated(isLabel ? node->label : node->value);
    case Qt::ToolTipRole:
        return plainToolTip(describe(index));
    case Qt::FontRole:
        if (node->role == FieldRole::Vector) {
            return isLabel ? headingFont() : QVariant();
        }
        return isLabel ? QVariant() : monospaceFont();
    case Qt::ForegroundRole:
        if (node->isColumn() || node->role == FieldRole::Damaged) {
            return color(*colorOf(node->role));
        }
        if (node->role == FieldRole::Vector && isLabel) {
            return color(vectorColor(static_cast<std::size_t>(index.row())));
        }
        if (node->role == FieldRole::Fault) {
            return color(ColorRole::Error);
        }
        return node->role == FieldRole::Opaque ? color(ColorRole::Muted) : QVariant();
    default:
        return {};
    }
}

QVariant FieldTreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == FieldColumn ? tr("Field") : tr("Value");
}

} // namespace redoscope::ui
