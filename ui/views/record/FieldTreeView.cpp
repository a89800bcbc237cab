#include "ui/views/record/FieldTreeView.h"

#include "core/base/TextBuilding.h"
#include "core/output/tables/RowPrinter.h"
#include "core/redo/vectors/Opcodes.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/record/FieldTreeModel.h"
#include "ui/views/record/RecordSteps.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// The places in the tree of the vectors that the step is about.
std::vector<int> vectorsOf(const FieldTree& tree, const RecordStep& step) {
    std::vector<int> places;
    for (const FieldNode& node : tree.nodes) {
        const auto place = static_cast<int>(&node - tree.nodes.data());
        if (node.role != FieldRole::Vector) {
            continue;
        }
        const Opcode opcode{tree.bytes[node.offset], tree.bytes[node.offset + 1]};
        const bool ofChange =
            &node == tree.vectorNode(step.vectors.undo) || &node == tree.vectorNode(step.vectors.data);
        const bool ends = step.subject == RecordStep::Subject::TransactionEnd && opcode == opcodes::transactionEnd;
        const bool faulty = step.subject == RecordStep::Subject::Record &&
                            std::ranges::count(node.children, FieldRole::Fault, &FieldNode::role) > 0;
        if (ofChange || ends || faulty) {
            places.push_back(place);
        }
    }
    return places;
}

/// Gives rows some air, and lets a selected column value keep its colour.
class FieldDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 3);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    }
};

void printFields(const FieldTree& tree, const std::vector<FieldNode>& nodes, const std::string& parent,
                 RowPrinter& rows) {
    for (const FieldNode& node : nodes) {
        const std::vector<FileRange> places = tree.fileRanges(node.offset, node.length);
        const Bytes bytes = node.children.empty() ? Bytes(tree.bytes).subspan(node.offset, node.length) : Bytes();
        const std::string label = node.label.english();
        rows.add("within", Datum::known(parent))
            .add("field", label)
            .add("value", Datum::known(node.value.english()))
            .add("role", toString(node.role))
            .add("offset", node.offset)
            .add("length", node.length)
            .add("file_offset", places.empty() ? Datum() : Datum(places.front().offset))
            .add("hex", Datum::known(toHex(bytes)))
            .endRow();
        printFields(tree, node.children, parent.empty() ? label : concat(parent, " / ", label), rows);
    }
}

} // namespace

FieldTreeView::FieldTreeView(FileSaver& saver) : m_model(new FieldTreeModel(this)) {
    setObjectName("fieldTree");
    setAccessibleName(tr("Fields of the record"));
    QTreeView::setModel(m_model);
    setItemDelegate(new FieldDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(fontMetrics().height());
    setSelectionMode(ExtendedSelection);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setDefaultSectionSize(0);

    QAction* copy = addAction(tr("&Copy"), QKeySequence::Copy, this, &FieldTreeView::copySelected);
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("&Expand All"), this, [this] {
        expandAll();
        fitNames();
    });
    addAction(tr("Co&llapse All"), this, &QTreeView::collapseAll);
    addAction(tr("Export &Table…"), this, [this, &saver] {
        if (const std::shared_ptr<const FieldTree> tree = m_model->tree()) {
            saver.exportRows(tr("fields"),
                             [tree](RowPrinter& rows, const Job&) { printFields(*tree, tree->nodes, {}, rows); });
        }
    })->setObjectName("exportTable");
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QTreeView::expanded, this, &FieldTreeView::fitNames);
}

void FieldTreeView::fitNames() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    // With a least width, the values mostly stay in place from one record to the next.
    const int wanted = std::max(sizeHintForColumn(FieldTreeModel::FieldColumn) + 2 * digit, 32 * digit);
    setColumnWidth(FieldTreeModel::FieldColumn, std::min(wanted, viewport()->width() / 2));
}

void FieldTreeView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitNames();
}

void FieldTreeView::pointOut(const RecordStep& step) {
    const FieldTree& tree = *m_model->tree();
    if (tree.isBlock() && !tree.nodes.empty()) {
        expand(m_model->index(m_model->rowCount() - 1, 0));
        return selectFieldAt(0);
    }
    QModelIndexList vectors;
    for (const int place : vectorsOf(tree, step)) {
        vectors << m_model->index(place, 0);
    }
    if (vectors.isEmpty()) {
        return selectionModel()->setCurrentIndex(m_model->index(0, 0),
                                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    selectValues(vectors, step.subject == RecordStep::Subject::Change ? std::optional(step.row) : std::nullopt);
    for (const QModelIndex& field : step.value ? selectionModel()->selectedRows() : QModelIndexList()) {
        if (step.isValue(*FieldTreeModel::nodeOf(field))) {
            selectionModel()->setCurrentIndex(field, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            return scrollTo(field);
        }
    }
}

void FieldTreeView::selectValues(const QModelIndexList& vectors, std::optional<std::uint16_t> row) {
    QItemSelection columns;
    QItemSelection wholeVectors;
    const auto wholeRow = [](const QModelIndex& index) {
        return QItemSelectionRange(index, index.siblingAtColumn(FieldTreeModel::ValueColumn));
    };
    for (const QModelIndex& vector : vectors) {
        expand(vector);
        wholeVectors << wholeRow(vector);
        for (int place = 0; place < m_model->rowCount(vector); ++place) {
            const QModelIndex field = m_model->index(place, 0, vector);
            if (const FieldNode* node = FieldTreeModel::nodeOf(field); !node->isColumn() || node->row != row) {
                continue;
            }
            if (!columns.isEmpty() && columns.back().contains(field.siblingAtRow(place - 1))) {
                columns.back() = {columns.back().topLeft(), wholeRow(field).bottomRight()};
            } else {
                columns << wholeRow(field);
            }
        }
    }
    const QItemSelection& chosen = columns.isEmpty() ? wholeVectors : columns;
    if (!chosen.isEmpty()) {
        selectionModel()->setCurrentIndex(chosen.front().topLeft(), QItemSelectionModel::NoUpdate);
        selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
        scrollTo(m_model->index(chosen.back().bottom(), 0, chosen.back().parent()));
        scrollTo(chosen.front().topLeft());
    }
}

void FieldTreeView::selectFieldAt(std::uint32_t offset) {
    const QModelIndex field = m_model->indexAt(offset);
    selectionModel()->setCurrentIndex(field, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(field);
}

void FieldTreeView::copySelected() const {
    QStringList lines;
    for (const QModelIndex& field : selectionModel()->selectedRows()) {
        lines << field.data().toString() + u'\t' + field.siblingAtColumn(FieldTreeModel::ValueColumn).data().toString();
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace redoscope::ui
