#pragma once

#include "core/model/changes/Names.h"
#include "core/output/plan/SqlFlavor.h"

namespace redoscope {

struct CreateTable {
    /// Without its final semicolon.
    std::string statement;
    /// What the table had, or may have had, that the dictionary cannot tell and the statement therefore lacks.
    Messages unknowns;
};

/// The statement that makes a table of that definition under that name: types, lengths, NOT NULL, and its primary and
/// unique keys, which get no names. The error says why no statement would make a table that holds the same values.
tl::expected<CreateTable, Message> createTable(const TableDefinition& table, const TableName& name,
                                               SqlFlavor flavor = SqlFlavor::Oracle);

/// The unknowns as comments, and then the statement with its semicolon and a line break.
std::string withRemarks(const CreateTable& table);

} // namespace redoscope
