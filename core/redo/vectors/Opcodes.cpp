#include "core/redo/vectors/Opcodes.h"

#include "core/redo/vectors/DdlVector.h"
#include "core/redo/vectors/DirectLoadVectors.h"
#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/LobVectors.h"
#include "core/redo/vectors/RowVectors.h"
#include "core/redo/vectors/SessionVectors.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

// A decoder that only the field tree needs can stand here.

/// 24.4 repeats for LogMiner what layer 5 says.
void describeTransactionMarker(const DecodeContext& context, const Vector& vector) {
    constexpr std::uint16_t endOfTransaction = 14;
    const Structure header = structureIn(context, vector.fields, 1, msg("Marker header"));
    header.show(4, As::Xid, msg("Transaction (xid)"));
    if (header.u16(14, msg("Subtype")) == endOfTransaction) {
        structureIn(context, vector.fields, 2, msg("Outcome")).show(0, As::U8, msg("1 commit, 2 rollback"));
        structureIn(context, vector.fields, 4, msg("Start")).show(0, As::Scn, msg("Start SCN"));
    }
}

template <auto Decode>
void describeWith(const DecodeContext& context, const Vector& vector) {
    Decode(context, vector);
}

template <auto Decode>
std::optional<Xid> xidFrom(const DecodeContext& context, const Vector& vector) {
    return Decode(context, vector).xid;
}

std::optional<Xid> xidOfBegin(const DecodeContext& context, const Vector& vector) {
    const auto begin = decodeUndoHeaderChange(context, vector);
    return begin ? std::optional(begin->xid) : std::nullopt;
}

std::optional<Xid> xidOfLoadedBlock(const DecodeContext& context, const Vector& vector) {
    RowOperation rows;
    return isLobPage(vector) ? std::nullopt : decodeLoadedBlock(context, vector, rows).xid;
}

// clang-format off
namespace kinds {
using enum VectorKind;
using enum InBugReports;

constexpr VectorTraits noRowData{.kind = NoRowData};
constexpr VectorTraits unknown{.kind = Unknown, .fault = NotDecoded::UnknownOpcode};
constexpr VectorTraits unknownWithUndo{.kind = Unknown, .needsUndo = true, .fault = NotDecoded::UnknownOpcode};
constexpr VectorTraits unlogged{.kind = Unlogged, .fault = NotDecoded::Unlogged};
constexpr VectorTraits undoRecord{.kind = UndoRecord, .inBugReports = ByKind};
constexpr VectorTraits undoApplied{.kind = UndoApplied, .inBugReports = ByKind};
constexpr VectorTraits undoHeaderChange{.kind = UndoHeaderChange, .describe = describeWith<decodeUndoHeaderChange>,
    .transaction = xidOfBegin, .inBugReports = ByAllowList};
constexpr VectorTraits transactionEnd{.kind = TransactionEnd, .describe = describeWith<decodeTransactionEnd>,
    .transaction = xidFrom<decodeTransactionEnd>, .inBugReports = ByAllowList};
constexpr VectorTraits transactionMarker{.kind = Marker, .describe = describeTransactionMarker,
    .inBugReports = ByAllowList};
constexpr VectorTraits session{.kind = Session, .describe = describeWith<decodeSession>, .inBugReports = ByKind};
constexpr VectorTraits row{.kind = Row, .needsUndo = true, .inBugReports = ByKind};
constexpr VectorTraits columnDrop{.kind = NoRowData,
    .describe = [](const DecodeContext& context, const Vector& vector) { decodeColumnDrop(context, vector.fields); }};
constexpr VectorTraits index{.kind = Index, .needsUndo = true, .describe = describeIndexRedo,
    .inBugReports = ByAllowList};
constexpr VectorTraits loadedBlock{.kind = LoadedBlock, .transaction = xidOfLoadedBlock, .inBugReports = ByKind};
constexpr VectorTraits loadMarker{.kind = Marker, .describe = describeWith<decodeLoadMarker>,
    .transaction = xidFrom<decodeLoadMarker>, .inBugReports = ByAllowList};
constexpr VectorTraits ddl{.kind = Ddl, .transaction = xidFrom<decodeDdl>, .inBugReports = ByKind};
constexpr VectorTraits xmlPiece{.kind = XmlPiece, .describe = describeWith<decodeXmlPiece>,
    .fault = NotDecoded::XmlDocument, .inBugReports = ByAllowList};
constexpr VectorTraits lobMarker{.kind = LobMarker, .describe = describeWith<decodeLobMarker>,
    .transaction = xidFrom<decodeLobMarker>, .inBugReports = ByKind};
constexpr VectorTraits lobBlockChange{.kind = LobBlock, .needsUndo = true, .describe = describeWith<decodeLobBlock>,
    .transaction = xidFrom<decodeLobBlock>, .inBugReports = ByKind};
constexpr VectorTraits lobBlockImage{.kind = LobBlock, .describe = describeWith<decodeLobBlock>,
    .transaction = xidFrom<decodeLobBlock>, .inBugReports = ByKind};
} // namespace kinds

