#include "core/redo/vectors/Opcodes.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

struct Name {
    Opcode opcode;
    std::string_view text;
};

// Code 0 names the layer. "(?)" marks a meaning that is guessed from Oracle's mnemonic.
// clang-format off
constexpr auto names = std::to_array<Name>({
    {{1, 0}, "transaction control block"}, {{1, 1}, "format control block"}, {{1, 2}, "change control block header"},
    {{1, 3}, "allocate control record"}, {{1, 4}, "replace control record"},
    {{1, 5}, "take back a control record replacement"},

    {{2, 0}, "transaction read"},

    {{3, 0}, "transaction update"},

    {{4, 0}, "transaction list of a block"}, {{4, 1}, "clean out block"}, {{4, 2}, "clean out block physically"},
    {{4, 3}, "change a transaction list entry"}, {{4, 4}, "change transaction list entries"}, {{4, 5}, "format block"},
    {{4, 6}, "clean out at commit"}, {{4, 7}, "clean out transaction list"}, {{4, 8}, "clean out at commit (variant)"},

    {{5, 0}, "undo"}, {{5, 1}, "undo record"}, {{5, 2}, "begin, or next undo block"}, {{5, 3}, "take back a begin"},
    {{5, 4}, "end of transaction"}, {{5, 5}, "format undo segment"}, {{5, 6}, "undo applied"}, {{5, 7}, "begin"},
    {{5, 8}, "mark transaction as dead"}, {{5, 9}, "take back an undo segment extension"},
    {{5, 10}, "header change after that"}, {{5, 11}, "undo applied, first of its block"},
    {{5, 12}, "set transaction state"}, {{5, 13}, "convert old undo segment"}, {{5, 14}, "set extent limits"},
    {{5, 15}, "convert transaction table"}, {{5, 16}, "allow unlimited extents"},
    {{5, 17}, "move extent in conversion"}, {{5, 18}, "set parent transaction"}, {{5, 19}, "session"},
    {{5, 20}, "session (short)"}, {{5, 21}, "downgrade undo segment"}, {{5, 22}, "physical undo change"},
    {{5, 23}, "switch off block recovery"}, {{5, 24}, "log undo again"}, {{5, 25}, "join subtransaction"},
    {{5, 26}, "undo stop mark"}, {{5, 27}, "format automatic undo segment"}, {{5, 28}, "mark for propagation"},
    {{5, 29}, "big undo"}, {{5, 30}, "set distributed transaction state"}, {{5, 31}, "flashback archive callback"},
    {{5, 32}, "set flashback archive"}, {{5, 33}, "change notification mark"},
    {{5, 34}, "set change notification flag"}, {{5, 35}, "collect for flashback archive"},

    {{6, 0}, "tablespace in the control file"}, {{6, 1}, "remove data file"}, {{6, 2}, "add data file"},
    {{6, 3}, "take offline"}, {{6, 4}, "bring online"}, {{6, 5}, "make writable"}, {{6, 6}, "make read-only"},
    {{6, 7}, "remove tablespace"}, {{6, 8}, "add tablespace"}, {{6, 9}, "take back point-in-time recovery"},
    {{6, 10}, "take back file conversion"}, {{6, 11}, "take back rename"},

    {{10, 0}, "index"}, {{10, 1}, "load index block"}, {{10, 2}, "insert index entry"}, {{10, 3}, "purge index entry"},
    {{10, 4}, "delete index entry"}, {{10, 5}, "restore index entry"}, {{10, 6}, "lock index block"},
    {{10, 7}, "unlock index block"}, {{10, 8}, "new leaf"}, {{10, 9}, "change leaf's transaction list"},
    {{10, 10}, "link next leaf"}, {{10, 11}, "link previous leaf"}, {{10, 12}, "reset root after split"},
    {{10, 13}, "empty a leaf"}, {{10, 14}, "restore index block image"}, {{10, 15}, "insert branch entry"},
    {{10, 16}, "purge branch entry"}, {{10, 17}, "new branch"}, {{10, 18}, "update index entry data"},
    {{10, 19}, "clear split mark"}, {{10, 20}, "set split mark"}, {{10, 21}, "index undo"},
    {{10, 22}, "index entry undo"}, {{10, 23}, "return block to tree"}, {{10, 24}, "shrink transaction list"},
    {{10, 25}, "format root"}, {{10, 26}, "take back root format"}, {{10, 27}, "repeat that undo"},
    {{10, 28}, "take back block migration"}, {{10, 29}, "migrate index block"}, {{10, 30}, "replace non-key columns"},
    {{10, 31}, "load root directly"}, {{10, 32}, "insert and restore entries"}, {{10, 33}, "change temporary index"},
    {{10, 34}, "remove block from tree"}, {{10, 35}, "update non-key columns"}, {{10, 36}, "index supplemental data"},
    {{10, 37}, "take back non-key update"}, {{10, 38}, "update non-key columns logically"},
    {{10, 39}, "update branch range"}, {{10, 40}, "update branch address"},

    {{11, 0}, "table row"}, {{11, 1}, "row undo"}, {{11, 2}, "insert row piece"}, {{11, 3}, "delete row piece"},
    {{11, 4}, "lock row"}, {{11, 5}, "update row piece"}, {{11, 6}, "overwrite row piece"},
    {{11, 7}, "add or drop a piece's first column"}, {{11, 8}, "change link to next piece"},
    {{11, 9}, "change row's cluster key"}, {{11, 10}, "link cluster keys"}, {{11, 11}, "insert rows"},
    {{11, 12}, "delete rows"}, {{11, 13}, "flip block flags"}, {{11, 14}, "drop column from piece"},
    {{11, 16}, "supplemental columns"}, {{11, 17}, "LOB marker"}, {{11, 18}, "LOB error marker"},
    {{11, 19}, "update rows"}, {{11, 20}, "shrink (?)"}, {{11, 21}, "update one of several rows"},
    {{11, 22}, "compress block"}, {{11, 24}, "row marker (?)"}, {{11, 25}, "change transaction list (?)"},
    {{11, 26}, "insert row piece, variant (?)"}, {{11, 27}, "delete row piece, variant (?)"},
    {{11, 28}, "compress block, variant (?)"},

    {{12, 0}, "cluster"},

    {{13, 0}, "segment space"}, {{13, 1}, "format segment header"}, {{13, 2}, "format free list"},
    {{13, 3}, "allow unlimited extents"}, {{13, 4}, "repair segment header"}, {{13, 5}, "format data block"},
    {{13, 6}, "link free list"}, {{13, 7}, "change free list"}, {{13, 8}, "undo free list change"},
    {{13, 9}, "undo free list link"}, {{13, 10}, "format bitmap segment header"}, {{13, 11}, "format segment bitmap"},
    {{13, 12}, "format bitmap index"}, {{13, 13}, "change segment bitmap"}, {{13, 14}, "undo segment bitmap change"},
    {{13, 15}, "change bitmap index"}, {{13, 16}, "undo bitmap index change"}, {{13, 17}, "format ASSM header"},
    {{13, 18}, "format ASSM level 1"}, {{13, 19}, "format ASSM level 2"}, {{13, 20}, "format ASSM level 3"},
    {{13, 21}, "format ASSM data block"}, {{13, 22}, "change ASSM level 1"}, {{13, 23}, "undo ASSM level 1"},
    {{13, 24}, "change ASSM level 2"}, {{13, 25}, "undo ASSM level 2"}, {{13, 26}, "change ASSM level 3"},
    {{13, 27}, "undo ASSM level 3"}, {{13, 28}, "change ASSM header"}, {{13, 29}, "undo ASSM header"},
    {{13, 30}, "format LOB bitmap"}, {{13, 31}, "shrink level 1"}, {{13, 32}, "shrink header"},
    {{13, 33}, "shrink extent map"}, {{13, 34}, "undo header shrink"}, {{13, 35}, "undo level 1 shrink"},
    {{13, 36}, "shrink level 2 (?)"}, {{13, 37}, "undo level 2 shrink (?)"}, {{13, 38}, "shrink level 3 (?)"},
    {{13, 39}, "undo level 3 shrink (?)"}, {{13, 40}, "undo extent map shrink"}, {{13, 41}, "format SecureFile extent"},
    {{13, 42}, "format SecureFile undo"}, {{13, 43}, "format SecureFile bucket"},
    {{13, 44}, "format SecureFile free space"}, {{13, 45}, "format SecureFile header"},
    {{13, 46}, "format SecureFile block"}, {{13, 47}, "change SecureFile extent"}, {{13, 48}, "undo SecureFile extent"},
    {{13, 49}, "change SecureFile bucket"}, {{13, 50}, "undo SecureFile bucket"},
    {{13, 51}, "change SecureFile free space"}, {{13, 52}, "undo SecureFile free space"},
    {{13, 53}, "change SecureFile undo"}, {{13, 54}, "take back SecureFile undo"},
    {{13, 55}, "change SecureFile header"}, {{13, 56}, "undo SecureFile header"}, {{13, 57}, "format space metadata"},
    {{13, 59}, "format space metadata"}, {{13, 60}, "change space metadata"}, {{13, 61}, "format space metadata"},
    {{13, 62}, "change space metadata"}, {{13, 63}, "format space metadata"}, {{13, 64}, "change space metadata"},

    {{14, 0}, "extent"}, {{14, 1}, "unlock segment header"}, {{14, 2}, "lock extent map"},
    {{14, 3}, "allow unlimited extents"}, {{14, 4}, "change extent map"}, {{14, 5}, "undo extent map change"},
    {{14, 6}, "format extent map"}, {{14, 7}, "convert extent map"}, {{14, 8}, "undo truncate"},
    {{14, 9}, "reformat undo control block"}, {{14, 10}, "repeat that undo"}, {{14, 11}, "clear header transactions"},
    {{14, 12}, "note extent commit time"},

    {{15, 0}, "saved undo"}, {{15, 1}, "format saved undo"}, {{15, 2}, "add saved undo"},
    {{15, 3}, "next saved undo block"}, {{15, 4}, "next saved undo record"}, {{15, 5}, "apply saved undo"},

    {{16, 0}, "row cache"},

    {{17, 0}, "recovery marker"}, {{17, 1}, "end of hot backup"}, {{17, 2}, "enable thread"},
    {{17, 3}, "crash recovery"}, {{17, 4}, "resize data file"}, {{17, 5}, "tablespace online"},
    {{17, 6}, "tablespace offline"}, {{17, 7}, "tablespace writable"}, {{17, 8}, "tablespace read-only"},
    {{17, 9}, "add data file"}, {{17, 10}, "drop tablespace"}, {{17, 11}, "tablespace point-in-time recovery"},
    {{17, 12}, "plug in file"}, {{17, 13}, "convert plugged file"}, {{17, 14}, "add data file"},
    {{17, 15}, "heartbeat"}, {{17, 16}, "rename tablespace"}, {{17, 17}, "enable thread"},
    {{17, 18}, "tablespace online"}, {{17, 19}, "tablespace offline"}, {{17, 20}, "tablespace writable"},
    {{17, 21}, "tablespace read-only"}, {{17, 22}, "plug in file"}, {{17, 23}, "add data file"},
    {{17, 24}, "convert plugged file"}, {{17, 25}, "tablespace point-in-time recovery"}, {{17, 26}, "drop data file"},
    {{17, 27}, "enable thread internally"}, {{17, 28}, "flush metadata for standby"}, {{17, 29}, "create database key"},
    {{17, 30}, "add data file"}, {{17, 31}, "plug in file"}, {{17, 32}, "update space header"},
    {{17, 33}, "new master key"},

    {{18, 0}, "block image"}, {{18, 1}, "block image for hot backup"}, {{18, 2}, "recovery test"},
    {{18, 3}, "reuse object or range"},

    {{19, 0}, "direct path"}, {{19, 1}, "loaded block"}, {{19, 2}, "blocks loaded NOLOGGING"},
    {{19, 3}, "loaded block, logged again"}, {{19, 4}, "NOLOGGING blocks, logged again"},

    {{20, 0}, "compatibility segment"}, {{20, 1}, "format compatibility segment"},
    {{20, 2}, "update compatibility segment"}, {{20, 3}, "set root block address"}, {{20, 4}, "set SQL tuning bit"},
    {{20, 5}, "invalidate statement"}, {{20, 6}, "invalidate cursors"},

    {{21, 0}, "BasicFile LOB"}, {{21, 1}, "write BasicFile block"},

    {{22, 0}, "file space"}, {{22, 1}, "format file space header"}, {{22, 2}, "change file space header"},
    {{22, 3}, "undo file space header"}, {{22, 4}, "format file bitmap"}, {{22, 5}, "change file bitmap"},
    {{22, 13}, "change file space"}, {{22, 14}, "undo file space"}, {{22, 15}, "format file space"},
    {{22, 16}, "change file space"},

    {{23, 0}, "block I/O"}, {{23, 1}, "blocks written"}, {{23, 2}, "blocks read"}, {{23, 3}, "blocks written directly"},

    {{24, 0}, "LogMiner marker"}, {{24, 1}, "DDL"}, {{24, 2}, "direct load marker (old)"}, {{24, 3}, "LOB information"},
    {{24, 4}, "transaction marker"}, {{24, 5}, "user information"}, {{24, 6}, "direct load marker"},
    {{24, 7}, "undo marker"}, {{24, 8}, "XML piece"}, {{24, 9}, "PL/SQL call"}, {{24, 10}, "uniform redo"},
    {{24, 11}, "commit marker"}, {{24, 12}, "supplemental logging marker"},

    {{25, 0}, "queue"}, {{25, 1}, "queue undo"}, {{25, 2}, "initialise queue"}, {{25, 3}, "enqueue"},
    {{25, 4}, "update queue"}, {{25, 5}, "delete from queue"}, {{25, 6}, "lock queue"}, {{25, 7}, "queue bounds"},

    {{26, 0}, "SecureFile LOB"}, {{26, 1}, "SecureFile undo"}, {{26, 2}, "change SecureFile block"},
    {{26, 3}, "format SecureFile block"}, {{26, 4}, "SecureFile written NOLOGGING (?)"},
    {{26, 5}, "load SecureFile through cache"}, {{26, 6}, "SecureFile block"}, {{26, 7}, "SecureFile filler"},

    {{27, 0}, "block change tracking"}, {{27, 1}, "switch tracking bitmap"},
});
// clang-format on

