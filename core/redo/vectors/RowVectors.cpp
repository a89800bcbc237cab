#include "core/redo/vectors/RowVectors.h"

#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/RowFields.h"
#include "core/redo/vectors/TransactionVectors.h"

namespace redoscope {
namespace {

constexpr std::uint8_t actionMask = 0x1F;
constexpr std::uint8_t hasSupplement = 0x20;
constexpr std::uint8_t hasRowDependencies = 0x40;
constexpr std::uint8_t compressedForm = 0x08;
constexpr std::uint8_t vectorForm = 0x80;
constexpr std::size_t rowCodeOffset = 10;

struct CommonRowHeader {
    Dba block{};
    std::uint8_t code = 0;
    std::uint8_t type = 0;
};

CommonRowHeader decodeCommonRowHeader(const Structure& header) {
    CommonRowHeader common{header.dba(0, msg("Block (bdba)"))};
    header.show(4, As::Dba, msg("Segment header (hdba)"));
    header.show(8, As::U16, msg("Most free space (maxfr)"));
    common.code = header.u8(rowCodeOffset, msg("Operation (0x20: supplemental data follows)"), As::Hex8);
    common.type = header.u8(11, msg("Type (1 forward, 2 rollback)"), As::Hex8);
    header.show(12, As::U8, msg("Transaction slot in block (itli)"));
    return common;
}

/// In a table with row dependencies, the undo of these has the row's SCN in a field of its own.
bool logsDependencyScn(PieceAction action) {
    return action == PieceAction::Insert || action == PieceAction::Delete || action == PieceAction::Update ||
           action == PieceAction::Overwrite;
}

/// Reads what follows the common part of the row header, and the fields after it.
class RowDecoder {
public:
    RowDecoder(const DecodeContext& context, const Structure& header, FieldCursor& fields, RowOperation& into)
        : m_context(context), m_header(header), m_fields(fields), m_into(into) {}

    void wholePiece() {
        const RowFlags flags(m_header.u8(16, msg("Row flags"), As::Letters));
        m_header.show(17, As::U8, msg("Lock"));
        const std::uint8_t columns = m_header.u8(18, msg("Columns (cc)"));
        if (flags.has(RowFlag::Clustered)) {
            m_header.show(19, As::U8, msg("Cluster key slot (cki)"));
        }
        const std::uint16_t storedSize = m_header.u16(40, msg("Stored size"));
        RowPiece& piece = m_into.beginPiece(m_header.u16(42, msg("Slot")));
        m_header.show(44, As::U8, msg("Table in cluster (tabn)"));
        piece.flags = flags;
        piece.storedColumns = columns;
        if (flags.has(RowFlag::First) && !flags.has(RowFlag::Head)) {
            piece.head = m_header.rowAddress(20, msg("Head piece (hrid)"));
        }
        if (!flags.has(RowFlag::Last)) {
            piece.next = m_header.rowAddress(28, msg("Next piece (nrid)"));
        }
        // A plain column is always shorter than the piece that stores it.
        piece.compressed = columns > 0 && storedSize > 0 && m_fields.peek().size() == storedSize;
        if (piece.compressed) {
            m_context.showField(msg("Compressed row"), m_fields.take(msg("Compressed row")));
        } else {
            takeAllColumns(m_header, 45, columns, m_fields, m_into.columns);
        }
        m_into.endPiece();
    }

    void updatedPiece(bool packed) {
        const std::size_t changed = beginUpdatedPiece(m_header);
        if (packed) {
            const Structure first(m_context, msg("First column"), m_fields.take(msg("First column")));
            takePackedColumns(m_context.layout, m_fields.take(msg("Packed columns")), first.u16(0, msg("Position")),
                              changed, m_into.columns);
        } else {
            takeListedColumns(m_context, m_header, 26, m_fields, m_into.columns);
        }
        m_into.endPiece();
    }

    void slotOnly() {
        m_into.beginPiece(m_header.u16(16, msg("Slot")));
        m_header.show(18, As::U8, msg("Table in cluster (tabn)"));
    }

    void relinkedPiece() {
        const RowAddress next = m_header.rowAddress(16, msg("Next piece (nrid)"));
        m_into.beginPiece(m_header.u16(24, msg("Slot"))).next = next;
    }

