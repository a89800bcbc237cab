#pragma once

#include "core/analysis/inspect/FieldTree.h"

#include <QAbstractItemModel>

#include <map>
#include <memory>

namespace redoscope::ui {

/// The fields of one record.
class FieldTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { FieldColumn, ValueColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Null for none.
    void setTree(std::shared_ptr<const FieldTree> tree);
    const std::shared_ptr<const FieldTree>& tree() const { return m_tree; }

    /// Null for an invalid index.
    static const FieldNode* nodeOf(const QModelIndex& index);
    /// The smallest field that holds the byte.
    QModelIndex indexAt(std::uint32_t offset) const;
    /// Plain text: the way to the field, its value, and where it lies in the record and in the file.
    QString describe(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<FieldNode>& childrenOf(const QModelIndex& parent) const;
    void noteParents(const std::vector<FieldNode>& nodes);

    std::shared_ptr<const FieldTree> m_tree;
    /// Each node that has children, by the address of the first of them.
    std::map<const FieldNode*, QModelIndex> m_parents;
};

} // namespace redoscope::ui
