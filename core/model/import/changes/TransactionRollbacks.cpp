#include "core/model/import/changes/TransactionWork.h"

#include <algorithm>
#include <utility>

// The part of TransactionWork that finds what each row of a rollback takes back.

namespace redoscope {
namespace {

/// A rollback goes newest first, so what it takes back is near the end, unless the export lacks it.
constexpr std::size_t searchedForUndone = 1000;

/// Whether the undo sets a column of the change, and none to another value than the change found there.
bool canTakeBack(const Statement& undo, const Statement& change) {
    const auto differs = [&](const Term& term) {
        const Literal* restored = findTerm(undo.values, term.column);
        const Literal* old = findTerm(change.conditions, term.column);
        return restored != nullptr && old != nullptr && old->kind != Literal::Kind::ClaimedNull &&
               old->kind != Literal::Kind::Missing && restored->text != old->text;
    };
    return std::ranges::any_of(change.values,
                               [&](const Term& term) { return findTerm(undo.values, term.column) != nullptr; }) &&
           std::ranges::none_of(change.values, differs);
}

} // namespace

std::optional<std::size_t> TransactionWork::findUndone(const ImportedChange& compensation,
                                                       const std::optional<Statement>& undo) {
    const Operation wanted = opposite(compensation.entry.operation);
    const std::size_t lowest = m_standing.size() - std::min(m_standing.size(), searchedForUndone);
    for (std::size_t place = m_standing.size(); place-- > lowest;) {
        const StatementPart& candidate = part(m_standing[place]);
        const ImportedChange& change = m_result[candidate.change];
        const Operation operation = candidate.kind == StatementPart::Kind::Row           ? change.entry.operation
                                    : wanted == Operation::Unsupported && !candidate.run ? wanted
                                                                                         : Operation::Update;
        if (operation != wanted || !mayBeOfOneRow(change, compensation, m_result.tables)) {
            continue;
        }
        const auto statement = undo && wanted == Operation::Update ? statementOf(candidate, m_result) : std::nullopt;
        if (!statement || !undo || canTakeBack(*undo, *statement)) {
            return place;
        }
    }
    return std::nullopt;
}

bool TransactionWork::isFirstStep(const StatementPart& emptying, StatementPart::Link link, const Statement& undo,
                                  std::uint32_t line) {
    using Link = StatementPart::Link;
    // If the undo has content for the LOB, the LOB was not empty before the statement that it takes back.
    const ImportedChange& change = m_result[emptying.change];
    const bool hadContent = std::ranges::any_of(change.currentStatement().values, [&](const Term& term) {
        const Literal* restored = findTerm(undo.values, term.column);
        return restored != nullptr && !restored->text.empty();
    });
    if (link >= Link::Likely || (link == Link::Unknown && hadContent)) {
        return true;
    }
    if (link == Link::Unknown || hadContent) {
        doubtRowOf(change, line);
    }
    return false;
}

std::size_t TransactionWork::countUndoneParts(std::size_t place, const Statement& undo, std::uint32_t line) {
    using Link = StatementPart::Link;
    // The undo sets all columns of its statement, so the parts that set them once make the statement.
    std::set<std::string> covered;
    std::size_t count = 0;
    for (const StatementPart* above = nullptr; count <= place; above = &part(m_standing[place - count++])) {
        const StatementPart& candidate = part(m_standing[place - count]);
        const ImportedChange& change = m_result[candidate.change];
        const Link link = above != nullptr ? above->link : Link::Same;
        const bool isWholeRow =
            change.entry.operation == Operation::Insert || change.entry.operation == Operation::Delete;
        if (isWholeRow || (above != nullptr &&
                           (!above->fitsBelow || !mayBeOfOneRow(change, m_result[above->change], m_result.tables)))) {
            break;
        }
        // Nothing of its statement comes before a whole UPDATE.
        if (link == Link::Separate && above->kind == StatementPart::Kind::Row) {
            break;
        }
        const auto statement = statementOf(candidate, m_result);
        if (!statement) {
            // Nothing tells which columns it set, and so where its statement begins.
            doubtRowOf(change, line);
            if (link == Link::Separate) {
                break;
            }
            continue;
        }
        const auto isRestored = [&](const Term& term) {
            return findTerm(undo.values, term.column) != nullptr &&
                   (!covered.contains(term.column) || awaitsContent(&term.value));
        };
        if (above != nullptr &&
            (!std::ranges::all_of(statement->values, isRestored) || !canTakeBack(undo, *statement))) {
            break;
        }
        const bool onlyEmpties =
            std::ranges::all_of(statement->values, [&](const Term& term) { return covered.contains(term.column); });
        if (onlyEmpties && !isFirstStep(candidate, link, undo, line)) {
            break;
        }
        for (const Term& term : statement->values) {
            covered.insert(term.column);
        }
    }
    return count;
}

void TransactionWork::markUndone(std::size_t first, std::size_t end) {
    const auto undone = std::span(m_standing).subspan(first, end - first);
    for (const PartId id : undone) {
        part(id).undoneBy = static_cast<std::uint32_t>(m_rollbacks.size());
        m_oldestUndone = std::min(m_oldestUndone, id);
        for (const ChangeId change : part(id).changes()) {
            m_result[change].entry.flags.set(ChangeFlag::Undone);
        }
    }
    m_standing.erase(m_standing.begin() + static_cast<std::ptrdiff_t>(first),
                     m_standing.begin() + static_cast<std::ptrdiff_t>(end));
}

bool TransactionWork::looksLikeCompensation(const ImportedChange& change, const Statement& statement,
                                            std::uint32_t line) {
    // A rollback finds its row by ROWID alone, and puts a deleted row back in its place.
    if (!change.rowId || !statement.conditions.empty() || !isRowOperation(statement.operation)) {
        return false;
    }
    const auto place = statement.operation == Operation::Delete ? std::nullopt : findUndone(change, statement);
    const auto undone = place ? statementOf(part(m_standing[*place]), m_result) : std::nullopt;
    if (!place || !undone) {
        return statement.operation == Operation::Delete;
    }
    const auto isRestored = [&](const Term& term) {
        const Literal* old = findTerm(undone->conditions, term.column);
        return old != nullptr ? old->text == term.value.text : statement.operation == Operation::Insert;
    };
    if (statement.operation == Operation::Insert) {
        return m_result[part(m_standing[*place]).change].rowId && std::ranges::all_of(statement.values, isRestored);
    }
    // An UPDATE of LOBs alone has no conditions either, unless the table logs more than what changes.
    const bool logsMore = std::ranges::any_of(
        undone->conditions, [&](const Term& term) { return findTerm(undone->values, term.column) == nullptr; });
    if (logsMore || std::ranges::any_of(statement.values, isRestored)) {
        return true;
    }
    doubtRowOf(change, line);
    return false;
}

void TransactionWork::doubtIfRestored(std::size_t first, const Statement& undo, std::uint32_t line) {
    if (first == 0 || !part(m_standing[first]).followsOpen) {
        return;
    }
    // A statement can fail before it writes its LOB, and its undo still names that LOB.
    const StatementPart& below = part(m_standing[first - 1]);
    const auto own = statementOf(part(m_standing[first]), m_result);
    const auto earlier = below.run ? statementOf(below, m_result) : std::nullopt;
    if (own && earlier && canTakeBack(undo, *earlier) && first + 1 == m_standing.size() &&
        findTerm(own->values, earlier->lobColumn) == nullptr) {
        doubtRowOf(m_result[below.change], line);
    }
}

PartId TransactionWork::takeBack(std::size_t place, const std::optional<Statement>& undo, std::uint32_t line) {
    // The later parts of a statement, and later work on LOBs, go without a row that says so.
    for (std::size_t later = m_standing.size() - 1; m_shape.hasXids && later > place; --later) {
        const StatementPart& gone = part(m_standing[later]);
        if (gone.kind != StatementPart::Kind::Row || gone.link != StatementPart::Link::Separate) {
            for (const Term& term : statementOf(gone, m_result).value_or(Statement{}).values) {
                m_lobsToRestore.insert(term.column);
            }
            markUndone(later, later + 1);
        }
    }
    std::size_t first = place;
    if (undo && undo->operation == Operation::Update) {
        first = place + 1 - countUndoneParts(place, *undo, line);
        doubtIfRestored(first, *undo, line);
    }
    const PartId head = m_standing[first];
    markUndone(first, place + 1);
    return head;
}

bool TransactionWork::addCompensation(ImportedChange change, const std::optional<Statement>& statement,
                                      const ViewRow& row) {
    const auto id = static_cast<ChangeId>(m_result.changes.size());
    if (m_rollbacks.empty() || m_result.transactions[toNumber(m_id)].members.back() != m_rollbacks.back().last) {
        m_rollbacks.push_back({id});
        m_lobsToRestore.clear();
    }
    m_rollbacks.back().last = id;
    m_rollbackLine = row.line;
    change.entry.flags.set(ChangeFlag::Rollback);
    const Operation operation = change.entry.operation;
    const Terms restored = statement ? statement->values : Terms{};
    const auto awaited = std::exchange(m_lobsToRestore, {});
    if (change.rowId && operation == Operation::Update && statement &&
        std::ranges::all_of(restored, [&](const Term& term) { return awaited.contains(term.column); })) {
        change.entry.flags.set(ChangeFlag::Folded);
        append(std::move(change));
        return true;
    }

    const auto place = operation == Operation::Lock ? std::nullopt : findUndone(change, statement);
    const LobRun* run = place ? part(m_standing[*place]).run.get() : nullptr;
    const bool mayBeSeveral = run != nullptr && !run->isDelimited && run->calls.size() > 1 && !run->replacesValue();
    if (place && !mayBeSeveral) {
        change.entry.partner = part(takeBack(*place, statement, row.line)).change;
        ImportedChange& partner = m_result[change.entry.partner];
        partner.entry.partner = id;
        partner.rowId = partner.rowId ? partner.rowId : change.rowId;
    } else if (operation == Operation::Unsupported) {
        noteUnclearRollback(row.line);
    } else if (operation != Operation::Lock) {
        doubtRowOf(change, row.line);
    }
    // The export has none of the calls that followed the locator, so this may take back those.
    if (std::exchange(m_awaitsLobCall, false) && operation == Operation::Update) {
        doubtRowOf(change, row.line);
    }
    for (const Term& term : restored) {
        if (awaitsContent(&term.value)) {
            m_lobsToRestore.insert(term.column);
        }
    }
    if (change.rowId || row.rowId.empty()) {
        m_lobsToRestore.clear();
    }
    m_rollbacks.back().backTo = newest();
    return m_result[append(std::move(change))].entry.partner != ChangeId::None;
}

void TransactionWork::noteInternalRollback(RowId rowId, std::uint32_t line) {
    if (!m_standing.empty() && part(newest()).kind != StatementPart::Kind::Row &&
        m_result[part(newest()).change].rowId.value_or(rowId) == rowId) {
        noteUnclearRollback(line);
    }
}

void TransactionWork::noteUnclearRollback(std::uint32_t line) {
    m_rollbackLine = line;
    m_suspect = std::min(m_suspect, newest());
}

void TransactionWork::endRollback() {
    using Link = StatementPart::Link;
    const auto line = std::exchange(m_rollbackLine, std::nullopt);
    if (!line) {
        return;
    }
    // A rollback takes back everything after its oldest statement, so where a later one stands, a pair is wrong.
    for (auto later = std::ranges::upper_bound(m_standing, m_oldestUndone);
         m_shape.hasXids && later != m_standing.end(); ++later) {
        doubtRowOf(m_result[part(*later).change], *line);
    }
    // A statement is taken back as a whole, though an INSERT never by an UPDATE.
    while (m_oldestUndone != PartId::None && part(m_oldestUndone).link >= Link::Likely &&
           part(m_oldestUndone).below == newest() &&
           m_result[part(newest()).change].entry.operation != Operation::Insert) {
        if (part(m_oldestUndone).link == Link::Likely) {
            doubtRowOf(m_result[part(newest()).change], *line);
            break;
        }
        markUndone(m_standing.size() - 1, m_standing.size());
    }
    if (m_suspect != PartId::None && part(m_suspect).undoneBy == 0) {
        doubtRowOf(m_result[part(m_suspect).change], *line);
    }
    if (m_oldestUndone != PartId::None) {
        m_rollbacks.back().backTo = newest();
    }
    m_oldestUndone = m_suspect = PartId::None;
}

} // namespace redoscope
