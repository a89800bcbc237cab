#include "core/changes/RowAssembler.h"

#include <algorithm>

namespace redoscope {
namespace {

using Fragment = RowAssembler::Fragment;
using Image = RowAssembler::Image;

const RowOperation& sideOf(const Piece& piece, Side side) {
    return side == Side::Undo ? piece.undo : piece.redo;
}

void addWhole(Image& image, std::span<const ColumnBytes> columns) {
    for (const ColumnBytes& column : columns) {
        image.fragments.push_back({.number = column.position, .bytes = toBuffer(column.value)});
    }
}

/// Counts on along the links from the pieces whose columns are numbered. False if some stay unknown; they are dropped.
bool numberColumns(Image& image) {
    for (bool progress = image.pieces.size() > 1; progress;) {
        progress = false;
        for (auto& follower : image.pieces) {
            const auto leads = [&](const auto& other) { return other.shift && other.piece.next == follower.address; };
            const auto leader = follower.shift ? image.pieces.end() : std::ranges::find_if(image.pieces, leads);
            if (leader != image.pieces.end()) {
                const int shared = leader->piece.flags.has(RowFlag::ContinuesInNext) ? 1 : 0;
                follower.shift = *leader->shift + leader->piece.storedColumns - shared;
                progress = true;
            }
        }
    }
    for (const auto& piece : image.pieces) {
        for (std::size_t i = piece.firstFragment; i < piece.endFragment; ++i) {
            int& number = image.fragments[i].number;
            number = piece.shift ? number + *piece.shift : 0;
        }
    }
    return std::erase_if(image.fragments,
                         [](const Fragment& part) { return part.number < 1 || part.number > 0xFFFF; }) == 0;
}

enum class Keep : std::uint8_t { Oldest, Newest };

/// The fragments of one column, in log order, as one value. The result is not whole if an end of it is not logged.
Fragment joinFragments(std::span<Fragment> fragments, Keep keep) {
    const auto isWhole = [](const Fragment& part) { return part.begins && part.ends; };
    if (std::ranges::any_of(fragments, isWhole)) { // A piece that is first updated and then moved is logged twice.
        return std::move(keep == Keep::Oldest ? *std::ranges::find_if(fragments, isWhole)
                                              : *std::find_if(fragments.rbegin(), fragments.rend(), isWhole));
    }
    if (!fragments.front().begins && fragments.back().begins) { // New pieces are logged from the last to the first.
        std::ranges::reverse(fragments);
    }
    Fragment joined = std::move(fragments.front());
    for (const Fragment& part : fragments.subspan(1)) {
        joined.begins = joined.begins && !joined.ends && !part.begins;
        joined.ends = part.ends;
        joined.bytes.insert(joined.bytes.end(), part.bytes.begin(), part.bytes.end());
    }
    return joined;
}

/// Values that are not whole go to `partial`.
RowImage joinColumns(Image& image, Keep keep, RowImage& partial) {
    auto& fragments = image.fragments;
    if (!std::ranges::is_sorted(fragments, {}, &Fragment::number)) {
        std::ranges::stable_sort(fragments, {}, &Fragment::number);
    }
    RowImage columns;
    columns.reserve(fragments.size());
    for (auto first = fragments.begin(); first != fragments.end();) {
        const auto end =
            std::find_if(first, fragments.end(), [&](const Fragment& part) { return part.number != first->number; });
        Fragment value = joinFragments({first, end}, keep);
        (value.begins && value.ends ? columns : partial)
            .push_back({static_cast<ColumnNumber>(value.number), std::move(value.bytes)});
        first = end;
    }
    image.pieces.clear();
    fragments.clear();
    return columns;
}

/// Trailing NULLs are not stored, so an update that lengthens or shortens a row lists columns on one side only.
void addImpliedNulls(RowImage& image, const RowImage& other) {
    const auto listed = static_cast<std::ptrdiff_t>(image.size());
    for (const ColumnData& column : other) {
        if (!std::ranges::binary_search(image.begin(), image.begin() + listed, column.number, {},
                                        &ColumnData::number)) {
            image.push_back({.number = column.number, .implied = true});
        }
    }
    if (std::ssize(image) > listed) {
        std::ranges::sort(image, {}, &ColumnData::number);
    }
}

} // namespace

std::optional<int> columnNumberShift(const Piece& piece, Side side, std::size_t row,
                                     std::optional<std::uint16_t> clusterKeyColumns) {
    const RowOperation& operation = sideOf(piece, side);
    if (piece.indexOrganized) {
        return static_cast<int>(operation.keyColumns.size()) + 1;
    }
    const RowPiece& rowPiece = operation.pieces[row];
    if (const auto& supplement = piece.supplemented().supplement; supplement && rowPiece.loggedColumns > 0) {
        // The header names the first column that is listed, not the first of the piece.
        const ColumnNumber start = &operation == &piece.supplemented() ? supplement->undoStart : supplement->redoStart;
        if (start != 0) {
            return start - operation.columnsOf(rowPiece).front().position;
        }
    }
    if (rowPiece.flags.has(RowFlag::First)) {
        if (!rowPiece.flags.has(RowFlag::Clustered)) {
            return 1;
        }
        if (clusterKeyColumns) {
            return *clusterKeyColumns + 1;
        }
    }
    return std::nullopt;
}

void RowAssembler::add(const Piece& piece, std::size_t row, std::optional<std::uint16_t> clusterKeyColumns) {
    m_indexOrganized = m_indexOrganized || piece.indexOrganized;
    m_dataObject = piece.subject.dataObject;
    addSide(piece, Side::Undo, row, clusterKeyColumns);
    addSide(piece, Side::Redo, row, clusterKeyColumns);
    addSupplement(piece, row);
    findHead(piece, row);
}

void RowAssembler::addSide(const Piece& piece, Side side, std::size_t row,
                           std::optional<std::uint16_t> clusterKeyColumns) {
    const RowOperation& operation = sideOf(piece, side);
    if (row >= operation.pieces.size()) {
        return;
    }
    Image& image = side == Side::Undo ? m_before : m_after;
    const RowPiece& rowPiece = operation.pieces[row];
    if (operation.action == PieceAction::Insert) {
        addWhole(image, operation.keyColumns);
    }
    const std::size_t first = image.fragments.size();
    for (const ColumnBytes& column : operation.columnsOf(rowPiece)) {
        image.fragments.push_back(
            {.number = column.position,
             .begins = column.position != 0 || !rowPiece.flags.has(RowFlag::ContinuesPrevious),
             .ends = column.position + 1 != rowPiece.storedColumns || !rowPiece.flags.has(RowFlag::ContinuesInNext),
             .bytes = toBuffer(column.value)});
    }
    image.pieces.push_back({{operation.block, rowPiece.slot},
                            rowPiece,
                            columnNumberShift(piece, side, row, clusterKeyColumns),
                            first,
                            image.fragments.size()});
}

void RowAssembler::addSupplement(const Piece& piece, std::size_t row) {
    const auto isCompressed = [row](const RowOperation& side) {
        return row < side.pieces.size() && side.pieces[row].compressed;
    };
    const RowOperation& source = piece.supplemented();
    // For a compressed piece, the supplemental columns stand in for the piece itself.
    Image* image = &m_supplemental;
    if (isCompressed(piece.undo) || isCompressed(piece.redo)) {
        m_compressed = true;
        image = isCompressed(piece.undo) ? &m_before : &m_after;
    }
    if (!source.supplementalColumns.empty()) {
        const std::size_t first = image->fragments.size();
        addWhole(*image, source.supplementalColumns);
        image->fragments[first].begins = !source.supplement->flags.has(SupplementFlag::ContinuesPrevious);
        image->fragments.back().ends = !source.supplement->flags.has(SupplementFlag::ContinuesInNext);
    }
    if (piece.indexOrganized && piece.redo.action != PieceAction::Insert && piece.redo.action != PieceAction::Delete) {
        addWhole(m_supplemental, piece.redo.keyColumns);
    }
}

void RowAssembler::findHead(const Piece& piece, std::size_t row) {
    const auto& supplement = piece.supplemented().supplement;
    const bool inserts = supplement && supplement->verb == Verb::Insert;
    // In a chained insert the header names the piece that was written first, which is the row's last.
    if (supplement && supplement->head && !inserts) {
        offerHead(HeadSource::Supplement, *supplement->head);
    }
    for (const RowOperation* side : {&piece.undo, &piece.redo}) {
        if (row >= side->pieces.size()) {
            continue;
        }
        const RowPiece& rowPiece = side->pieces[row];
        const RowAddress address{side->block, rowPiece.slot};
        const bool isOwnHead = inserts ? supplement->flags.has(SupplementFlag::End) : supplement && !supplement->head;
        // A lock and a compensating delete log no flags. Their address is the best there is.
        const bool flagless = piece.redo.action == PieceAction::Lock || piece.undo.action == PieceAction::None;
        if (rowPiece.flags.has(RowFlag::Head)) {
            offerHead(HeadSource::HeadPiece, address);
        } else if (isOwnHead || (!supplement && flagless && rowPiece.flags == RowFlags{})) {
            offerHead(HeadSource::OwnPiece, address);
        } else if (rowPiece.head && rowPiece.head->block != Dba{}) {
            offerHead(HeadSource::HeadPointer, *rowPiece.head);
        }
    }
}

void RowAssembler::offerHead(HeadSource source, RowAddress address) {
    if (source < m_headSource) {
        m_headSource = source;
        m_head = address;
    }
}

void RowAssembler::finish(Change& change) {
    const auto noteFault = [&](NotDecoded fault) {
        change.fault = change.fault == NotDecoded::No ? fault : change.fault;
    };
    const bool numberedBefore = numberColumns(m_before);
    if (!numberColumns(m_after) || !numberedBefore) {
        noteFault(NotDecoded::UnknownColumns);
    }
    numberColumns(m_supplemental);

    RowImage partialBefore;
    RowImage partialAfter;
    RowImage partialSupplemental;
    change.before = joinColumns(m_before, Keep::Oldest, partialBefore);
    change.after = joinColumns(m_after, Keep::Newest, partialAfter);
    change.supplemental = joinColumns(m_supplemental, Keep::Oldest, partialSupplemental);
    // A piece that only moves takes its part of a cut column along. That column has not changed, and is not logged.
    const auto same = [](const ColumnData& old, const ColumnData& now) {
        return old.number == now.number && old.bytes == now.bytes;
    };
    if (!std::ranges::equal(partialBefore, partialAfter, same)) {
        noteFault(NotDecoded::MissingPiece);
    }
    if (change.entry.operation == Operation::Update && change.isWhole() && !change.entry.isRollback()) {
        addImpliedNulls(change.before, change.after);
        addImpliedNulls(change.after, change.before);
    }

    change.compressed = m_compressed;
    if (m_headSource != HeadSource::Unknown && !m_indexOrganized) {
        change.rowId = RowId{m_dataObject, m_head};
    }
    m_headSource = HeadSource::Unknown;
    m_compressed = m_indexOrganized = false;
}

} // namespace redoscope