struct OpcodeRow {
    Opcode opcode;
    MessageId name;
    /// If absent, those of its layer.
    std::optional<VectorTraits> traits;
};

// Code 0 is the row of a layer, and stands for all its opcodes that have none. "(?)" marks a meaning that is guessed
// from Oracle's mnemonic.
constexpr auto opcodeRows = std::to_array<OpcodeRow>({
    {{0, 0}, msg("unknown layer"), kinds::unknown},

    {{1, 0}, msg("transaction control block"), kinds::noRowData}, {{1, 1}, msg("format control block")},
    {{1, 2}, msg("change control block header")}, {{1, 3}, msg("allocate control record")},
    {{1, 4}, msg("replace control record")}, {{1, 5}, msg("take back a control record replacement")},

    {{2, 0}, msg("transaction read"), kinds::noRowData},

    {{3, 0}, msg("transaction update"), kinds::noRowData},

    {{4, 0}, msg("transaction list of a block"), kinds::noRowData}, {{4, 1}, msg("clean out block")},
    {{4, 2}, msg("clean out block physically")}, {{4, 3}, msg("change a transaction list entry")},
    {{4, 4}, msg("change transaction list entries")}, {{4, 5}, msg("format block")},
    {{4, 6}, msg("clean out at commit")}, {{4, 7}, msg("clean out transaction list")},
    {{4, 8}, msg("clean out at commit (variant)")},

    {{5, 0}, msg("undo"), kinds::noRowData}, {{5, 1}, msg("undo record"), kinds::undoRecord},
    {{5, 2}, msg("begin, or next undo block"), kinds::undoHeaderChange}, {{5, 3}, msg("take back a begin")},
    {{5, 4}, msg("end of transaction"), kinds::transactionEnd}, {{5, 5}, msg("format undo segment")},
    {{5, 6}, msg("undo applied"), kinds::undoApplied}, {{5, 7}, msg("begin")},
    {{5, 8}, msg("mark transaction as dead")}, {{5, 9}, msg("take back an undo segment extension")},
    {{5, 10}, msg("header change after that")}, {{5, 11}, msg("undo applied, first of its block"), kinds::undoApplied},
    {{5, 12}, msg("set transaction state")}, {{5, 13}, msg("convert old undo segment")},
    {{5, 14}, msg("set extent limits")}, {{5, 15}, msg("convert transaction table")},
    {{5, 16}, msg("allow unlimited extents")}, {{5, 17}, msg("move extent in conversion")},
    {{5, 18}, msg("set parent transaction")}, {{5, 19}, msg("session"), kinds::session},
    {{5, 20}, msg("session (short)"), kinds::session}, {{5, 21}, msg("downgrade undo segment")},
    {{5, 22}, msg("physical undo change")}, {{5, 23}, msg("switch off block recovery")},
    {{5, 24}, msg("log undo again")}, {{5, 25}, msg("join subtransaction")}, {{5, 26}, msg("undo stop mark")},
    {{5, 27}, msg("format automatic undo segment")}, {{5, 28}, msg("mark for propagation")}, {{5, 29}, msg("big undo")},
    {{5, 30}, msg("set distributed transaction state")}, {{5, 31}, msg("flashback archive callback")},
    {{5, 32}, msg("set flashback archive")}, {{5, 33}, msg("change notification mark")},
    {{5, 34}, msg("set change notification flag")}, {{5, 35}, msg("collect for flashback archive")},

    {{6, 0}, msg("tablespace in the control file"), kinds::noRowData}, {{6, 1}, msg("remove data file")},
    {{6, 2}, msg("add data file")}, {{6, 3}, msg("take offline")}, {{6, 4}, msg("bring online")},
    {{6, 5}, msg("make writable")}, {{6, 6}, msg("make read-only")}, {{6, 7}, msg("remove tablespace")},
    {{6, 8}, msg("add tablespace")}, {{6, 9}, msg("take back point-in-time recovery")},
    {{6, 10}, msg("take back file conversion")}, {{6, 11}, msg("take back rename")},

    {{10, 0}, msg("index"), kinds::index}, {{10, 1}, msg("load index block")}, {{10, 2}, msg("insert index entry")},
    {{10, 3}, msg("purge index entry")}, {{10, 4}, msg("delete index entry")}, {{10, 5}, msg("restore index entry")},
    {{10, 6}, msg("lock index block")}, {{10, 7}, msg("unlock index block")}, {{10, 8}, msg("new leaf")},
    {{10, 9}, msg("change leaf's transaction list")}, {{10, 10}, msg("link next leaf")},
    {{10, 11}, msg("link previous leaf")}, {{10, 12}, msg("reset root after split")}, {{10, 13}, msg("empty a leaf")},
    {{10, 14}, msg("restore index block image")}, {{10, 15}, msg("insert branch entry")},
    {{10, 16}, msg("purge branch entry")}, {{10, 17}, msg("new branch")}, {{10, 18}, msg("update index entry data")},
    {{10, 19}, msg("clear split mark")}, {{10, 20}, msg("set split mark")}, {{10, 21}, msg("index undo")},
    {{10, 22}, msg("index entry undo")}, {{10, 23}, msg("return block to tree")},
    {{10, 24}, msg("shrink transaction list")}, {{10, 25}, msg("format root")},
    {{10, 26}, msg("take back root format")}, {{10, 27}, msg("repeat that undo")},
    {{10, 28}, msg("take back block migration")}, {{10, 29}, msg("migrate index block")},
    {{10, 30}, msg("replace non-key columns")}, {{10, 31}, msg("load root directly")},
    {{10, 32}, msg("insert and restore entries")}, {{10, 33}, msg("change temporary index")},
    {{10, 34}, msg("remove block from tree")}, {{10, 35}, msg("update non-key columns")},
    {{10, 36}, msg("index supplemental data")}, {{10, 37}, msg("take back non-key update")},
    {{10, 38}, msg("update non-key columns logically")}, {{10, 39}, msg("update branch range")},
    {{10, 40}, msg("update branch address")},

    // Cluster key links, block flags, the space of a dropped column and block compression change no value.
    {{11, 0}, msg("table row"), kinds::unknownWithUndo}, {{11, 1}, msg("row undo")},
    {{11, 2}, msg("insert row piece"), kinds::row}, {{11, 3}, msg("delete row piece"), kinds::row},
    {{11, 4}, msg("lock row"), kinds::row}, {{11, 5}, msg("update row piece"), kinds::row},
    {{11, 6}, msg("overwrite row piece"), kinds::row}, {{11, 7}, msg("add or drop a piece's first column")},
    {{11, 8}, msg("change link to next piece"), kinds::row}, {{11, 9}, msg("change row's cluster key")},
    {{11, 10}, msg("link cluster keys"), kinds::noRowData}, {{11, 11}, msg("insert rows"), kinds::row},
    {{11, 12}, msg("delete rows"), kinds::row}, {{11, 13}, msg("flip block flags"), kinds::noRowData},
    {{11, 14}, msg("drop column from piece"), kinds::columnDrop}, {{11, 16}, msg("supplemental columns"), kinds::row},
    {{11, 17}, msg("LOB marker"), kinds::lobMarker}, {{11, 18}, msg("LOB error marker")},
    {{11, 19}, msg("update rows"), kinds::row}, {{11, 20}, msg("shrink (?)")},
    {{11, 21}, msg("update one of several rows")}, {{11, 22}, msg("compress block"), kinds::noRowData},
    {{11, 24}, msg("row marker (?)")}, {{11, 25}, msg("change transaction list (?)")},
    {{11, 26}, msg("insert row piece, variant (?)")}, {{11, 27}, msg("delete row piece, variant (?)")},
    {{11, 28}, msg("compress block, variant (?)")},

    {{12, 0}, msg("cluster"), kinds::noRowData},

    {{13, 0}, msg("segment space"), kinds::noRowData}, {{13, 1}, msg("format segment header")},
    {{13, 2}, msg("format free list")}, {{13, 3}, msg("allow unlimited extents")},
    {{13, 4}, msg("repair segment header")}, {{13, 5}, msg("format data block")}, {{13, 6}, msg("link free list")},
    {{13, 7}, msg("change free list")}, {{13, 8}, msg("undo free list change")}, {{13, 9}, msg("undo free list link")},
    {{13, 10}, msg("format bitmap segment header")}, {{13, 11}, msg("format segment bitmap")},
    {{13, 12}, msg("format bitmap index")}, {{13, 13}, msg("change segment bitmap")},
    {{13, 14}, msg("undo segment bitmap change")}, {{13, 15}, msg("change bitmap index")},
    {{13, 16}, msg("undo bitmap index change")}, {{13, 17}, msg("format ASSM header")},
    {{13, 18}, msg("format ASSM level 1")}, {{13, 19}, msg("format ASSM level 2")},
    {{13, 20}, msg("format ASSM level 3")}, {{13, 21}, msg("format ASSM data block")},
    {{13, 22}, msg("change ASSM level 1")}, {{13, 23}, msg("undo ASSM level 1")},
    {{13, 24}, msg("change ASSM level 2")}, {{13, 25}, msg("undo ASSM level 2")},
    {{13, 26}, msg("change ASSM level 3")}, {{13, 27}, msg("undo ASSM level 3")}, {{13, 28}, msg("change ASSM header")},
    {{13, 29}, msg("undo ASSM header")}, {{13, 30}, msg("format LOB bitmap")}, {{13, 31}, msg("shrink level 1")},
    {{13, 32}, msg("shrink header")}, {{13, 33}, msg("shrink extent map")}, {{13, 34}, msg("undo header shrink")},
    {{13, 35}, msg("undo level 1 shrink")}, {{13, 36}, msg("shrink level 2 (?)")},
    {{13, 37}, msg("undo level 2 shrink (?)")}, {{13, 38}, msg("shrink level 3 (?)")},
    {{13, 39}, msg("undo level 3 shrink (?)")}, {{13, 40}, msg("undo extent map shrink")},
    {{13, 41}, msg("format SecureFile extent")}, {{13, 42}, msg("format SecureFile undo")},
    {{13, 43}, msg("format SecureFile bucket")}, {{13, 44}, msg("format SecureFile free space")},
    {{13, 45}, msg("format SecureFile header")}, {{13, 46}, msg("format SecureFile block")},
    {{13, 47}, msg("change SecureFile extent")}, {{13, 48}, msg("undo SecureFile extent")},
    {{13, 49}, msg("change SecureFile bucket")}, {{13, 50}, msg("undo SecureFile bucket")},
    {{13, 51}, msg("change SecureFile free space")}, {{13, 52}, msg("undo SecureFile free space")},
    {{13, 53}, msg("change SecureFile undo")}, {{13, 54}, msg("take back SecureFile undo")},
    {{13, 55}, msg("change SecureFile header")}, {{13, 56}, msg("undo SecureFile header")},
    {{13, 57}, msg("format space metadata")}, {{13, 59}, msg("format space metadata")},
    {{13, 60}, msg("change space metadata")}, {{13, 61}, msg("format space metadata")},
    {{13, 62}, msg("change space metadata")}, {{13, 63}, msg("format space metadata")},
    {{13, 64}, msg("change space metadata")},

    {{14, 0}, msg("extent"), kinds::noRowData}, {{14, 1}, msg("unlock segment header")},
    {{14, 2}, msg("lock extent map")}, {{14, 3}, msg("allow unlimited extents")}, {{14, 4}, msg("change extent map")},
    {{14, 5}, msg("undo extent map change")}, {{14, 6}, msg("format extent map")}, {{14, 7}, msg("convert extent map")},
    {{14, 8}, msg("undo truncate")}, {{14, 9}, msg("reformat undo control block")}, {{14, 10}, msg("repeat that undo")},
    {{14, 11}, msg("clear header transactions")}, {{14, 12}, msg("note extent commit time")},

    {{15, 0}, msg("saved undo"), kinds::noRowData}, {{15, 1}, msg("format saved undo")},
    {{15, 2}, msg("add saved undo")}, {{15, 3}, msg("next saved undo block")}, {{15, 4}, msg("next saved undo record")},
    {{15, 5}, msg("apply saved undo")},

    {{16, 0}, msg("row cache"), kinds::noRowData},

    {{17, 0}, msg("recovery marker"), kinds::noRowData}, {{17, 1}, msg("end of hot backup")},
    {{17, 2}, msg("enable thread")}, {{17, 3}, msg("crash recovery")}, {{17, 4}, msg("resize data file")},
    {{17, 5}, msg("tablespace online")}, {{17, 6}, msg("tablespace offline")}, {{17, 7}, msg("tablespace writable")},
    {{17, 8}, msg("tablespace read-only")}, {{17, 9}, msg("add data file")}, {{17, 10}, msg("drop tablespace")},
    {{17, 11}, msg("tablespace point-in-time recovery")}, {{17, 12}, msg("plug in file")},
    {{17, 13}, msg("convert plugged file")}, {{17, 14}, msg("add data file")}, {{17, 15}, msg("heartbeat")},
    {{17, 16}, msg("rename tablespace")}, {{17, 17}, msg("enable thread")}, {{17, 18}, msg("tablespace online")},
    {{17, 19}, msg("tablespace offline")}, {{17, 20}, msg("tablespace writable")},
    {{17, 21}, msg("tablespace read-only")}, {{17, 22}, msg("plug in file")}, {{17, 23}, msg("add data file")},
    {{17, 24}, msg("convert plugged file")}, {{17, 25}, msg("tablespace point-in-time recovery")},
    {{17, 26}, msg("drop data file")}, {{17, 27}, msg("enable thread internally")},
    {{17, 28}, msg("flush metadata for standby")}, {{17, 29}, msg("create database key")},
    {{17, 30}, msg("add data file")}, {{17, 31}, msg("plug in file")}, {{17, 32}, msg("update space header")},
    {{17, 33}, msg("new master key")},

    {{18, 0}, msg("block image"), kinds::noRowData}, {{18, 1}, msg("block image for hot backup")},
    {{18, 2}, msg("recovery test")}, {{18, 3}, msg("reuse object or range")},

    {{19, 0}, msg("direct path"), kinds::unknown}, {{19, 1}, msg("loaded block"), kinds::loadedBlock},
    {{19, 2}, msg("blocks loaded NOLOGGING"), kinds::unlogged}, {{19, 3}, msg("loaded block, logged again")},
    {{19, 4}, msg("NOLOGGING blocks, logged again"), kinds::unlogged},

    {{20, 0}, msg("compatibility segment"), kinds::noRowData}, {{20, 1}, msg("format compatibility segment")},
    {{20, 2}, msg("update compatibility segment")}, {{20, 3}, msg("set root block address")},
    {{20, 4}, msg("set SQL tuning bit")}, {{20, 5}, msg("invalidate statement")}, {{20, 6}, msg("invalidate cursors")},

    {{21, 0}, msg("BasicFile LOB"), kinds::unknown}, {{21, 1}, msg("write BasicFile block"), kinds::unknownWithUndo},

    {{22, 0}, msg("file space"), kinds::noRowData}, {{22, 1}, msg("format file space header")},
    {{22, 2}, msg("change file space header")}, {{22, 3}, msg("undo file space header")},
    {{22, 4}, msg("format file bitmap")}, {{22, 5}, msg("change file bitmap")}, {{22, 13}, msg("change file space")},
    {{22, 14}, msg("undo file space")}, {{22, 15}, msg("format file space")}, {{22, 16}, msg("change file space")},

    {{23, 0}, msg("block I/O"), kinds::noRowData}, {{23, 1}, msg("blocks written")}, {{23, 2}, msg("blocks read")},
    {{23, 3}, msg("blocks written directly")},

    {{24, 0}, msg("LogMiner marker"), kinds::noRowData}, {{24, 1}, msg("DDL"), kinds::ddl},
    {{24, 2}, msg("direct load marker (old)")}, {{24, 3}, msg("LOB information")},
    {{24, 4}, msg("transaction marker"), kinds::transactionMarker}, {{24, 5}, msg("user information")},
    {{24, 6}, msg("direct load marker"), kinds::loadMarker}, {{24, 7}, msg("undo marker")},
    {{24, 8}, msg("XML piece"), kinds::xmlPiece}, {{24, 9}, msg("PL/SQL call")}, {{24, 10}, msg("uniform redo")},
    {{24, 11}, msg("commit marker")}, {{24, 12}, msg("supplemental logging marker")},

    {{25, 0}, msg("queue"), kinds::noRowData}, {{25, 1}, msg("queue undo")}, {{25, 2}, msg("initialise queue")},
    {{25, 3}, msg("enqueue")}, {{25, 4}, msg("update queue")}, {{25, 5}, msg("delete from queue")},
    {{25, 6}, msg("lock queue")}, {{25, 7}, msg("queue bounds")},

    {{26, 0}, msg("SecureFile LOB"), kinds::unknown}, {{26, 1}, msg("SecureFile undo"), kinds::noRowData},
    {{26, 2}, msg("change SecureFile block"), kinds::lobBlockChange},
    {{26, 3}, msg("format SecureFile block"), kinds::noRowData},
    {{26, 4}, msg("SecureFile written NOLOGGING (?)"), kinds::unlogged},
    {{26, 5}, msg("load SecureFile through cache")}, {{26, 6}, msg("SecureFile block"), kinds::lobBlockImage},
    {{26, 7}, msg("SecureFile filler"), kinds::noRowData},

    {{27, 0}, msg("block change tracking"), kinds::noRowData}, {{27, 1}, msg("switch tracking bitmap")},
});
// clang-format on

