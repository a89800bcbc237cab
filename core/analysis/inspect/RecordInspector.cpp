#include "core/analysis/inspect/RecordInspector.h"

#include "core/analysis/inspect/FieldTreeBuilder.h"
#include "core/base/Text.h"
#include "core/model/changes/Names.h"
#include "core/model/changes/RowAssembler.h"
#include "core/redo/log/RecordFetcher.h"
#include "core/redo/vectors/DdlText.h"
#include "core/redo/vectors/DdlVector.h"
#include "core/redo/vectors/DirectLoadVectors.h"
#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/LobVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/RowVectors.h"
#include "core/redo/vectors/TransactionVectors.h"
#include "core/types/Value.h"

#include <algorithm>

namespace redoscope {
namespace {

void describeRecordHeader(const DecodeContext& context, const Record& record) {
    const Structure header(context, msg("Record header"), record.bytes().first(record.headerSize()));
    header.show(0, As::U32, msg("Length"));
    header.show(4, As::Hex8, msg("Flags (VLD)"));
    context.sink->item(msg("SCN"), record.bytes().subspan(6, 6), toString(record.scn()));
    header.show(context.layout.legacy ? 5 : 12, context.layout.legacy ? As::U8 : As::U16, msg("Sub-SCN"));
    if (context.layout.hasContainers()) {
        header.show(16, As::U32, msg("Container's unique id (CON_UID)"));
    }
    header.show(24, As::U16, msg("Part of the LWN"));
    header.show(26, As::U16, msg("Parts in the LWN (NST)"));
    header.show(28, As::U32, msg("Blocks in this part"));
    header.show(32, As::U32, msg("Blocks in the LWN (LEN)"));
    header.show(40, As::Scn, msg("Lowest SCN of the LWN"));
    header.show(64, As::Time, msg("Time of the LWN"));
}

void describeVectorHeader(const DecodeContext& context, const Vector& vector) {
    const std::size_t size = context.layout.vectorHeaderSize();
    const Structure header(context, msg("Vector header"), vector.bytes.first(size));
    header.show(0, As::Opcode, msg("Opcode"));
    header.show(2, As::U16, msg("Block class (CLS)"));
    header.show(4, As::U16, msg("Absolute file (AFN)"));
    header.show(8, As::Dba, msg("Block (DBA)"));
    header.show(12, As::Scn, msg("Version of the block before (SCN)"));
    header.show(20, As::U8, msg("Sequence within that SCN (SEQ)"));
    header.show(21, As::Hex8, msg("Type (0x80: encrypted)"));
    if (!context.layout.legacy) {
        context.sink->item(msg("Data object (OBJ; the high half is at 6)"), vector.bytes.subspan(22, 2),
                           std::to_string(toNumber(vector.dataObject(context.layout))));
    }
    header.show(24, As::U16, msg("Container (CON_ID)"));
    context.showNumbers(msg("Field lengths"), vector.bytes.subspan(size + 2, 2 * vector.fields.size()));
}

std::string columnText(Bytes value, const ColumnDefinition* definition) {
    constexpr std::size_t longest = 200;
    if (value.empty()) {
        return "NULL";
    }
    const Value decoded =
        definition != nullptr ? decodeValue(value, definition->type) : Value{.fault = ValueFault::UnknownType};
    if (!decoded.decoded()) {
        return abbreviatedHex(value);
    }
    return printable(abbreviated(decoded.text, longest));
}

class Inspector {
public:
    Inspector(const Record& record, const Dictionary& dictionary)
        : m_record(record), m_dictionary(dictionary), m_builder(record), m_context{record.layout(), &m_builder},
          m_masked(toBuffer(record.bytes())) {}

    std::vector<FieldNode> run() {
        describeRecordHeader(m_context, m_record);
        for (VectorIndex index = 0; index < m_record.vectors().size(); ++index) {
            describeVectorHeader(m_context, vectorAt(index));
            if (!takesPartInPairs(vectorAt(index))) {
                guarded(index, [&] { describeSingle(index); });
            }
        }
        VectorPairer pairer;
        for (const VectorPair pair : pairer.pair(m_record)) {
            describePair(pair);
        }
        return m_builder.finish();
    }

    /// The record with asterisks for its passwords. Call it after run().
    ByteBuffer takeMaskedBytes() { return std::move(m_masked); }

private:
    const Vector& vectorAt(VectorIndex index) const { return m_record.vectors()[index]; }

