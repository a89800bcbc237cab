#include "core/output/bugreport/AllowList.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

struct AllowedItems {
    std::string_view structure;
    /// The labels of its items, separated by bars.
    std::string_view items;
};

// Left out on purpose: user, session and audit ids; and items that Oracle may leave unset, since those hold whatever
// was in its memory.
constexpr auto allowList = std::to_array<AllowedItems>({
    {"Undo block header", "Record size|Free space|Flags|Transaction|Block sequence|Record number"},
    {"Undo subject", "Object|Data object|Tablespace|Previous undo block|Undo opcode|Transaction slot|"
                     "Previous record in block|Flags"},
    {"Undo segment header", "Transaction slot|Transaction sequence|Undo record|Flags|Record size"},
    {"Transaction end", "Transaction slot|Transaction sequence|State|Flags"},
    {"", "Time in UTC"}, // A whole field has no structure.
    {"Marker header", "Transaction|Subtype"},
    {"Outcome", "1 commit, 2 rollback"},
    {"Block's transaction slot", "Form|Flags|Transaction|Earlier transaction|Undo record"},

    {"Row header", "Block|Segment header|Operation|Type|Transaction slot in block|Row flags|Lock|Columns|"
                   "Columns changed|Change in size|Stored size|Slot|Table in cluster|Head piece|Next piece|Rows"},
    {"First column", "Position"},
    {"Supplemental header", "Statement|Flags|Supplemental columns|Object version|First column in undo|"
                            "First column in redo|Head piece"},

    {"Index undo header", "Undo action|Transaction slot in block|Flags|Segment header|Leaf block"},
    {"Index entry header", "Transaction slot in block|Flags|Entry size"},
    {"Non-key part", "Row flags|Columns"},

    {"Direct load", "Object|Object version|Transaction"},
    {"Block header", "Kind|Data object|Transaction slots|Flags|Transaction"},
    {"Data header", "Flags|Tables|Rows|Start of free space|End of free space"},

    {"DDL header", "Format version|Transaction|Command|Kind|Part|Parts"},
    {"Object", "Object id"},
    {"Transaction", "Transaction"},

    {"Marker type", "1 begin, 3 end, 4 row"},
    {"LOB marker", "Operation|Transaction|LOB id|Column|Offset|Page size|Amount|Object"},
    {"LOB page header", "Data object|LOB id|Page number"},
    {"LOB block header", "Operation|Block type|Block|Capacity"},
    {"LOB", "LOB id"},
    {"Data block", "LOB id|Flags|Bytes used"},
    {"Zeros", "Offset|Length"},
    {"Data", "Offset|Length"},
    {"Extent list", "Extents|Blocks|First block"},
    {"More extents", "First extent|Extents|Blocks|First block"},
    {"Table and column", "Transaction|Object|Column"},
    {"Direct write", "Block size|Transaction|Data object"},
    {"Header block", "LOB id|Flags|Further header block"},
});

constexpr auto overwrittenFields = std::to_array<std::pair<ByteContent, std::string_view>>({
    {ByteContent::Login, "User|Current user|Login user|Client info|OS user|Machine|Terminal|OS process|Program|"
                         "Client identifier"},
    {ByteContent::Name, "Transaction name|Owner|Object name"},
    {ByteContent::Statement, "Statement"},
    {ByteContent::IndexKey, "Index key|Entry data"},
    {ByteContent::LobData, "Piece of the document|LOB data"},
});

} // namespace

bool isAllowedItem(std::string_view structure, std::string_view item) {
    const auto* found = std::ranges::find(allowList, structure, &AllowedItems::structure);
    return found != allowList.end() && std::ranges::count(split(found->items, '|'), item) > 0;
}

std::optional<ByteContent> overwrittenAs(std::string_view field) {
    for (const auto& [content, labels] : overwrittenFields) {
        if (std::ranges::count(split(labels, '|'), field) > 0) {
            return content;
        }
    }
    return std::nullopt;
}

} // namespace redoscope
