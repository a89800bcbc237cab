#include "ui/record/RecordView.h"

#include "core/vectors/Opcodes.h"
#include "ui/hex/HexView.h"
#include "ui/record/FieldTreeModel.h"
#include "ui/record/RecordSteps.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace redoscope::ui {
namespace {

void gatherColors(const std::vector<FieldNode>& nodes, std::vector<ColoredRange>& colors) {
    for (const FieldNode& node : nodes) {
        const auto role = colorOf(node.role);
        if (!role) {
            gatherColors(node.children, colors);
        } else if (node.length > 0 && (colors.empty() || colors.back().range.end() <= node.offset)) {
            colors.push_back({{node.offset, node.length}, *role, node.role == FieldRole::Supplemental});
        }
    }
}

/// The places in the tree of the vectors that the step is about.
std::vector<int> vectorsOf(const FieldTree& tree, const RecordStep& step) {
    std::vector<int> places;
    for (const FieldNode& node : tree.nodes) {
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
            places.push_back(static_cast<int>(&node - tree.nodes.data()));
        }
    }
    return places;
}

/// Gives rows some air, and lets a selected column value keep its colour.
class FieldDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    }
};

ByteRange rangeOf(const QModelIndex& index) {
    const FieldNode* node = FieldTreeModel::nodeOf(index);
    return node != nullptr ? ByteRange{node->offset, node->length} : ByteRange{};
}

} // namespace

RecordView::RecordView() : m_model(new FieldTreeModel(this)), m_fields(new QTreeView), m_hex(new HexView) {
    m_fields->setObjectName("fieldTree");
    m_fields->setAccessibleName(tr("Fields of the record"));
    m_fields->setModel(m_model);
    m_fields->setItemDelegate(new FieldDelegate(this));
    m_fields->setFrameShape(QFrame::NoFrame);
    m_fields->setUniformRowHeights(true);
    m_fields->setIndentation(fontMetrics().height());
    m_fields->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_fields->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 6);
    m_fields->header()->resizeSection(FieldTreeModel::FieldColumn, fontMetrics().horizontalAdvance(u'0') * 29);

    auto* copy = m_fields->addAction(tr("&Copy"), QKeySequence::Copy, this, &RecordView::copySelectedFields);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_fields->addAction(tr("&Expand All"), m_fields, &QTreeView::expandAll);
    m_fields->addAction(tr("Co&llapse All"), m_fields, &QTreeView::collapseAll);
    m_fields->setContextMenuPolicy(Qt::ActionsContextMenu);

    addWidget(m_fields);
    addWidget(m_hex);
    setStretchFactor(0, 1);
    setChildrenCollapsible(false);

    m_hex->setToolTips([this](std::uint32_t offset) { return m_model->describe(m_model->indexAt(offset)); });
    connect(m_hex, &HexView::byteChosen, this, &RecordView::selectFieldAt);
    connect(m_fields->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordView::lightSelectedFields);
}

void RecordView::showRecord(const std::shared_ptr<const FieldTree>& tree, const RecordStep& step) {
    std::vector<ColoredRange> colors;
    gatherColors(tree->nodes, colors);
    m_hex->setBytes(QByteArrayView(tree->bytes.data(), std::ssize(tree->bytes)).toByteArray(), std::move(colors));
    m_model->setTree(tree);

    QModelIndexList vectors;
    for (const int place : vectorsOf(*tree, step)) {
        vectors << m_model->index(place, 0);
    }
    pointOut(vectors, step.subject == RecordStep::Subject::Change ? std::optional(step.row) : std::nullopt);
}

void RecordView::pointOut(const QModelIndexList& vectors, std::optional<std::uint16_t> row) {
    QItemSelection columns;
    QItemSelection wholeVectors;
    const auto wholeRow = [](const QModelIndex& index) {
        return QItemSelectionRange(index, index.siblingAtColumn(FieldTreeModel::ValueColumn));
    };
    for (const QModelIndex& vector : vectors) {
        m_fields->expand(vector);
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
        m_fields->selectionModel()->setCurrentIndex(chosen.front().topLeft(), QItemSelectionModel::NoUpdate);
        m_fields->selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
        m_fields->scrollTo(m_model->index(chosen.back().bottom(), 0, chosen.back().parent()));
        m_fields->scrollTo(chosen.front().topLeft());
    }
}

void RecordView::lightSelectedFields() {
    std::vector<ByteRange> lit;
    QModelIndex parent;
    for (const QItemSelectionRange& range : m_fields->selectionModel()->selection()) {
        parent = range.parent();
        for (int row = range.top(); row <= range.bottom(); ++row) {
            lit.push_back(rangeOf(m_model->index(row, 0, parent)));
        }
    }
    const ByteRange surrounding = lit.size() == 1 ? rangeOf(parent) : ByteRange{};
    m_hex->setLit(std::move(lit), surrounding);
    if (!m_followingHex) {
        m_hex->scrollToLit();
    }
}

void RecordView::selectFieldAt(std::uint32_t offset) {
    const QScopedValueRollback following(m_followingHex, true);
    const QModelIndex field = m_model->indexAt(offset);
    m_fields->selectionModel()->setCurrentIndex(field, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_fields->scrollTo(field);
}

void RecordView::copySelectedFields() const {
    QStringList lines;
    for (const QModelIndex& field : m_fields->selectionModel()->selectedRows()) {
        lines << field.data().toString() + u'\t' + field.siblingAtColumn(FieldTreeModel::ValueColumn).data().toString();
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace redoscope::ui