    template <typename Describe>
    bool guarded(VectorIndex index, Describe describeVector) {
        try {
            if (vectorAt(index).encrypted) {
                throw DecodeError(NotDecoded::Encrypted, msg("Fields"));
            }
            describeVector();
            return true;
        } catch (const DecodeError& error) {
            const Message why = joinMessages({error.subject(), describe(error.cause())}, ": ");
            m_builder.add(index, {msg("Not decoded"), why, FieldRole::Fault}, {});
            return false;
        }
    }

    void describeSingle(VectorIndex index) {
        const Vector& vector = vectorAt(index);
        const VectorTraits& traits = vectorTraits(vector.opcode);
        // Three kinds need more than their decoder: passwords are masked, and columns get their names and types.
        if (traits.kind == VectorKind::Ddl) {
            describeDdl(vector);
        } else if (traits.kind == VectorKind::LoadedBlock) {
            describeLoadedBlock(index);
        } else if (traits.kind == VectorKind::Row) {
            m_piece = {};
            decodeRowOperation(m_context, vector.fields, m_piece.redo);
            addColumns(index, Side::Redo, m_table);
        } else if (traits.describe != nullptr) {
            traits.describe(m_context, vector);
        }
        if (traits.fault != NotDecoded::No) {
            throw DecodeError(traits.fault, msg("Fields"));
        }
    }

    void describeDdl(const Vector& vector) {
        const DdlVector ddl = decodeDdl(m_context, vector);
        if (ddl.fault != NotDecoded::No) {
            throw DecodeError(ddl.fault, msg("Statement"));
        }
        for (const auto& [start, end] : findSecrets(ddl.text, ddl.part > 1)) {
            const Bytes secret = asBytes(ddl.text.substr(start, end - start));
            m_builder.item(msg("Masked"), secret, msg("asterisks (2a) stand for what may be a password"));
            std::fill_n(m_masked.begin() + (secret.data() - m_record.bytes().data()), secret.size(), '*');
        }
    }

    void describeLoadedBlock(VectorIndex index) {
        const Vector& vector = vectorAt(index);
        if (isLobPage(vector)) {
            decodeLobBlock(m_context, vector);
            return;
        }
        m_piece = {};
        const LoadedBlock block = decodeLoadedBlock(m_context, vector, m_piece.redo);
        const auto object = m_dictionary.objectOfSegment(vector.container, block.dataObject, m_record.scn());
        addColumns(index, Side::Redo, object ? m_dictionary.table(vector.container, *object, m_record.scn()) : nullptr);
        if (block.fault != NotDecoded::No) {
            throw DecodeError(block.fault, msg("Rows"));
        }
    }

    void describePair(VectorPair pair) {
        UndoRecord undo;
        const bool hasUndo = pair.undo != noVector && guarded(pair.undo, [&] {
                                 const Vector& vector = vectorAt(pair.undo);
                                 undo = vector.opcode == opcodes::undoRecord
                                            ? decodeUndoRecord(m_context, vector)
                                            : UndoRecord{.subject = decodeUndoApplied(m_context, vector)};
                             });
        const Vector& named = vectorAt(pair.data != noVector ? pair.data : pair.undo);
        m_table = hasUndo ? m_dictionary.table(named.container, undo.subject.object, m_record.scn()) : nullptr;

        // A part of split undo cannot be read without the other parts, which are in other records.
        const bool hasBody = hasUndo && !undo.body.empty() && !undo.subject.isSplit();
        m_piece = {.subject = undo.subject};
        const bool changesRow =
            hasBody && guarded(pair.undo, [&] { describeUndoBody(undo); }) && m_piece.undo.action != PieceAction::None;
        const bool paired = changesRow && pair.data != noVector &&
                            vectorKind(named.opcode) == (m_piece.indexOrganized ? VectorKind::Index : VectorKind::Row);
        if (changesRow) {
            addColumns(pair.undo, Side::Undo, m_table);
        }
        if (paired) {
            guarded(pair.data, [&] { describePairedData(pair.data); });
        } else if (pair.data != noVector) {
            guarded(pair.data, [&] { describeSingle(pair.data); });
        }
        m_table = nullptr;
    }

