#pragma once

#include "core/dictionary/TableDefinition.h"
#include "core/model/changes/RowAssembler.h"
#include "core/output/bugreport/DecodedItems.h"
#include "core/output/bugreport/StandIns.h"

namespace redoscope {

/// Decodes one side of a change to rows into `piece`, and redacts it.
///
/// A report is made just when a decoder may have gone astray and taken values for structure. So whatever it found by
/// counting, rather than at a fixed place, is kept only if it accounts for the bytes around it.
class RowRedactor {
public:
    /// `table` can be null.
    RowRedactor(Redaction& out, Piece& piece, Side side, const TableDefinition* table, LobIds& lobs)
        : m_out(out), m_piece(piece), m_side(side), m_rows(side == Side::Undo ? piece.undo : piece.redo),
          m_table(table), m_lobs(lobs) {}

    void redactTableRows(Fields fields);
    void redactIndexOrganizedUndo(Fields body);
    void redactIndexOrganizedRedo(const Vector& vector);
    void redactLoadedBlock(const Vector& vector);

private:
    using Columns = std::span<const ColumnBytes>;

    void redactSeparateColumns(const DecodedItems& items, Bytes positions);
    void redactPackedUpdate(const DecodedItems& items, Bytes packed);
    /// `lists` are the fields from the rows' sizes on.
    bool redactArray(const DecodedItems& items, Fields lists);
    void redactKey(const DecodedItems& items, Bytes key);
    void redactNonKeyPart(const DecodedItems& items, Bytes part);
    void redactLoadedRows(Bytes data, Bytes directory);
    void redactSupplement(const DecodedItems& items, Fields fields);

    void redactPackedColumns(std::size_t row, Columns columns);
    void overwriteColumns(std::size_t row, Columns columns);
    void overwriteColumn(Bytes value, std::optional<int> number);
    /// Fills packed columns that did not decode with bytes that fail for the same cause.
    void imitateFault(const DecodedItems& items, Bytes packed, bool hasRowHeader);

    Redaction& m_out;
    Piece& m_piece;
    Side m_side;
    RowOperation& m_rows;
    const TableDefinition* m_table;
    LobIds& m_lobs;
};

} // namespace redoscope
