#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/changes/LobReader.h"
#include "core/model/changes/NamedChange.h"
#include "core/model/changes/RowAssembler.h"

namespace redoscope {

/// What the index alone tells of a change.
Change changeWithoutValues(const Index& index, ChangeId id);

/// Reads the values of changes back from the logs. It does not throw: what goes wrong is in the result. One reader
/// serves one thread; index and dictionary have to outlive it.
class ChangeReader {
public:
    ChangeReader(const Index& index, const Dictionary& dictionary)
        : m_index(index), m_dictionary(dictionary), m_pieces(index.catalogue()), m_lobs(index) {}

    Change read(ChangeId id);
    /// For loops over many changes: takes one that is no longer needed, and uses its memory for later ones.
    void recycle(NamedChange&& change);
    /// Gives an empty list, which may have memory from recycle().
    std::vector<NamedColumn> takeColumnList() { return std::move(m_spareColumns); }
    /// Null if the record cannot be read. It is valid until the next call.
    const Record* record(RecordPosition position);

    const Index& index() const { return m_index; }
    const Dictionary& dictionary() const { return m_dictionary; }
    LobReader& lobs() { return m_lobs; }

private:
    void readCompensation(Change& change);
    void readRow(Change& change);
    void readPieces(Change& change);
    const Piece& readPiece(std::span<const ChangePart> parts);
    void readLoadedRow(Change& change);
    void readDdl(Change& change);
    void readLobWork(Change& change);

    const Index& m_index;
    const Dictionary& m_dictionary;
    PieceReader m_pieces;
    RowAssembler m_assembler;
    LobReader m_lobs;
    std::vector<NamedColumn> m_spareColumns;

    /// The loaded block read last, since each of its rows is a change. It has a reader of its own to keep its bytes.
    struct LoadedRows {
        explicit LoadedRows(const Catalogue& catalogue) : reader(catalogue) {}

        PieceReader reader;
        std::optional<std::pair<RecordPosition, VectorIndex>> source;
        Piece rows;
    };
    std::unique_ptr<LoadedRows> m_loaded;
};

} // namespace redoscope
