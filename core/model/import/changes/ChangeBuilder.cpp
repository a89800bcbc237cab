#include "core/model/import/changes/ChangeBuilder.h"

#include "core/base/Text.h"
#include "core/model/import/changes/StatementReader.h"
#include "core/model/import/changes/TransactionTracker.h"
#include "core/model/import/rows/RowColumns.h"
#include "core/redo/vectors/DdlText.h"

#include <algorithm>

namespace redoscope {
namespace {

class ChangeBuilder {
public:
    ChangeBuilder(const ViewRows& view, const ImportOptions& options, ImportLog& log)
        : m_view(view), m_log(log), m_shape(ExportShape::of(view)), m_statements(m_result, options, log),
          m_transactions(m_result, m_shape, log) {
        m_result.dameng = view.dameng;
        m_result.hasScns = view.hasScns;
        m_result.rows = view.rows.size();
        m_result.tables.setContainers(view.containers);
    }

    void take(ViewRow& row, RecordPosition position) {
        if (row.kind == RowKind::Gap) {
            m_log.add(problems::exportGap, row.line, {row.operation});
            m_result.continuousUntil = std::min(m_result.continuousUntil, row.scn);
            m_transactions.noteGap();
        } else if (row.kind == RowKind::Internal) {
            takeInternalRow(row);
        } else if (row.kind == RowKind::Temporary) {
            m_log.add(problems::temporaryRows, row.line);
        } else if (row.kind != RowKind::Start && row.kind != RowKind::Commit && row.kind != RowKind::Rollback) {
            takeChange(row, position);
        } else if (row.xid) {
            const TransactionId id = m_transactions.touch(row, position);
            if (row.kind != RowKind::Start) {
                m_transactions.end(id, row.kind == RowKind::Commit ? Outcome::Committed : Outcome::RolledBack);
            }
        }
    }

    Result<ImportedChanges> finish() {
        const bool rowsAreLost = std::ranges::any_of(m_log.problems(), [](const Problem& problem) {
            return problem.is(problems::badExportRow) || problem.is(problems::exportRowCount) ||
                   problem.is(problems::exportError) || problem.is(problems::roundedXid);
        });
        if (!m_transactions.finish(rowsAreLost) && m_view.has(ExportField::Xid)) {
            m_log.add(problems::withoutCommits);
        }
        // Only now are all tables known by which DDL without an owner can go.
        for (const auto& [id, name] : m_ddlWithoutOwner) {
            ImportedChange& change = m_result[id];
            change.table = m_result.tables.findByName(change.entry.container, name);
            change.entry.object = m_result.tables.objectOf(change.table, change.entry.object);
        }
        return m_statements.finish(m_view.times).map([&] { return std::move(m_result); });
    }

private:
    ImportedChange newChange(const ViewRow& row, RecordPosition position) {
        ImportedChange change{{.scn = row.scn,
                               .time = row.time.value_or(RedoTime{}),
                               .transaction = m_transactions.touch(row, position),
                               .container = row.container,
                               .position = position}};
        if (row.rollback && m_view.dameng) {
            change.entry.flags.set(ChangeFlag::Undone);
        }
        if (row.inexact) {
            static const Message inexactText = msg("the export does not tell its exact text");
            change.fault = {inexactText};
        }
        // By default a script only shows DDL.
        if (row.inexact && row.kind != RowKind::Ddl) {
            m_log.add(problems::foldedString, row.line);
        }
        if (row.doubt >= ViewRow::Doubt::Order) {
            m_log.add(problems::unorderedRows, row.line);
            static const Message unordered = msg("the export does not tell its order among the changes of its SCN");
            change.fault = {unordered};
        }
        return change;
    }

    /// Null for a row of no transaction.
    TransactionWork* workOf(TransactionId id) {
        return id != TransactionId::None ? &m_transactions.workOf(id) : nullptr;
    }

