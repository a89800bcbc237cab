#include "core/import/TransactionWork.h"

#include "core/import/LobFolding.h"

#include <algorithm>
#include <utility>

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

/// The partitions of a table have objects of their own, and a row that is kept as text may lack its owner.
std::string tableKeyOf(const ImportedChange& change, const ImportedTables& tables) {
    return change.table != ImportedTableId::None ? tables[change.table].name
                                                 : std::to_string(toNumber(change.entry.object));
}

bool isOnSameLob(const Statement& left, const Statement& right) {
    const auto same = [](const Term& one, const Term& other) {
        return one.column == other.column && one.value == other.value;
    };
    return left.owner == right.owner && left.table == right.table && left.lobColumn == right.lobColumn &&
           left.rowId == right.rowId && std::ranges::equal(left.conditions, right.conditions, same);
}

/// One statement writes a LOB from front to back, and trims it last.
bool canFollow(const LobCall& call, const LobCall& previous) {
    return previous.operation == Operation::LobWrite &&
           (call.operation == Operation::LobTrim ||
            (call.operation == Operation::LobWrite && call.offset > previous.offset));
}

} // namespace

ChangeId TransactionWork::append(ImportedChange change) {
    const auto id = static_cast<ChangeId>(m_result.changes.size());
    m_result.transactions[toNumber(m_id)].members.push_back(id);
    m_result.changes.push_back(std::move(change));
    return id;
}

void TransactionWork::addWithoutUndo(ImportedChange change) {
    endRollback();
    append(std::move(change));
}

void TransactionWork::add(ImportedChange change, const ViewRow& row, bool continues) {
    using enum StatementPart::Kind;
    m_locator.reset();
    const StatementPart::Kind kind = isRowOperation(change.entry.operation) ? Row : Opaque;
    push({.change = append(std::move(change)), .kind = kind}, row, continues);
}

void TransactionWork::push(StatementPart added, const ViewRow& row, bool continues) {
    const bool followsRollback = m_rollbackLine.has_value();
    endRollback();
    m_awaitsLobCall = false;
    const ImportedChange& change = m_result[added.change];
    added.hasPlaceholder = !change.rowId && !row.rowId.empty() && !m_shape.dameng;
    added.awaitsMore = added.hasPlaceholder && row.rowId.find_first_not_of('A') == std::string::npos &&
                       change.entry.operation != Operation::Delete;
    added.isOpen = !change.rowId || added.kind != StatementPart::Kind::Row;
    added.undoneBy = change.entry.isUndone() ? 1 : 0;
    added.below = newest();
    if (added.below != PartId::None) {
        // No statement goes on after a rollback.
        part(added.below).isOpen = part(added.below).isOpen && !followsRollback;
        if (!linkParts(added, part(added.below), continues, m_result, m_shape)) {
            doubtRowOf(change, row.line);
        }
    }
    const bool endsStatement = !added.isOpen && added.link != StatementPart::Link::Separate;
    m_standing.push_back(static_cast<PartId>(m_parts.size()));
    m_parts.push_back(std::move(added));
    if (endsStatement && change.rowId) {
        close(newest(), *change.rowId);
    }
}

void TransactionWork::close(PartId last, RowId rowId) {
    for (PartId id = last; id != PartId::None;) {
        StatementPart& member = part(id);
        member.isOpen = false;
        for (const ChangeId change : member.changes()) {
            m_result[change].rowId = m_result[change].rowId.value_or(rowId);
        }
        const bool goesOn = member.link != StatementPart::Link::Separate && part(member.below).isOpen;
        id = goesOn ? member.below : PartId::None;
    }
}

void TransactionWork::endStatement(RowId rowId, std::string_view table) {
    if (m_standing.empty() || m_rollbackLine || !part(newest()).isOpen) {
        return;
    }
    const ImportedChange& change = m_result[part(newest()).change];
    const bool isOfItsTable =
        table.empty() || change.table == ImportedTableId::None || m_result.tables[change.table].name == table;
    if (isOfItsTable && change.rowId.value_or(rowId) == rowId) {
        close(newest(), rowId);
    }
}

void TransactionWork::selectLocator(std::optional<Statement> locator, bool isOwnRow) {
    m_locator = std::move(locator);
    m_awaitsLobCall = m_awaitsLobCall || isOwnRow;
}

