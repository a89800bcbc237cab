#include "ui/views/record/RecordView.h"

#include "core/analysis/inspect/LogExcerpt.h"
#include "core/model/index/Index.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/hex/HexPages.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/record/FieldColors.h"
#include "ui/views/record/FieldTreeModel.h"
#include "ui/views/record/FieldTreeView.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace redoscope::ui {
namespace {

/// A page of a log, coloured by the records and blocks in it.
struct LogPage : HexPage {
    LogExcerpt excerpt;
};

void addColors(const FieldTree& tree, ByteRange page, std::vector<ColoredRange>& colors) {
    for (ColoredRange colored : colorsOf(tree)) {
        for (const FileRange& part : tree.fileRanges(static_cast<std::uint32_t>(colored.range.offset),
                                                     static_cast<std::uint32_t>(colored.range.length))) {
            colored.range = {part.offset, part.length};
            if (page.contains(part.offset)) {
                colors.push_back(colored);
            }
            colored.ruledAtStart = false;
        }
    }
}

/// Every page that it gives is a LogPage.
HexPages::Reader logPageReader(const Snapshot& snapshot, LogId log) {
    return [snapshot, log](ByteRange range) {
        const LogFile& file = snapshot.index->catalogue().log(log);
        const std::uint32_t blockSize = file.layout.blockSize;
        auto excerpt =
            readExcerpt(file, static_cast<std::uint32_t>(range.offset / blockSize),
                        static_cast<std::uint32_t>((range.length + blockSize - 1) / blockSize), *snapshot.dictionary);
        auto page = std::make_shared<LogPage>();
        if (!excerpt) {
            page->fault = problemText(excerpt.error());
            return page;
        }
        page->excerpt = std::move(*excerpt);
        for (const FieldTree& block : page->excerpt.blocks) {
            page->bytes.append(QByteArrayView(block.bytes));
            addColors(block, range, page->colors);
        }
        for (const FieldTree& record : page->excerpt.records) {
            addColors(record, range, page->colors);
        }
        std::ranges::sort(page->colors, {}, [](const ColoredRange& colored) { return colored.range.offset; });
        return page;
    };
}

/// Ascending, and without those that lie within another.
std::vector<const FieldNode*> selectedNodes(const QTreeView& tree) {
    std::vector<const FieldNode*> nodes;
    for (const QItemSelectionRange& range : tree.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            nodes.push_back(FieldTreeModel::nodeOf(range.topLeft().sibling(row, 0)));
        }
    }
    std::ranges::sort(nodes, {}, [](const FieldNode* node) { return std::pair(node->offset, ~node->length); });
    std::vector<const FieldNode*> outermost;
    std::uint32_t end = 0;
    for (const FieldNode* node : nodes) {
        if (node->length > 0 && node->offset + node->length > end) {
            outermost.push_back(node);
            end = node->offset + node->length;
        }
    }
    return outermost;
}

} // namespace

RecordView::RecordView(FileSaver& saver) : m_fields(new FieldTreeView(saver)), m_hex(new HexView) {
    m_hex->setObjectName("recordBytes");
    setOrientation(Qt::Vertical);
    addWidget(m_fields);
    addWidget(m_hex);
    setChildrenCollapsible(false);
    setSizes({5000, 5000}); // Taken as proportions.

    m_hex->setToolTips([this](std::uint64_t byte) { return describe(byte); });
    connect(m_hex, &HexView::byteChosen, this, [this](std::uint64_t byte) {
        m_chosenByte = byte;
        followChosenByte();
    });
    connect(&m_hex->pages(), &HexPages::arrived, this, &RecordView::followChosenByte);
    connect(m_fields->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordView::lightSelectedFields);
}

const FieldTree* RecordView::record() const {
    return m_fields->fields().tree().get();
}

// Side by side, the values would have no room in a narrow pane.
void RecordView::resizeEvent(QResizeEvent* event) {
    const int roomForBoth = fontMetrics().horizontalAdvance(u'0') * 115;
    if (const auto wanted = width() >= roomForBoth ? Qt::Horizontal : Qt::Vertical; wanted != orientation()) {
        setOrientation(wanted);
        setSizes(wanted == Qt::Horizontal ? QList{6000, 4000} : QList{5000, 5000});
    }
    QSplitter::resizeEvent(event);
}