    bool isCompensation(const ViewRow& row) const { return row.rollback && !m_view.dameng; }

    void takeChange(ViewRow& row, RecordPosition position) {
        if (TransactionWork* work = workOf(m_transactions.touch(row, position));
            work != nullptr && row.doubt == ViewRow::Doubt::OrderOfParts) {
            work->doubtAll(row.line);
        }
        const bool isWhole = row.doubt != ViewRow::Doubt::Pieces;
        if (row.kind == RowKind::Lob && (isWhole || isCompensation(row))) {
            takeLobRow(row, position);
            return;
        }
        ImportedChange change = newChange(row, position);
        std::optional<Statement> statement;
        if (!isWhole) {
            m_log.add(problems::brokenStatement, row.line);
            change.rowId = m_statements.rowIdOf(row.rowId, row.line);
            m_statements.place(change, row, row.owner, row.table);
            change.text = std::move(row.redo);
            change.fault = {msg("the export does not hold its statement whole")};
        } else if (row.kind == RowKind::Statement) {
            statement = m_statements.read(row, change);
        } else if (row.kind == RowKind::Ddl) {
            readDdl(row, change);
        } else if (row.kind == RowKind::Harmless) {
            m_log.add(problems::otherOperation, row.line, {row.operation});
            m_statements.place(change, row, row.owner, row.table);
            change.text = std::move(row.redo);
        } else {
            change.rowId = m_statements.rowIdOf(row.rowId, row.line);
            m_statements.keepAsText(change, row, msg("its operation is {0}", row.operation));
        }
        addChange(std::move(change), statement, row);
    }

    void addChange(ImportedChange change, const std::optional<Statement>& statement, const ViewRow& row) {
        TransactionWork* work = workOf(change.entry.transaction);
        const Operation operation = change.entry.operation;
        const auto id = static_cast<ChangeId>(m_result.changes.size());
        bool isPaired = false;
        if (work != nullptr && row.doubt == ViewRow::Doubt::Order) {
            work->doubtRowOf(change, row.line);
        }
        if (work == nullptr) {
            if (isCompensation(row)) {
                change.entry.flags.set(ChangeFlag::Rollback);
                m_transactions.doubtRowInAllOpen(change, row.line);
            }
            m_result.changes.push_back(std::move(change));
        } else if (operation != Operation::Ddl &&
                   (isCompensation(row) || (!m_shape.hasRollbackColumn && !m_view.dameng && statement &&
                                            work->looksLikeCompensation(change, *statement, row.line)))) {
            isPaired = work->addCompensation(std::move(change), statement, row);
        } else if (operation == Operation::Ddl || operation == Operation::Lock || row.kind == RowKind::Harmless) {
            work->addWithoutUndo(std::move(change));
        } else {
            work->add(std::move(change), row, continuesStatement(row.operation));
        }
        if (statement && !isPaired) {
            m_statements.observe(*statement, m_result[id], row.line);
        }
    }

    static bool continuesStatement(std::string_view operation) {
        return operation == "LONG DATA" || operation == "XML DOC WRITE" || operation == "XML DOC END";
    }

    void readDdl(const ViewRow& row, ImportedChange& change) {
        const std::string_view text = trim(row.redo);
        change.entry.operation = Operation::Ddl;
        change.entry.flags.set(ChangeFlag::Internal, row.internalDdl ? *row.internalDdl : isRecycleBinDdl(text));
        change.text = text.substr(0, text.size() - (text.ends_with(';') ? 1 : 0));
        const auto [owner, table] = row.table.empty() ? tableOfDdl(text).value_or(std::pair<std::string, std::string>())
                                                      : std::pair(row.owner, row.table);
        if (owner.empty() && !table.empty()) {
            change.entry.object = row.object;
            m_ddlWithoutOwner.emplace_back(static_cast<ChangeId>(m_result.changes.size()), table);
        } else {
            m_statements.place(change, row, owner, table);
        }
    }