static_assert(std::ranges::adjacent_find(opcodeRows, std::ranges::greater_equal(), &OpcodeRow::opcode) ==
                  opcodeRows.end(),
              "the opcodes have to ascend");

/// It has copies of the two traits that the indexer asks of every vector.
struct OpcodeSlot {
    VectorKind kind = VectorKind::Unknown;
    bool needsUndo = false;
    std::uint16_t row = 0;
};

constexpr auto opcodeSlots = [] {
    std::array<std::array<OpcodeSlot, 256>, opcodeRows.back().opcode.layer + 1U> table{};
    for (std::size_t place = 0; place < opcodeRows.size(); ++place) {
        const auto& [opcode, name, traits] = opcodeRows[place];
        OpcodeSlot& slot = table[opcode.layer][opcode.code];
        slot = traits ? OpcodeSlot{traits->kind, traits->needsUndo} : slot;
        slot.row = static_cast<std::uint16_t>(place);
        if (opcode.code == 0) {
            table[opcode.layer].fill(slot);
        }
    }
    return table;
}();

const OpcodeSlot& slotOf(Opcode opcode) {
    return opcodeSlots[opcode.layer < opcodeSlots.size() ? opcode.layer : 0][opcode.code];
}

} // namespace

VectorKind vectorKind(Opcode opcode) {
    return slotOf(opcode).kind;
}

bool needsUndo(Opcode opcode) {
    return slotOf(opcode).needsUndo;
}

const VectorTraits& vectorTraits(Opcode opcode) {
    const auto& own = opcodeRows[slotOf(opcode).row].traits;
    const auto& traits = own ? own : opcodeRows[slotOf({opcode.layer, 0}).row].traits;
    return traits ? *traits : kinds::unknown;
}

MessageId opcodeName(Opcode opcode) {
    return opcodeRows[slotOf(opcode).row].name;
}

} // namespace redoscope
