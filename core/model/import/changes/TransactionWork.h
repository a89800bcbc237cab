#pragma once

#include "core/model/import/changes/StatementParts.h"

#include <map>
#include <set>

namespace redoscope {

/// The changes of one exported transaction. It assembles their statements, applies each rollback to whole statements,
/// and at the end folds the parts that have the same status.
class TransactionWork {
public:
    TransactionWork(TransactionId id, ImportedChanges& result, ExportShape shape)
        : m_id(id), m_result(result), m_shape(shape) {}

    /// `continues` is true for a kind of row that never begins a statement.
    void add(ImportedChange change, const ViewRow& row, bool continues = false);
    /// For DDL and locks, which no rollback takes back.
    void addWithoutUndo(ImportedChange change);

    /// `isOwnRow` if the row does nothing else. Release 23 then has no text, and so no `locator`.
    void selectLocator(std::optional<Statement> locator, bool isOwnRow);
    const std::optional<Statement>& locator() const { return m_locator; }
    void addLobCall(LobCall call, ImportedChange change, const ViewRow& row);
    /// An INTERNAL row with a real ROW_ID ends a statement, and tells where its row is.
    void endStatement(RowId rowId, std::string_view table);

    /// For an export without the ROLLBACK column, whether a rollback wrote this statement.
    bool looksLikeCompensation(const ImportedChange& change, const Statement& statement, std::uint32_t line);
    /// Takes back a statement. Returns false if it finds none. `statement` is empty if it could not be read.
    bool addCompensation(ImportedChange change, const std::optional<Statement>& statement, const ViewRow& row);
    /// An INTERNAL row of a rollback can be all that shows of undone work on a LOB.
    void noteInternalRollback(RowId rowId, std::uint32_t line);
    /// A rollback wrote a row that does not tell what it took back.
    void noteUnclearRollback(std::uint32_t line);
    /// Marks the change's row as doubtful, so that scripts leave out this transaction's changes to it.
    void doubtRowOf(const ImportedChange& change, std::uint32_t line);
    void doubtAll(std::uint32_t line) { m_doubtOnAll = m_doubtOnAll.value_or(line); }

    /// Call it when the transaction's outcome is known, and again if more rows follow.
    void finish(ImportLog& log);

private:
    /// One unbroken run of compensations.
    struct Rollback {
        ChangeId first = ChangeId::None;
        ChangeId last = ChangeId::None;
        /// The newest part that it left standing.
        PartId backTo = PartId::None;
    };

    StatementPart& part(PartId id) { return m_parts[toNumber(id)]; }
    ChangeId append(ImportedChange change);
    void push(StatementPart added, const ViewRow& row, bool continues);
    void close(PartId last, RowId rowId);
    PartId newest() const { return m_standing.empty() ? PartId::None : m_standing.back(); }

    std::optional<std::size_t> findUndone(const ImportedChange& compensation, const std::optional<Statement>& undo);
    /// Whether an UPDATE that only empties a LOB begins the statement that writes it, or is one of its own.
    bool isFirstStep(const StatementPart& emptying, StatementPart::Link link, const Statement& undo,
                     std::uint32_t line);
    /// How many parts, from that place downwards, make the statement that `undo` takes back.
    std::size_t countUndoneParts(std::size_t place, const Statement& undo, std::uint32_t line);
    /// Returns the first part of the statement.
    PartId takeBack(std::size_t place, const std::optional<Statement>& undo, std::uint32_t line);
    void doubtIfRestored(std::size_t first, const Statement& undo, std::uint32_t line);
    void markUndone(std::size_t first, std::size_t end);
    void endRollback();
    void listMembers();
    std::optional<std::uint32_t> doubtOn(const ImportedChange& change) const;
    void leaveOutDoubtful(ImportLog& log);

    TransactionId m_id;
    ImportedChanges& m_result;
    ExportShape m_shape;
    std::vector<StatementPart> m_parts;
    /// The parts that a rollback could still take back, oldest first.
    std::vector<PartId> m_standing;
    std::vector<Rollback> m_rollbacks;
    std::optional<Statement> m_locator;
    /// A row has selected a locator, and no call has followed yet.
    bool m_awaitsLobCall = false;
    /// The line of the latest row of the rollback that is under way.
    std::optional<std::uint32_t> m_rollbackLine;
    /// The oldest part that this rollback took back, and one that it may have taken back.
    PartId m_oldestUndone = PartId::None;
    PartId m_suspect = PartId::None;
    /// The LOBs that the latest compensation has left to its next row, if it had a placeholder for its ROW_ID.
    std::set<std::string> m_lobsToRestore;
    /// The lines that cast doubt, by table and ROWID. Without a ROWID, the doubt is on any row of the table.
    std::map<std::string, std::map<std::optional<RowId>, std::uint32_t>> m_doubts;
    std::optional<std::uint32_t> m_doubtOnAll;
};

} // namespace redoscope
