#pragma once

#include "core/sql/DdlTimeline.h"
#include "core/sql/RowFinder.h"

namespace redoscope {

class TextBuffer;

struct SafeStatement {
    /// Without the final semicolon. Empty for an update that leaves all values as they are.
    std::string text;
    /// It finds an existing row, so it may hit none or several.
    bool findsRow = false;
    bool usesRowId = false;
    FoundBy foundBy = FoundBy::Nothing;
    /// SQL*Plus commands that fill the variables of its large LOBs, and those that free them again.
    std::string prologue;
    std::string epilogue;
    /// As the statement names it, but for a remapped schema.
    const TableDefinition* table = nullptr;
};

/// Turns the changes of one script, in the script's order, into statements. It remembers the rows that the script
/// inserts, because those get new ROWIDs and can then be found only by their values.
class SafeStatements {
public:
    /// `keepGoing` is asked now and then during long work; once it says no, the statements are worthless.
    SafeStatements(
        ChangeReader& reader, const ScriptOptions& options, std::function<bool()> keepGoing = [] { return true; })
        : m_source(reader, options), m_history(m_source, std::move(keepGoing)), m_finder(m_source, m_history),
          m_timeline(m_source) {}

    /// The error says, in English, why no statement would be faithful. See RowFinder::find() for `testAll`.
    tl::expected<SafeStatement, std::string> write(NamedChange change, bool testAll = false);
    /// What write() would give, if that needs nothing that it remembers. Any instance can draft, in any order.
    /// It adapts the change.
    std::optional<SafeStatement> draft(NamedChange& change);
    /// In place of write(). False if what came before makes the draft doubtful.
    bool acceptDraft(ChangeId id);
    /// For a change of the script that is left out for a reason of the caller's.
    void leaveOut(const NamedChange& change) { m_history.noteLeftOut(change); }

    ScriptSource& source() { return m_source; }
    RowFinder& finder() { return m_finder; }
    DdlTimeline& timeline() { return m_timeline; }

private:
    // These throw Refusal.
    /// Adapts the change, and begins its statement in `text`: all but the WHERE clause.
    SafeStatement compose(NamedChange& change, TextBuffer& text);
    void insert(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const;
    void update(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const;
    std::string valueOf(const NamedColumn& column, SafeStatement& statement) const;

    ScriptSource m_source;
    RowHistory m_history;
    RowFinder m_finder;
    DdlTimeline m_timeline;
};

} // namespace redoscope
