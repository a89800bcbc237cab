#include "core/model/changes/ChangeReader.h"

#include "core/model/index/ChangeSource.h"
#include "core/redo/vectors/DdlVector.h"
#include "core/redo/vectors/DirectLoadVectors.h"

#include <algorithm>

namespace redoscope {
namespace {

void overlay(RowImage& image, RowImage newer) {
    for (ColumnData& column : newer) {
        const auto place = std::ranges::lower_bound(image, column.number, {}, &ColumnData::number);
        if (place != image.end() && place->number == column.number) {
            *place = std::move(column);
        } else {
            image.insert(place, std::move(column));
        }
    }
}

} // namespace

const ColumnData* findColumn(const RowImage& image, ColumnNumber number) {
    const auto found = std::ranges::lower_bound(image, number, {}, &ColumnData::number);
    return found != image.end() && found->number == number ? &*found : nullptr;
}

Change changeWithoutValues(const Index& index, ChangeId id) {
    const ChangeEntry entry = index.changes()[id];
    const LogFile& log = index.catalogue().log(entry.position.log);
    return {
        .id = id, .entry = entry, .thread = log.header.thread, .rba = log.rba(entry.position), .fault = entry.fault};
}

Change ChangeReader::read(ChangeId id) {
    if (!m_index.has(Capability::Records)) {
        NamedChange named{changeWithoutValues(m_index, id)};
        m_index.source().read(named, m_dictionary);
        return std::move(named.raw);
    }
    Change change = changeWithoutValues(m_index, id);
    const ChangeEntry& entry = change.entry;
    try {
        if (entry.isRollback() && entry.partner != ChangeId::None) {
            readCompensation(change);
        } else if (entry.flags.has(ChangeFlag::Loaded)) {
            readLoadedRow(change);
        } else if (isRowOperation(entry.operation) || entry.operation == Operation::Lock) {
            readRow(change);
        } else if (entry.operation == Operation::Ddl) {
            readDdl(change);
        } else if (entry.operation != Operation::Unsupported) {
            readLobWork(change);
        }
    } catch (const ReadError& error) {
        change.readError = error.problem;
        m_assembler = {};
    } catch (const DecodeError& error) {
        change.fault = error.cause();
        m_assembler = {};
    }
    return change;
}

void ChangeReader::recycle(NamedChange&& change) {
    m_assembler.recycle(change.raw);
    m_spareColumns = std::move(change).columns;
    m_spareColumns.clear();
}

const Record* ChangeReader::record(RecordPosition position) {
    try {
        return &m_pieces.readRecord(position);
    } catch (const ReadError&) {
        return nullptr;
    }
}

void ChangeReader::readCompensation(Change& change) {
    // It plays back the undo of its partner, but not always with a data vector, and never with the old values.
    Change undone = read(change.entry.partner);
    change.rowId = undone.rowId;
    change.before = std::move(undone.after);
    change.after = std::move(undone.before);
    change.supplemental = std::move(undone.supplemental);
    change.compressed = undone.compressed;
    change.storedColumns = undone.storedColumns;
    change.lobWork = undone.lobWork;
    change.fault = undone.fault;
    change.readError = std::move(undone.readError);
}

const Piece& ChangeReader::readPiece(std::span<const ChangePart> parts) {
    const Piece* piece = m_pieces.readPiece(parts);
    if (piece == nullptr) {
        throw DecodeError(NotDecoded::Inconsistent, msg("Row vector"));
    }
    return *piece;
}

void ChangeReader::readRow(Change& change) {
    const ChangeEntry& entry = change.entry;
    if (!m_index.changes().onlyRecord(change.id)) {
        readPieces(change);
        return;
    }
    const ChangePart part{.position = entry.position, .vectors = entry.vectors};
    const Piece& piece = readPiece({&part, 1});
    const auto isClustered = [&](const RowOperation& side) {
        return entry.row < side.pieces.size() && side.pieces[entry.row].flags.has(RowFlag::Clustered);
    };
    const auto keyColumns = isClustered(piece.undo) || isClustered(piece.redo)
                                ? clusterKeyColumns(tableOf(entry, m_dictionary), piece.subject.dataObject)
                                : std::nullopt;
    m_assembler.assemble(piece, entry.row, keyColumns, change);
}

void ChangeReader::readPieces(Change& change) {
    const std::vector<ChangePart> parts = m_index.changes().parts(change.id);
    const TableDefinition* table = tableOf(change.entry, m_dictionary);
    auto first = parts.begin();
    for (auto part = first; part != parts.end(); ++part) {
        if (part->kind != ChangePart::Kind::Piece) {
            continue;
        }
        const Piece& piece = readPiece({first, part + 1});
        m_assembler.add(piece, change.entry.row, clusterKeyColumns(table, piece.subject.dataObject));
        first = part + 1;
    }
    m_assembler.finish(change);

    for (const ChangePart& part : parts) {
        if (part.kind == ChangePart::Kind::Amendment) {
            Change amendment = read(part.amendment);
            overlay(change.after, std::move(amendment.after));
            change.storedColumns = std::max(change.storedColumns, amendment.storedColumns);
            change.fault = change.fault == NotDecoded::No ? amendment.fault : change.fault;
            change.readError = change.readError ? change.readError : amendment.readError;
        }
    }
}

void ChangeReader::readLoadedRow(Change& change) {
    if (!m_loaded) {
        m_loaded = std::make_unique<LoadedRows>(m_index.catalogue());
    }
    const std::pair source(change.entry.position, change.entry.vectors.data);
    if (m_loaded->source != source) {
        m_loaded->source.reset();
        const Vector& vector = m_loaded->reader.readVector(source.first, source.second);
        m_loaded->rows.subject.dataObject =
            decodeLoadedBlock(m_loaded->reader.context(source.first), vector, m_loaded->rows.redo).dataObject;
        m_loaded->source = source;
    }
    m_assembler.assemble(m_loaded->rows, change.entry.row, std::nullopt, change);
}

void ChangeReader::readDdl(Change& change) {
    for (const ChangePart& part : m_index.changes().parts(change.id)) {
        const DdlVector ddl =
            decodeDdl(m_pieces.context(part.position), m_pieces.readVector(part.position, part.vectors.data));
        change.ddl.text += ddl.text;
        change.ddl.owner += ddl.owner;
        change.ddl.objectName += ddl.objectName;
    }
}

void ChangeReader::readLobWork(Change& change) {
    for (const ChangePart& part : m_index.changes().parts(change.id)) {
        const LobMarker marker =
            decodeLobMarker(m_pieces.context(part.position), m_pieces.readVector(part.position, part.vectors.data));
        if (marker.type == LobMarker::Type::Row) {
            change.rowId = marker.rowId;
            continue;
        }
        // The amount may have come only with the closing marker, so take the edit from the history.
        const LobHistory& history = m_index.lobs();
        const auto events = history.events(change.entry.container, marker.lob, history.momentOf(change.id));
        const LobEdit* edit = events.empty() ? nullptr : std::get_if<LobEdit>(&events.back().what);
        change.lobWork = {marker.column, marker.lob,
                          edit != nullptr ? *edit : LobEdit{marker.action, marker.offset, marker.amount}};
    }
}

} // namespace redoscope
