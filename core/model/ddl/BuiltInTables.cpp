#include "core/model/ddl/BuiltInTables.h"

#include "core/base/Text.h"

#include <array>

namespace redoscope {
namespace {

struct Layout {
    ObjectId id;
    std::string_view name;
    std::uint16_t clusterKeyColumns;
    /// Each as NUMBER:NAME, with :T behind it for text, :D for a date and :R for RAW. The others are numbers.
    std::string_view columns;
};

// USER$ leaves its password columns unnamed on purpose: that keeps the hashes from being shown as text.
constexpr auto layouts = std::to_array<Layout>({
    {built_in::tables, "TAB$", 1,
     "1:OBJ# 2:DATAOBJ# 3:TS# 4:FILE# 5:BLOCK# 6:BOBJ# 7:TAB# 8:COLS 9:CLUCOLS 14:FLAGS 15:AUDIT$:T 28:INTCOLS "
     "29:KERNELCOLS 30:PROPERTY 31:TRIGFLAG"},
    {ObjectId{5}, "CLU$", 1, "1:OBJ#"},
    {ObjectId{14}, "SEG$", 3, "1:TS# 2:FILE# 3:BLOCK# 4:TYPE# 12:USER# 18:HWMINCR 19:SPARE1"},
    {ObjectId{16}, "TS$", 1, "1:TS# 2:NAME:T 8:BLOCKSIZE"},
    {built_in::objects, "OBJ$", 0,
     "1:OBJ# 2:DATAOBJ# 3:OWNER# 4:NAME:T 5:NAMESPACE 6:SUBNAME:T 7:TYPE# 8:CTIME:D 9:MTIME:D 10:STIME:D 11:STATUS "
     "12:REMOTEOWNER:T 13:LINKNAME:T 14:FLAGS 15:OID$:R 16:SPARE1 17:SPARE2 18:SPARE3"},
    {ObjectId{19}, "IND$", 1,
     "1:BO# 2:OBJ# 3:DATAOBJ# 4:TS# 5:FILE# 6:BLOCK# 7:INDMETHOD# 8:COLS 13:TYPE# 14:FLAGS 15:PROPERTY"},
    {ObjectId{20}, "ICOL$", 1, "1:BO# 2:OBJ# 3:COL# 4:POS# 5:SEGCOL# 8:INTCOL#"},
    {built_in::columns, "COL$", 1,
     "1:OBJ# 2:COL# 3:SEGCOL# 4:SEGCOLLENGTH 5:OFFSET 6:NAME:T 7:TYPE# 8:LENGTH 9:FIXEDSTORAGE 10:PRECISION# 11:SCALE "
     "12:NULL$ 13:DEFLENGTH 15:INTCOL# 16:PROPERTY 17:CHARSETID 18:CHARSETFORM"},
    {built_in::users, "USER$", 1, "1:USER# 2:NAME:T 3:TYPE#"},
    {ObjectId{28}, "CON$", 0, "1:OWNER# 2:NAME:T 3:CON#"},
    {built_in::constraints, "CDEF$", 1, "1:OBJ# 2:CON# 3:COLS 4:TYPE# 5:ROBJ# 6:RCON# 10:ENABLED 13:INTCOLS 15:DEFER"},
    {built_in::constraintColumns, "CCOL$", 1, "1:OBJ# 2:CON# 3:COL# 4:POS# 5:INTCOL# 6:SPARE1"},
});

ColumnDefinition parseColumn(std::string_view text) {
    const auto parts = split(text, ':');
    const ColumnNumber number = parseInteger<ColumnNumber>(parts[0]).value();
    ColumnDefinition column{number, std::string(parts[1]), {DataType::Number}, number};
    if (parts.size() > 2) {
        const DataType other = parts[2] == "D" ? DataType::Date : DataType::Raw;
        column.type.dataType = parts[2] == "T" ? DataType::Varchar2 : other;
    }
    return column;
}

} // namespace

DictionarySource builtInTables() {
    DictionarySource source{.kind = msg("built-in layouts"), .precedence = Precedence::BuiltIn};
    for (const Layout& layout : layouts) {
        TableDefinition table{
            .owner = "SYS", .name = std::string(layout.name), .clusterKeyColumns = layout.clusterKeyColumns};
        for (const std::string_view column : split(layout.columns, ' ')) {
            table.columns.push_back(parseColumn(column));
        }
        source.tables[layout.id] = std::make_shared<const TableDefinition>(std::move(table));
    }
    source.users[0] = "SYS";
    return source;
}

} // namespace redoscope
