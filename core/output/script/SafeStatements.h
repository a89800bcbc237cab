#pragma once

#include "core/output/script/RowFinder.h"

namespace redoscope {

class TextBuffer;

struct SafeStatement {
    /// Without the final semicolon. Empty for an update that leaves all values as they are.
    std::string text;
    /// How many existing rows it has to hit. It may hit none or more, so the sqlplus dialect checks.
    std::size_t rows = 0;
    FoundBy foundBy = FoundBy::Nothing;
    /// Whole commands for before and after it, such as those that fill the variables of its large LOBs and free them.
    std::string prologue;
    std::string epilogue;
    /// The definition whose names the statement uses, except that the table or its schema may be remapped.
    const TableDefinition* table = nullptr;
};

/// Turns the changes of a plan into statements.
class SafeStatements {
public:
    /// Each thread needs its own SafeStatements, with its own lineage.
    SafeStatements(Planning& planning, TableLineage& lineage)
        : m_planning(planning), m_options(planning.options), m_lineage(lineage), m_finder(planning, lineage) {}

    /// Call it on the thread that plans, in the order of the script. The error says why no statement would be faithful.
    tl::expected<SafeStatement, Message> write(NamedChange change);
    /// The same for updates that trade keys, each of which write() has taken. Nothing if one statement cannot do them.
    std::optional<SafeStatement> writeCycle(std::span<const ChangeId> updates);
    /// What write() would give, if that needs no row timeline. Any thread can draft, in any order. It adapts the
    /// change.
    std::optional<SafeStatement> draft(NamedChange& change);

    RowFinder& finder() { return m_finder; }

private:
    // The functions of this group throw Refusal.
    /// Adapts the change, and begins its statement in `text`: all but the WHERE clause.
    SafeStatement compose(NamedChange& change, TextBuffer& text);
    void insert(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const;
    void update(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const;
    void addWhere(const NamedChange& change, const RowFinder::Condition& condition, SafeStatement& statement,
                  TextBuffer& text) const;
    std::string valueOf(const NamedColumn& column, SafeStatement& statement) const;
    void refuseStaleNames(const NamedChange& change, std::string_view statement) const;
    /// A test that holds only if the DELETE of the row would cascade to no row of that child.
    std::optional<std::string> guardAgainst(const ForeignKeyLink& link, const NamedChange& change) const;

    TableName targetOf(const NamedChange& change) const;
    const LoggedTable& tableOf(const NamedChange& change) const;
    /// The DDL that has renamed or dropped a column which the change's definition still has. Ascending.
    std::vector<const TableEvent*> unfollowedDdl(const NamedChange& change) const;
    bool hasIdentity(const NamedChange& change) const;

    const Planning& m_planning;
    const ScriptOptions& m_options;
    TableLineage& m_lineage;
    RowFinder m_finder;
};

} // namespace redoscope