static_assert(std::ranges::is_sorted(names, {}, &Name::opcode));

const Name* findName(Opcode opcode) {
    const auto* found = std::ranges::lower_bound(names, opcode, {}, &Name::opcode);
    return found != names.end() && found->opcode == opcode ? found : nullptr;
}

struct Route {
    Opcode opcode;
    VectorKind kind;
};

/// Opcodes that are not listed go by their layer: see kindOfLayer().
// clang-format off
constexpr auto routes = std::to_array<Route>({
    {{5, 1}, VectorKind::UndoRecord}, {{5, 2}, VectorKind::UndoHeaderChange}, {{5, 4}, VectorKind::TransactionEnd},
    {{5, 6}, VectorKind::UndoApplied}, {{5, 11}, VectorKind::UndoApplied}, {{5, 19}, VectorKind::Session}, {{5, 20}, VectorKind::Session},

    {{11, 2}, VectorKind::Row}, {{11, 3}, VectorKind::Row}, {{11, 4}, VectorKind::Row}, {{11, 5}, VectorKind::Row}, {{11, 6}, VectorKind::Row}, {{11, 8}, VectorKind::Row},
    {{11, 11}, VectorKind::Row}, {{11, 12}, VectorKind::Row}, {{11, 16}, VectorKind::Row}, {{11, 19}, VectorKind::Row}, {{11, 17}, VectorKind::LobMarker},
    // Cluster key links, block flags, the space of a dropped column and block compression change no value.
    {{11, 10}, VectorKind::NoRowData}, {{11, 13}, VectorKind::NoRowData}, {{11, 14}, VectorKind::NoRowData}, {{11, 22}, VectorKind::NoRowData},

    {{19, 1}, VectorKind::LoadedBlock}, {{19, 2}, VectorKind::Unlogged}, {{19, 4}, VectorKind::Unlogged},
    {{24, 1}, VectorKind::Ddl}, {{24, 4}, VectorKind::TransactionMarker}, {{24, 6}, VectorKind::LoadMarker}, {{24, 8}, VectorKind::XmlPiece},
    {{26, 2}, VectorKind::LobBlock}, {{26, 6}, VectorKind::LobBlock}, {{26, 4}, VectorKind::Unlogged},
    {{26, 1}, VectorKind::NoRowData}, {{26, 3}, VectorKind::NoRowData}, {{26, 7}, VectorKind::NoRowData},
});
// clang-format on