    void describeUndoBody(const UndoRecord& undo) {
        if (undo.subject.opcode == opcodes::rowUndo) {
            if (!decodeColumnDrop(m_context, undo.body)) {
                decodeRowOperation(m_context, undo.body, m_piece.undo);
            }
        } else if (undo.subject.opcode == opcodes::indexUndo) {
            m_piece.indexOrganized = isIndexOrganized(undo.body);
            if (m_piece.indexOrganized) {
                decodeIndexOrganizedUndo(m_context, undo.body, m_piece.undo);
            } else {
                describeIndexUndo(m_context, undo.body);
            }
        }
    }

    void describePairedData(VectorIndex index) {
        const Vector& vector = vectorAt(index);
        if (!m_piece.indexOrganized) {
            decodeRowOperation(m_context, vector.fields, m_piece.redo);
        } else {
            decodeIndexOrganizedRedo(m_context, vector, m_piece.undo, m_piece.redo);
        }
        addColumns(index, Side::Redo, m_table);
    }

    void addColumns(VectorIndex index, Side side, const TableDefinition* table) {
        const RowOperation& operation = side == Side::Undo ? m_piece.undo : m_piece.redo;
        const FieldRole role = side == Side::Undo ? FieldRole::OldValue : FieldRole::NewValue;
        // The data vector of an index-organized table has the key only when it inserts it.
        if (side == Side::Undo || operation.action == PieceAction::Insert) {
            for (const ColumnBytes& column : operation.keyColumns) {
                addColumn(index, {.role = role, .column = column.position}, column, table);
            }
        }
        for (std::size_t row = 0; row < operation.pieces.size(); ++row) {
            const RowPiece& piece = operation.pieces[row];
            // The key rows of a cluster are filed under a member table, whose columns they are not.
            const bool isKeyRow = piece.flags.has(RowFlag::ClusterKey);
            const auto shift =
                columnNumberShift(m_piece, side, row, clusterKeyColumns(table, m_piece.subject.dataObject));
            for (const ColumnBytes& column : operation.columnsOf(piece)) {
                const bool cut =
                    (column.position == 0 && piece.flags.has(RowFlag::ContinuesPrevious)) ||
                    (column.position + 1 == piece.storedColumns && piece.flags.has(RowFlag::ContinuesInNext));
                addColumn(index,
                          {.role = role,
                           .column = static_cast<ColumnNumber>(shift ? column.position + *shift : 0),
                           .row = static_cast<std::uint16_t>(row)},
                          column, isKeyRow || cut ? nullptr : table, operation.pieces.size() > 1);
            }
        }
        for (const ColumnBytes& column : operation.supplementalColumns) {
            addColumn(index, {.role = FieldRole::Supplemental, .column = column.position}, column, table);
        }
    }

    void addColumn(VectorIndex index, FieldNode node, const ColumnBytes& column, const TableDefinition* table,
                   bool namesRow = false) {
        const ColumnDefinition* definition = table != nullptr ? table->column(node.column) : nullptr;
        Message which = node.column != 0 ? Message(node.column) : msg("at position {0}", column.position);
        if (definition != nullptr) {
            which = joinMessages({which, '(' + printable(definition->name) + ')'}, " ");
        }
        if (node.role == FieldRole::Supplemental) {
            node.label = msg("Supplemental column {0}", which);
        } else {
            node.label = node.role == FieldRole::OldValue ? msg("Old column {0}", which) : msg("New column {0}", which);
        }
        if (namesRow) {
            node.label = msg("Row {0}: {1}", node.row + 1, node.label);
        }
        node.value = columnText(column.value, definition);
        m_builder.add(index, std::move(node), column.value);
    }

    const Record& m_record;
    const Dictionary& m_dictionary;
    FieldTreeBuilder m_builder;
    DecodeContext m_context;
    ByteBuffer m_masked;
    Piece m_piece;
    /// The table that the current pair of vectors changes, if the dictionary has it.
    const TableDefinition* m_table = nullptr;
};

} // namespace

FieldTree inspectRecord(const Record& record, const LogFile& log, const Dictionary& dictionary) {
    Inspector inspector(record, dictionary);
    std::vector<FieldNode> nodes = inspector.run();
    return {record.position(),           log.rba(record.position()), record.layout(),
            inspector.takeMaskedBytes(), std::move(nodes),           record.scn()};
}

Result<FieldTree> inspectRecord(const Catalogue& catalogue, RecordPosition position, const Dictionary& dictionary) {
    const LogFile& log = catalogue.log(position.log);
    StoredRecord stored;
    return RecordFetcher().fetch(log, position, stored).map([&] {
        return inspectRecord(stored.record, log, dictionary);
    });
}

} // namespace redoscope
