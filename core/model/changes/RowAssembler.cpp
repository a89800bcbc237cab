#include "core/model/changes/RowAssembler.h"

#include <algorithm>

namespace redoscope {
namespace {

const RowOperation& sideOf(const Piece& piece, Side side) {
    return side == Side::Undo ? piece.undo : piece.redo;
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

/// Whether the columns can be taken as they are listed: each once, in order, and with a number that a column can have.
bool isInOrder(std::span<const ColumnBytes> columns, int shift) {
    return columns.empty() ||
           (columns.front().position + shift >= 1 && columns.back().position + shift <= 0xFFFF &&
            std::ranges::adjacent_find(columns, std::greater_equal(), &ColumnBytes::position) == columns.end());
}

struct NumberedColumns {
    std::span<const ColumnBytes> columns;
    int shift = 0;
    int lastStored = 0;
};

void noteStoredColumns(Change& change, int before, int after) {
    change.storedColumns = static_cast<ColumnNumber>(std::clamp(std::max(before, after), 0, 0xFFFF));
}

/// Nothing if that side has more to it than a list of whole values.
std::optional<NumberedColumns> wholeColumns(const Piece& piece, Side side, std::size_t row,
                                            std::optional<std::uint16_t> clusterKeyColumns) {
    const RowOperation& operation = sideOf(piece, side);
    if (row >= operation.pieces.size()) {
        return NumberedColumns{};
    }
    const RowPiece& rowPiece = operation.pieces[row];
    if (rowPiece.compressed || rowPiece.flags.hasAny({RowFlag::ContinuesPrevious, RowFlag::ContinuesInNext})) {
        return std::nullopt;
    }
    const std::span columns = operation.columnsOf(rowPiece);
    if (columns.empty() && rowPiece.storedColumns == 0) {
        return NumberedColumns{};
    }
    const std::optional<int> shift = columnNumberShift(piece, side, row, clusterKeyColumns);
    if (!columns.empty() && (!shift || !isInOrder(columns, *shift))) {
        return std::nullopt;
    }
    return NumberedColumns{columns, shift.value_or(0), lastColumnOf(rowPiece, shift)};
}

bool hasWholeSupplement(const RowOperation& source) {
    return source.supplementalColumns.empty() ||
           (!source.supplement->flags.hasAny({SupplementFlag::ContinuesPrevious, SupplementFlag::ContinuesInNext}) &&
            isInOrder(source.supplementalColumns, 0));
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
        // A short header tells only of the undo, but an update leaves each column at its position.
        if (side == Side::Redo && piece.undo.action == PieceAction::Update && supplement->undoStart != 0 &&
            !piece.undo.columns.empty()) {
            return supplement->undoStart - piece.undo.columns.front().position;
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

void RowAssembler::assemble(const Piece& piece, std::size_t row, std::optional<std::uint16_t> clusterKeyColumns,
                            Change& change) {
    const auto before = wholeColumns(piece, Side::Undo, row, clusterKeyColumns);
    const auto after = wholeColumns(piece, Side::Redo, row, clusterKeyColumns);
    if (piece.indexOrganized || !before || !after || !hasWholeSupplement(piece.supplemented())) {
        add(piece, row, clusterKeyColumns);
        finish(change);
        return;
    }
    fill(change.before, before->columns, before->shift);
    fill(change.after, after->columns, after->shift);
    fill(change.supplemental, piece.supplemented().supplementalColumns, 0);
    noteStoredColumns(change, before->lastStored, after->lastStored);
    m_dataObject = piece.subject.dataObject;
    findHead(piece, row);
    conclude(change);
}

void RowAssembler::recycle(Change& change) {
    for (RowImage* image : {&change.supplemental, &change.after, &change.before}) {
        m_spare.keep(*image);
    }
}

void RowAssembler::fill(RowImage& image, std::span<const ColumnBytes> columns, int shift) {
    image = columns.empty() ? RowImage() : m_spare.takeImage();
    image.reserve(columns.size());
    for (const ColumnBytes& column : columns) {
        image.push_back({static_cast<ColumnNumber>(column.position + shift), m_spare.copyOf(column.value)});
    }
}

void RowAssembler::addSide(const Piece& piece, Side side, std::size_t row,
                           std::optional<std::uint16_t> clusterKeyColumns) {
    const RowOperation& operation = sideOf(piece, side);
    if (row >= operation.pieces.size()) {
        return;
    }
    PiecedImage& image = side == Side::Undo ? m_before : m_after;
    const RowPiece& rowPiece = operation.pieces[row];
    if (operation.action == PieceAction::Insert) {
        image.addWhole(operation.keyColumns);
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
    PiecedImage* image = &m_supplemental;
    if (isCompressed(piece.undo) || isCompressed(piece.redo)) {
        m_compressed = true;
        image = isCompressed(piece.undo) ? &m_before : &m_after;
    }
    if (!source.supplementalColumns.empty()) {
        const std::size_t first = image->fragments.size();
        image->addWhole(source.supplementalColumns);
        image->fragments[first].begins = !source.supplement->flags.has(SupplementFlag::ContinuesPrevious);
        image->fragments.back().ends = !source.supplement->flags.has(SupplementFlag::ContinuesInNext);
    }
    if (piece.indexOrganized && piece.redo.action != PieceAction::Insert && piece.redo.action != PieceAction::Delete) {
        m_supplemental.addWhole(piece.redo.keyColumns);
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
        const bool isOwnHead = inserts ? supplement->flags.has(SupplementFlag::End)
                                       : supplement && !supplement->head && !supplement->headUnknown;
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
    const bool numberedBefore = m_before.numberColumns();
    if (!m_after.numberColumns() || !numberedBefore) {
        noteFault(NotDecoded::UnknownColumns);
    }
    m_supplemental.numberColumns();
    noteStoredColumns(change, m_before.lastStoredColumn(), m_after.lastStoredColumn());

    RowImage partialBefore;
    RowImage partialAfter;
    RowImage partialSupplemental;
    change.before = m_before.joinColumns(PiecedImage::Keep::Oldest, partialBefore);
    change.after = m_after.joinColumns(PiecedImage::Keep::Newest, partialAfter);
    change.supplemental = m_supplemental.joinColumns(PiecedImage::Keep::Oldest, partialSupplemental);
    // A piece that only moves takes its part of a cut column along. That column has not changed, and is not logged.
    const auto same = [](const ColumnData& old, const ColumnData& now) {
        return old.number == now.number && old.bytes == now.bytes;
    };
    if (!std::ranges::equal(partialBefore, partialAfter, same)) {
        noteFault(NotDecoded::MissingPiece);
    }
    conclude(change);
}

void RowAssembler::conclude(Change& change) {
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