void RecordView::showRecord(const Snapshot& snapshot, const std::shared_ptr<const FieldTree>& tree,
                            const RecordStep& step) {
    if (snapshot.index != m_snapshot.index || snapshot.dictionary != m_snapshot.dictionary) {
        m_streamed.reset();
    }
    m_snapshot = snapshot;
    m_fields->fields().setTree(tree);
    fillHex();
    m_fields->pointOut(step);
}

void RecordView::setShowsWholeLog(bool whole) {
    m_wholeLog = whole;
    if (record() != nullptr) {
        fillHex();
        lightSelectedFields();
    }
}

void RecordView::clear() {
    m_fields->fields().setTree(nullptr);
    m_hex->setBytes({}, {});
    m_snapshot = {};
    m_streamed.reset();
    m_chosenByte.reset();
}

void RecordView::fillHex() {
    const FieldTree& tree = *record();
    m_chosenByte.reset();
    if (!m_wholeLog) {
        m_streamed.reset();
        m_hex->setBytes(QByteArrayView(tree.bytes).toByteArray(), colorsOf(tree));
    } else if (std::exchange(m_streamed, tree.position.log) != tree.position.log) {
        const LogFile& log = m_snapshot.index->catalogue().log(tree.position.log);
        m_hex->setSource(log.source, logPageReader(m_snapshot, log.id), log.layout.blockSize);
    } else {
        m_hex->setLit({});
    }
}

void RecordView::lightSelectedFields() {
    const auto placesOf = [this](const FieldNode& node) {
        return m_wholeLog ? record()->fileRanges(node.offset, node.length)
                          : std::vector<FileRange>{{node.offset, node.length}};
    };
    const std::vector<const FieldNode*> nodes = selectedNodes(*m_fields);
    std::vector<ByteRange> lit;
    std::vector<QByteArray> values;
    values.reserve(nodes.size());
    for (const FieldNode* node : nodes) {
        for (const FileRange& place : placesOf(*node)) {
            lit.push_back({place.offset, place.length});
        }
        values.push_back(QByteArrayView(record()->bytes).sliced(node->offset, node->length).toByteArray());
    }
    ByteRange surrounding;
    const FieldNode* parent = FieldTreeModel::nodeOf(m_fields->currentIndex().parent());
    if (nodes.size() == 1 && parent != nullptr && parent->length > 0) {
        const std::vector<FileRange> places = placesOf(*parent);
        surrounding = {places.front().offset, places.back().offset + places.back().length - places.front().offset};
    }
    m_hex->setLit(std::move(lit), surrounding, std::move(values));
    if (!m_followingHex) {
        m_hex->scrollToLit();
    }
}

RecordView::Place RecordView::placeOf(std::uint64_t byte) const {
    if (!m_streamed) {
        return {m_fields->fields().tree(), static_cast<std::uint32_t>(byte)};
    }
    const auto page = std::static_pointer_cast<const LogPage>(m_hex->pages().pageAt(byte));
    const LogExcerpt::Place place = page ? page->excerpt.placeOf(byte) : LogExcerpt::Place();
    return {std::shared_ptr<const FieldTree>(page, place.tree), place.offset};
}

QString RecordView::describe(std::uint64_t byte) const {
    const Place place = placeOf(byte);
    FieldTreeModel fields;
    fields.setTree(place.tree);
    return fields.describe(fields.indexAt(place.offset));
}

void RecordView::followChosenByte() {
    const Place place = m_chosenByte ? placeOf(*m_chosenByte) : Place();
    if (!place.tree) {
        return;
    }
    m_chosenByte.reset();
    const QScopedValueRollback following(m_followingHex, true);
    if (place.tree->position != record()->position) {
        m_fields->fields().setTree(place.tree);
        m_hex->setLit({});
    }
    m_fields->selectFieldAt(place.offset);
    if (m_wholeLog) {
        Q_EMIT picked(place.offset);
    }
}

} // namespace redoscope::ui