void TransactionWork::addLobCall(LobCall call, ImportedChange change, const ViewRow& row) {
    const Statement& locator = *change.statement;
    StatementPart* last = m_standing.empty() || m_rollbackLine || m_awaitsLobCall ? nullptr : &part(newest());
    if (last != nullptr && last->run && last->isOpen && isOnSameLob(locator, last->run->locator) &&
        mayBeOfOneRow(change, m_result[last->change], m_result.tables) && canFollow(call, last->run->calls.back()) &&
        change.entry.isUndone() == (last->undoneBy != 0)) {
        last->run->calls.push_back(std::move(call));
        last->run->changes.push_back(append(std::move(change)));
        return;
    }
    auto run = std::make_unique<LobRun>(LobRun{locator, {std::move(call)}, {}, m_awaitsLobCall});
    const ChangeId id = run->changes.emplace_back(append(std::move(change)));
    push({.change = id, .kind = StatementPart::Kind::LobCalls, .run = std::move(run)}, row, false);
}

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
        // An UPDATE that only empties the LOB is the first step of writing it, or else a statement of its own. If the
        // undo has content for the LOB, it cannot have been empty before.
        const bool onlyEmpties =
            std::ranges::all_of(statement->values, [&](const Term& term) { return covered.contains(term.column); });
        const bool hadContent = std::ranges::any_of(statement->values, [&](const Term& term) {
            const Literal* restored = findTerm(undo.values, term.column);
            return restored != nullptr && !restored->text.empty();
        });
        if (onlyEmpties && link < Link::Likely && !(hadContent && link == Link::Unknown)) {
            if (link == Link::Unknown || hadContent) {
                doubtRowOf(change, line);
            }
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

void TransactionWork::doubtRowOf(const ImportedChange& change, std::uint32_t line) {
    m_doubts[tableKeyOf(change, m_result.tables)].try_emplace(change.rowId, line);
}

std::optional<std::uint32_t> TransactionWork::doubtOn(const ImportedChange& change) const {
    const auto table = m_doubts.find(tableKeyOf(change, m_result.tables));
    if (table == m_doubts.end()) {
        return m_doubtOnAll;
    }
    const auto& rows = table->second;
    const auto doubt = change.rowId && !rows.contains(std::nullopt) ? rows.find(change.rowId) : rows.begin();
    return doubt != rows.end() ? doubt->second : m_doubtOnAll;
}

void TransactionWork::leaveOutDoubtful(ImportLog& log) {
    std::set<std::uint32_t> lines;
    for (const ChangeId id : m_result.transactions[toNumber(m_id)].members) {
        ImportedChange& change = m_result[id];
        const bool stands = !change.entry.flags.hasAny({ChangeFlag::Rollback, ChangeFlag::Undone});
        if (const auto line = doubtOn(change); line && stands && change.fault.empty()) {
            change.fault = "the export does not settle what its transaction did to this row";
            lines.insert(*line);
        }
    }
    for (const std::uint32_t line : lines) {
        log.add(problems::unsettledRows, line);
    }
}

void TransactionWork::listMembers() {
    ImportedTransaction& transaction = m_result.transactions[toNumber(m_id)];
    auto& members = transaction.members;
    const bool endsInRollback = !m_rollbacks.empty() && m_rollbacks.back().last == members.back();
    std::erase_if(members, [&](ChangeId id) { return m_result[id].entry.flags.has(ChangeFlag::Folded); });
    for (const Rollback& rollback : m_rollbacks) {
        const auto first = std::ranges::lower_bound(members, rollback.first);
        const auto end = std::ranges::upper_bound(members, rollback.last);
        const ChangeEntry& entry = m_result[rollback.first].entry;
        transaction.rollbacks.push_back(
            {entry.scn,
             entry.time,
             rollback.backTo != PartId::None ? part(rollback.backTo).listedAs : ChangeId::None,
             {static_cast<std::uint32_t>(first - members.begin()), static_cast<std::uint32_t>(end - first)}});
    }
    if (endsInRollback) {
        transaction.rollbacks.back().full = transaction.entry.outcome == Outcome::RolledBack;
    }
}

void TransactionWork::finish(ImportLog& log) {
    endRollback();
    foldStatements(m_parts, m_result, m_shape);
    listMembers();
    if ((m_doubtOnAll || !m_doubts.empty()) &&
        m_result.transactions[toNumber(m_id)].entry.outcome != Outcome::RolledBack) {
        leaveOutDoubtful(log);
    }
    m_parts = decltype(m_parts)();
    m_standing = decltype(m_standing)();
    m_rollbacks.clear();
    m_doubts.clear();
    m_doubtOnAll.reset();
    m_locator.reset();
}

} // namespace redoscope
