#include "core/import/ChangeBuilder.h"

#include "core/base/Text.h"
#include "core/import/StatementReader.h"
#include "core/import/TransactionTracker.h"
#include "core/vectors/DdlText.h"

#include <algorithm>

namespace redoscope {
namespace {

class ChangeBuilder {
public:
    ChangeBuilder(const ViewRows& view, const ImportOptions& options, ImportLog& log)
        : m_view(view), m_log(log), m_statements(m_result, options, log),
          m_transactions(m_result, view.has(ExportField::Xid)) {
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
            takeRowId(row);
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
                   problem.is(problems::exportError);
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
        if (row.blurred && row.kind != RowKind::Ddl) {
            m_log.add(problems::foldedString, row.line);
            change.fault = "the spool has blurred the white space in a string";
        }
        return change;
    }

    void takeChange(ViewRow& row, RecordPosition position) {
        if (row.kind == RowKind::Lob) {
            takeLobRow(row, position);
            return;
        }
        ImportedChange change = newChange(row, position);
        m_transactions.closeLobRun(change.entry.transaction);
        if (row.kind == RowKind::Statement) {
            takeStatement(row, std::move(change));
            return;
        }
        if (row.kind == RowKind::Ddl) {
            readDdl(row, change);
        } else if (row.kind == RowKind::Harmless) {
            m_log.add(problems::otherOperation, row.line, {row.operation});
            m_statements.place(change, row, row.owner, row.table);
            change.text = std::move(row.redo);
        } else {
            change.rowId = m_statements.rowIdOf(row.rowId, row.line);
            m_statements.keepAsText(change, row, "its operation is " + row.operation);
        }
        m_transactions.add(std::move(change));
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

    void takeStatement(ViewRow& row, ImportedChange change) {
        const std::optional<Statement> statement = m_statements.read(row, change);
        const bool oracle = !m_view.dameng;
        const bool flagged = oracle && row.rollback;
        const bool suspected = oracle && !m_view.has(ExportField::Rollback) && statement && change.rowId &&
                               statement->conditions.empty() && statement->operation != Operation::Insert;
        const ChangeId undone = flagged || suspected ? m_transactions.findUndone(change) : ChangeId::None;
        const bool compensates = flagged || (suspected && takesBack(*statement, undone));
        if (statement && (!compensates || undone == ChangeId::None)) {
            m_statements.observe(*statement, change, row.line);
        }
        const ChangeId newest = m_transactions.newest(change.entry.transaction);
        if (compensates && undone == ChangeId::None && takesBackLobFill(change, newest)) {
            return;
        }
        if (compensates) {
            m_transactions.addCompensation(std::move(change), undone);
        } else if (!oracle || !statement || newest == ChangeId::None ||
                   !foldLobFill(*statement, change, m_result[newest])) {
            m_transactions.add(std::move(change));
        }
    }

    /// Without the ROLLBACK column, a compensation is known by finding its row by ROWID alone.
    bool takesBack(const Statement& statement, ChangeId candidate) const {
        if (statement.operation != Operation::Update) {
            return statement.operation == Operation::Delete;
        }
        if (candidate == ChangeId::None || !m_result[candidate].parsed) {
            return false;
        }
        const Terms old = m_result[candidate].currentStatement().conditions;
        return std::ranges::all_of(statement.values, [&](const Term& term) {
            const Literal* before = findTerm(old, term.column);
            return before != nullptr && *before == term.value;
        });
    }

    /// The UPDATE that it takes back is a part of the INSERT, which the next row takes back.
    bool takesBackLobFill(const ImportedChange& change, ChangeId newest) const {
        return change.entry.operation == Operation::Update && newest != ChangeId::None &&
               m_result[newest].entry.operation == Operation::Insert && m_result[newest].statement &&
               m_result[newest].rowId == change.rowId;
    }

    /// The ROWID of a row with a large LOB can come on an INTERNAL row.
    void takeRowId(const ViewRow& row) {
        const TransactionId id = m_transactions.find(row);
        if (id == TransactionId::None || m_view.dameng || row.table.empty()) {
            return;
        }
        const auto rowId = parseRowId(row.rowId);
        if (!rowId || rowId->address.block == Dba{}) {
            return;
        }
        m_transactions.closeLobRun(id);
        const ChangeId newest = m_transactions.newest(id);
        if (newest != ChangeId::None && awaitsRowId(m_result[newest]) &&
            m_result[newest].table != ImportedTableId::None &&
            m_result.tables[m_result[newest].table].name == row.table) {
            m_result[newest].rowId = rowId;
        }
    }

    void takeLobRow(const ViewRow& row, RecordPosition position) {
        const TransactionId id = m_transactions.touch(row, position);
        try {
            LobBlock block = parseLobBlock(row.redo);
            if (id == TransactionId::None) {
                throw SqlSyntaxError{"it is of no transaction"};
            }
            const std::optional<LobRun>& run = m_transactions.lobRun(id);
            // From release 23 on, each row selects the locator again.
            if (block.locator && (!run || block.calls.empty() || !isSameLob(*block.locator, run->locator))) {
                m_transactions.openLobRun(id, std::move(*block.locator));
            }
            if (block.calls.empty() && row.operation != "SEL_LOB_LOCATOR" && !beginsLobBlock(row.redo)) {
                throw SqlSyntaxError{"it has no call of DBMS_LOB"};
            }
            for (LobCall& call : block.calls) {
                addLobCall(std::move(call), row, newChange(row, position));
            }
        } catch (const SqlSyntaxError& error) {
            m_transactions.closeLobRun(id);
            ImportedChange change = newChange(row, position);
            change.entry.operation = Operation::LobWrite;
            for (const Operation other : {Operation::LobTrim, Operation::LobErase}) {
                change.entry.operation = row.operation == toString(other) ? other : change.entry.operation;
            }
            change.rowId = m_statements.rowIdOf(row.rowId, row.line);
            m_statements.keepAsText(change, row, error.cause);
            m_transactions.add(std::move(change));
        }
    }

    static bool beginsLobBlock(std::string_view text) {
        return trim(text).starts_with("DECLARE") || trim(text) == "END;";
    }

    static bool isSameLob(const Statement& left, const Statement& right) {
        const auto same = [](const Term& one, const Term& other) {
            return one.column == other.column && one.value == other.value;
        };
        return left.owner == right.owner && left.table == right.table && left.lobColumn == right.lobColumn &&
               left.rowId == right.rowId && std::ranges::equal(left.conditions, right.conditions, same);
    }

    void addLobCall(LobCall call, const ViewRow& row, ImportedChange change) {
        std::optional<LobRun>& run = m_transactions.lobRun(change.entry.transaction);
        if (!run) {
            throw SqlSyntaxError{"the row that selects its LOB is not in the export"};
        }
        const Statement& locator = run->locator;
        change.entry.operation = call.operation;
        change.rowId = m_statements.rowIdOf(locator.rowId.empty() ? row.rowId : locator.rowId, row.line);
        m_statements.place(change, row, locator.owner, locator.table);
        if (change.table == ImportedTableId::None) {
            throw SqlSyntaxError{"its table has no name"};
        }
        m_statements.observe(locator, change, row.line);
        m_result.tables.observe(change.table, {{locator.lobColumn}}, true);
        change.statement = std::make_unique<Statement>(locator);
        change.lobCall = std::make_unique<LobCall>(LobCall{call.operation, call.amount, call.offset});
        change.parsed = true;
        run->calls.push_back(std::move(call));
        run->changes.push_back(m_transactions.add(std::move(change)));
    }

    const ViewRows& m_view;
    ImportLog& m_log;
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