constexpr VectorKind kindOfLayer(std::size_t layer) {
    if (layer == 10) {
        return VectorKind::Index;
    }
    return layer == 11 || layer == 19 || layer == 21 || layer == 26 ? VectorKind::Unknown : VectorKind::NoRowData;
}

constexpr std::size_t layers = names.back().opcode.layer + 1U;

/// Every vector is looked up, so this is a table.
constexpr auto kindsByOpcode = [] {
    std::array<std::array<VectorKind, 256>, layers> table{};
    for (auto& layer : table) {
        layer.fill(VectorKind::Unknown);
    }
    for (const Name& name : names) {
        if (name.opcode.code == 0) {
            table[name.opcode.layer].fill(kindOfLayer(name.opcode.layer));
        }
    }
    for (const Route& route : routes) {
        table[route.opcode.layer][route.opcode.code] = route.kind;
    }
    return table;
}();

} // namespace

VectorKind vectorKind(Opcode opcode) {
    return opcode.layer < layers ? kindsByOpcode[opcode.layer][opcode.code] : VectorKind::Unknown;
}

std::string_view opcodeName(Opcode opcode) {
    const Name* name = findName(opcode);
    name = name != nullptr ? name : findName({opcode.layer, 0});
    return name != nullptr ? name->text : "unknown layer";
}

} // namespace redoscope