    void takeInternalRow(const ViewRow& row) {
        TransactionWork* work = workOf(m_transactions.find(row));
        const auto rowId = parseRowId(row.rowId);
        if (work == nullptr || m_view.dameng || !rowId || isPlaceholder(*rowId)) {
            return;
        }
        if (row.rollback) {
            work->noteInternalRollback(*rowId, row.line);
        } else {
            work->endStatement(*rowId, row.table);
        }
    }

    void takeLobRow(const ViewRow& row, RecordPosition position) {
        TransactionWork* work = workOf(m_transactions.touch(row, position));
        if (work != nullptr && isCompensation(row)) {
            work->noteUnclearRollback(row.line);
            return;
        }
        try {
            LobBlock block = parseLobBlock(row.redo);
            if (block.recovered) {
                m_log.add(problems::undoubledQuotes, row.line);
            }
            if (work == nullptr) {
                throw SqlSyntaxError{msg("it is of no transaction")};
            }
            if (block.calls.empty() && row.operation != "SEL_LOB_LOCATOR" && !beginsLobText(row.redo)) {
                throw SqlSyntaxError{msg("it has no call of DBMS_LOB")};
            }
            // From release 23 on, each row selects the locator again.
            if (block.locator || row.operation == "SEL_LOB_LOCATOR") {
                work->selectLocator(std::move(block.locator), block.calls.empty());
            }
            for (LobCall& call : block.calls) {
                addLobCall(std::move(call), row, newChange(row, position), *work);
            }
        } catch (const SqlSyntaxError& error) {
            ImportedChange change = newChange(row, position);
            change.entry.operation = Operation::LobWrite;
            for (const Operation other : {Operation::LobTrim, Operation::LobErase}) {
                change.entry.operation = row.operation == toString(other) ? other : change.entry.operation;
            }
            change.rowId = m_statements.rowIdOf(row.rowId, row.line);
            m_statements.keepAsText(change, row, error.cause);
            if (work != nullptr) {
                work->doubtRowOf(change, row.line);
            }
            addChange(std::move(change), std::nullopt, row);
        }
    }

    void addLobCall(LobCall call, const ViewRow& row, ImportedChange change, TransactionWork& work) {
        const std::optional<Statement>& locator = work.locator();
        if (!locator) {
            throw SqlSyntaxError{msg("the row that selects its LOB is not in the export")};
        }
        change.entry.operation = call.operation;
        change.rowId = m_statements.rowIdOf(locator->rowId.empty() ? row.rowId : locator->rowId, row.line);
        m_statements.place(change, row, locator->owner, locator->table);
        if (change.table == ImportedTableId::None) {
            throw SqlSyntaxError{msg("its table has no name")};
        }
        m_statements.observe(*locator, change, row.line);
        m_result.tables.observe(change.table, {{locator->lobColumn}}, true);
        change.statement = std::make_unique<Statement>(*locator);
        change.lobCall = std::make_unique<LobCall>(LobCall{call.operation, call.amount, call.offset});
        change.parsed = true;
        work.addLobCall(std::move(call), std::move(change), row);
    }

    const ViewRows& m_view;
    ImportLog& m_log;
    ExportShape m_shape;
    ImportedChanges m_result;
    StatementReader m_statements;
    TransactionTracker m_transactions;
    std::vector<std::pair<ChangeId, std::string>> m_ddlWithoutOwner;
};

} // namespace

Result<ImportedChanges> buildChanges(ViewRows view, std::span<const RecordPosition> positions,
                                     const ImportOptions& options, ImportLog& log) {
    ChangeBuilder builder(view, options, log);
    for (std::size_t place = 0; place < view.rows.size(); ++place) {
        ViewRow row = std::move(view.rows[place]);
        builder.take(row, positions[place]);
    }
    return builder.finish().map([&](ImportedChanges changes) {
        changes.sessions = std::move(view.sessions);
        return changes;
    });
}

} // namespace redoscope
