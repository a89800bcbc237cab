#pragma once

#include "core/model/changes/Change.h"
#include "core/model/changes/Names.h"
#include "core/types/Value.h"

namespace redoscope {

class ChangeReader;

/// What a change tells of one column at one time.
struct Cell {
    enum class State : std::uint8_t { NotLogged, Null, Value };

    State state = State::NotLogged;
    /// If it is not decoded, or has no definition, its text is the stored bytes in hex. A value that an export does not
    /// hold exactly counts as not logged, but has the export's text here.
    Value value;
    /// A NULL that the redo does not list, because the row does not store it.
    bool implied = false;
    /// For a value that is not logged, such as an old LOB, this is what the logs do tell of it. For one that is logged,
    /// it is what was assumed to get it.
    Message remark;
    /// A LOB that is whole in the logs, but over largestLobInCell. It counts as not logged.
    bool tooLarge = false;

    bool isLogged() const { return state != State::NotLogged; }
    bool isInexact() const { return !isLogged() && !value.text.empty(); }
    bool isAssumed() const { return isLogged() && !remark.empty(); }

    bool sameValueAs(const Cell& other) const {
        return state == other.state && value.fault == other.value.fault && value.text == other.value.text;
    }
};

struct NamedColumn {
    ColumnNumber number = 0;
    /// "COL n" without a definition.
    std::string name;
    const ColumnDefinition* definition = nullptr;
    Cell before;
    Cell after;
    Cell supplemental;
    /// Whether the change wrote the column, even if what it wrote is not logged.
    bool written = false;

    /// The column before and after the change, from whichever image has it.
    const Cell& oldValue() const {
        const bool stated = before.isLogged() && !before.implied;
        return stated || !supplemental.isLogged() ? before : supplemental;
    }
    const Cell& newValue() const { return written ? after : oldValue(); }

    /// Its type; Unknown without a definition.
    const ColumnType& type() const;
};

/// A change as the user knows it. It points into the dictionary that named it.
struct NamedChange {
    Change raw;
    TableName table;
    /// Null if the dictionary does not know the table.
    const TableDefinition* definition = nullptr;
    /// The values do not fit the definition, so all columns are left unnamed and in hex.
    bool mismatch = false;
    /// In the order of COLUMN_ID, without system-generated columns and those of which the change tells nothing.
    std::vector<NamedColumn> columns;
    /// The text of DDL, or of an imported statement that was not understood. It is UTF-8, with passwords masked.
    std::string statement;
    /// Keeps alive the definitions of imported columns that are not the dictionary's.
    std::vector<std::shared_ptr<const ColumnDefinition>> ownDefinitions;

    /// Why the change is not all there, does not fit its definition, or rests on a guess; empty if all is well.
    Message caveat() const;
};

/// Such as "9 written at offset 1".
Message describeEdit(const LobEdit& edit);

/// "COL n", for a column whose name nobody knows.
std::string placeholderName(ColumnNumber number);

/// LOBs larger than this are not put into a cell. LobReader::stream() takes any size.
constexpr std::uint64_t largestLobInCell = 16U << 20;

NamedChange readNamed(ChangeReader& reader, ChangeId id);

/// NamedChange::statement with its passwords. It is only for a script that runs the statement again.
std::string unmaskedStatement(ChangeReader& reader, ChangeId id);

} // namespace redoscope
