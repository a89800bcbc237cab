#include "core/model/import/changes/TransactionWork.h"

#include "core/model/import/changes/LobFolding.h"

#include <algorithm>
#include <utility>

namespace redoscope {

namespace {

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
            static const Message unsettled = msg("the export does not settle what its transaction did to this row");
            change.fault = {unsettled};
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
