#pragma once

#include "core/changes/NamedChange.h"
#include "core/sql/Script.h"

#include <map>

namespace redoscope {

struct SafeStatement {
    /// Without the final semicolon. Empty for an update that leaves all values as they are.
    std::string text;
    /// It finds an existing row, so it may hit none or several.
    bool findsRow = false;
    bool usesRowId = false;
};

/// Turns the changes of one script, in the script's order, into statements. It remembers the rows that the script
/// inserts, because those get new ROWIDs and can then be found only by their values.
class SafeStatements {
public:
    SafeStatements(ChangeReader& reader, const ScriptOptions& options) : m_reader(reader), m_options(options) {}

    /// The error says, in English, why no statement would be faithful.
    tl::expected<SafeStatement, std::string> write(const NamedChange& change);

private:
    struct KnownValue {
        const ColumnDefinition* column = nullptr;
        Cell cell;
    };
    /// What is known of a row just before the statement.
    using KnownRow = std::map<ColumnNumber, KnownValue>;

    struct InsertedRow {
        /// The script's statements for it that are not yet in `values`. Most rows are never needed again.
        std::vector<ChangeId> pending;
        KnownRow values;
    };
    using RowKey = std::tuple<ContainerId, ObjectId, RowId>;

    bool isUndo() const { return m_options.direction == ScriptDirection::Undo; }
    const Cell& currentValue(const NamedColumn& column) const {
        return isUndo() ? column.newValue() : column.oldValue();
    }
    const Cell& targetValue(const NamedColumn& column) const {
        return isUndo() ? column.oldValue() : column.newValue();
    }

    // These throw the reason for a refusal.
    SafeStatement insert(const NamedChange& change) const;
    SafeStatement update(const NamedChange& change, InsertedRow* inserted);
    SafeStatement addWhere(std::string start, const NamedChange& change, InsertedRow* inserted);

    std::optional<std::vector<std::string>> findByKey(const TableDefinition& table, const KnownRow& row) const;
    void catchUp(InsertedRow& row);

    ChangeReader& m_reader;
    const ScriptOptions& m_options;
    std::map<RowKey, InsertedRow> m_inserted;
};

} // namespace redoscope