    void deletedRows() {
        m_header.show(16, As::U8, msg("Table in cluster (tabn)"));
        const std::size_t count = m_header.u8(18, msg("Rows"));
        for (std::size_t row = 0; row < count; ++row) {
            m_into.beginPiece(slotOfRow(row));
        }
    }

    void insertedRows(bool dependencies, bool markedCompressed) {
        const std::uint8_t table = m_header.u8(16, msg("Table in cluster (tabn)"));
        const std::size_t count = m_header.u8(18, msg("Rows"));
        // Outside a cluster, a block has a second table only if its first holds the symbols of compression.
        if (markedCompressed || (table != 0 && !areRowsClustered())) {
            compressedRows(count);
            return;
        }
        const Bytes sizes = takeNumbers(msg("Row sizes"), count);
        Bytes rows = m_fields.take(msg("Rows"));
        const std::size_t scnSize = m_context.layout.version >= OracleVersion::V12R2 ? 8 : 6;
        for (std::size_t row = 0; row < count; ++row) {
            const Bytes stored = takeRow(rows, m_context.layout.u16(sizes, 2 * row));
            RowPiece& piece = m_into.beginPiece(slotOfRow(row));
            const std::size_t clusterKeySlot = !stored.empty() && RowFlags(stored[0]).has(RowFlag::Clustered) ? 1 : 0;
            const std::size_t prefix = 3 + clusterKeySlot + (dependencies ? scnSize : 0);
            if (stored.size() < prefix || !RowFlags(stored[0]).hasAll(wholeRow)) {
                throw DecodeError(NotDecoded::Inconsistent, msg("Rows"));
            }
            piece.flags = RowFlags(stored[0]);
            piece.storedColumns = stored[2];
            takeExactly(stored.subspan(prefix), 0, piece.storedColumns);
        }
    }

    void updatedRows() {
        const std::size_t count = m_header.u8(16, msg("Rows"));
        const Bytes headers = m_fields.take(msg("Row headers"));
        const Bytes firstColumns = takeNumbers(msg("First column of each row"), count);
        const Bytes sizes = takeNumbers(msg("Row sizes"), count);
        Bytes rows = m_fields.take(msg("Rows"));
        if (count == 0 || headers.size() % count != 0) {
            throw DecodeError(NotDecoded::Inconsistent, msg("Row headers"));
        }
        const std::size_t headerSize = headers.size() / count;
        for (std::size_t row = 0; row < count; ++row) {
            const std::size_t changed = beginUpdatedPiece(
                Structure(m_context, msg("Row header"), headers.subspan(row * headerSize, headerSize)));
            takeExactly(takeRow(rows, m_context.layout.u16(sizes, 2 * row)),
                        m_context.layout.u16(firstColumns, 2 * row), changed);
        }
        // The layout has a single source, so it has to account for every byte.
        if (!rows.empty()) {
            throw DecodeError(NotDecoded::Inconsistent, msg("Rows"));
        }
    }

private:
    /// The rows come after their sizes.
    bool areRowsClustered() const {
        const Bytes rows = m_fields.peek(2);
        return !rows.empty() && RowFlags(rows[0]).has(RowFlag::Clustered);
    }

    /// Such rows can happen to parse as plain ones, with each reference to a symbol taken for a length.
    void compressedRows(std::size_t count) {
        m_context.showNumbers(msg("Row sizes"), m_fields.peek());
        m_context.showField(msg("Block-compressed rows"), m_fields.peek(2));
        for (std::size_t row = 0; row < count; ++row) {
            RowPiece& piece = m_into.beginPiece(slotOfRow(row));
            piece.flags = wholeRow;
            piece.storedColumns = 1; // There are at least so many.
            piece.compressed = true;
        }
    }

    /// Returns how many columns change.
    std::size_t beginUpdatedPiece(const Structure& header) {
        const RowFlags flags(header.u8(16, msg("Row flags"), As::Letters));
        header.show(17, As::U8, msg("Lock"));
        header.show(18, As::U8, msg("Cluster key slot (ckix)"));
        header.show(19, As::U8, msg("Table in cluster (tabn)"));
        RowPiece& piece = m_into.beginPiece(header.u16(20, msg("Slot")));
        piece.flags = flags;
        piece.storedColumns = header.u8(22, msg("Columns (ncol)"));
        header.show(24, As::Signed16, msg("Change in size"));
        return header.u8(23, msg("Columns changed (nnew)"));
    }

    std::uint16_t slotOfRow(std::size_t row) const { return m_header.u16(20 + 2 * row, msg("Slot")); }

    Bytes takeNumbers(MessageId label, std::size_t count) {
        const Bytes numbers = m_fields.take(label);
        if (numbers.size() < 2 * count) {
            throw DecodeError(NotDecoded::ShortField, label);
        }
        m_context.showNumbers(label, numbers);
        return numbers;
    }

    static Bytes takeRow(Bytes& rows, std::size_t size) {
        if (size > rows.size()) {
            throw DecodeError(NotDecoded::Inconsistent, msg("Row sizes"));
        }
        const Bytes row = rows.first(size);
        rows = rows.subspan(size);
        return row;
    }

    /// Ends the piece. Bytes left over mean that we have misread the row.
    void takeExactly(Bytes packed, std::size_t firstPosition, std::size_t count) {
        if (!takePackedColumns(m_context.layout, packed, firstPosition, count, m_into.columns).empty()) {
            throw DecodeError(NotDecoded::Inconsistent, msg("Rows"));
        }
        m_into.endPiece();
    }

    const DecodeContext& m_context;
    const Structure& m_header;
    FieldCursor& m_fields;
    RowOperation& m_into;
};

} // namespace

void decodeRowOperation(const DecodeContext& context, Fields fields, RowOperation& into) {
    into.clear();
    FieldCursor cursor(fields);
    const Bytes transactionSlot = cursor.take(msg("Block's transaction slot"));
    if (context.sink != nullptr) {
        decodeTransactionSlot(context, transactionSlot);
    }
    const Structure header(context, msg("Row header (KDO)"), cursor.take(msg("Row header")));
    const auto [block, code, type] = decodeCommonRowHeader(header);
    into.block = block;
    into.action = PieceAction{static_cast<std::uint8_t>(code & actionMask)};
    const bool dependencies = (code & hasRowDependencies) != 0;

    RowDecoder decoder(context, header, cursor, into);
    switch (into.action) {
    case PieceAction::Insert:
    case PieceAction::Overwrite:
        decoder.wholePiece();
        break;
    case PieceAction::Update:
        decoder.updatedPiece((type & vectorForm) != 0);
        break;
    case PieceAction::Delete:
    case PieceAction::Lock:
        decoder.slotOnly();
        break;
    case PieceAction::Relink:
        decoder.relinkedPiece();
        break;
    case PieceAction::SupplementOnly:
        break;
    case PieceAction::InsertRows:
        decoder.insertedRows(dependencies, (type & compressedForm) != 0);
        return;
    case PieceAction::DeleteRows:
        decoder.deletedRows();
        return;
    case PieceAction::UpdateRows:
        decoder.updatedRows();
        return;
    default:
        throw DecodeError(NotDecoded::UnknownOpcode, msg("Row header"));
    }

    if (dependencies && logsDependencyScn(into.action) && !cursor.atEnd() &&
        cursor.peek().size() < supplementHeaderSize) {
        Structure(context, msg("Row dependency"), cursor.take(msg("Row dependency"))).show(0, As::Scn, msg("SCN"));
    }
    if ((code & hasSupplement) != 0 && !cursor.atEnd()) {
        takeSupplement(context, cursor, into);
    }
}

std::optional<RemovedColumn> decodeColumnDrop(const DecodeContext& context, Fields fields) {
    constexpr std::uint8_t typeMask = 0x03;
    constexpr std::uint8_t rollbackType = 2;
    const Bytes bytes = optionalField(fields, 2);
    if (bytes.size() <= rowCodeOffset || (bytes[rowCodeOffset] & actionMask) != opcodes::dropColumn.code) {
        return std::nullopt;
    }
    decodeTransactionSlot(context, fields[0]);
    const Structure header(context, msg("Row header (KDO)"), bytes);
    const auto [block, code, type] = decodeCommonRowHeader(header);
    RemovedColumn column{.piece = {block, header.u16(16, msg("Slot"))},
                         .table = header.u8(18, msg("Table in cluster (tabn)")),
                         .position = header.u8(19, msg("Position of the column, from 0")),
                         .rollback = (type & typeMask) == rollbackType};
    // A supplemental header must not pass for the value.
    if (fields.size() >= ((code & hasSupplement) != 0 ? 4U : 3U)) {
        column.value = fields[2];
        context.showField(msg("Dropped value"), fields[2]);
    }
    return column;
}

} // namespace redoscope
