#include "core/model/mining/ChangeGrouper.h"

#include "core/redo/vectors/Opcodes.h"

#include <algorithm>

namespace redoscope {
namespace {

Operation operationOf(Verb verb) {
    switch (verb) {
    case Verb::Insert:
        return Operation::Insert;
    case Verb::Delete:
        return Operation::Delete;
    case Verb::Lock:
        return Operation::Lock;
    default:
        return Operation::Update;
    }
}

/// For a piece that is a change by itself.
Operation operationOf(PieceAction action) {
    switch (action) {
    case PieceAction::Insert:
    case PieceAction::InsertRows:
        return Operation::Insert;
    case PieceAction::Delete:
    case PieceAction::DeleteRows:
        return Operation::Delete;
    case PieceAction::Lock:
        return Operation::Lock;
    case PieceAction::None:
        return Operation::Unsupported;
    default:
        return Operation::Update;
    }
}

ChangeEntry entryOf(const StepEvent& step, Operation operation) {
    return {.container = step.dataContainer,
            .object = step.subject.object,
            .operation = operation,
            .flags = Flags<ChangeFlag>()
                         .set(ChangeFlag::Rollback, step.rollback)
                         .set(ChangeFlag::InSystemTablespace, step.subject.inSystemTablespace),
            .vectors = step.vectors};
}

/// A piece that is not a head needs exactly one link to it. So a row operation is whole when, for each piece that it
/// inserted, it made a link; and for each link that it broke, it deleted a piece or linked to it again.
using Links = std::vector<std::pair<RowAddress, int>>;

void addLink(Links& links, RowAddress address, int weight) {
    if (address.block == Dba{}) {
        return;
    }
    const auto found = std::ranges::find(links, address, &Links::value_type::first);
    if (found == links.end()) {
        links.emplace_back(address, weight);
    } else if (found->second + weight == 0) {
        links.erase(found);
    } else {
        found->second += weight;
    }
}

void addLinks(Links& links, const PieceSummary& piece) {
    const bool inserts = piece.action == PieceAction::Insert;
    if (!piece.flags.has(RowFlag::Head) && (inserts || piece.action == PieceAction::Delete)) {
        addLink(links, piece.address, inserts ? 1 : -1);
    }
    addLink(links, piece.oldNext, 1);
    addLink(links, piece.newNext, -1);
}

bool continues(const OpenChange& change, const StepEvent& step) {
    const PieceSummary& piece = step.piece;
    const auto touched = [&](const Links::value_type& link) {
        return link.first == piece.address || link.first == piece.oldNext || link.first == piece.newNext;
    };
    // A row that moves again is inserted in its new place and deleted from its old one before either is relinked.
    const bool movedAway = piece.action == PieceAction::Delete && !piece.flags.has(RowFlag::Head);
    return !change.flagged && change.object == step.subject.object &&
           (movedAway || std::ranges::any_of(change.looseLinks, touched));
}

} // namespace

ChangeId ChangeGrouper::add(const OrderedRecord& record, ChangeEntry entry, Opcode opcode) {
    entry.scn = record.scn;
    entry.time = record.time;
    entry.position = record.position;
    entry.transaction = m_transaction.id;
    const ChangeId id = m_changes.append(entry);
    m_transaction.members.push_back(id);
    if (entry.fault != NotDecoded::No) {
        m_transaction.faulty.emplace_back(id, opcode);
    }
    return id;
}

RowRange ChangeGrouper::addPiece(const OrderedRecord& record, const StepEvent& step,
                                 std::span<const ChangePart> parts) {
    const PieceSummary& piece = step.piece;
    if (piece.verb == Verb::ClusterKey || piece.flags.has(RowFlag::ClusterKey)) {
        return {};
    }
    if (piece.action == PieceAction::None) {
        // What we cannot read may be a piece of an open change, which then must not pass for whole.
        for (const OpenChange& change : m_transaction.openChanges) {
            setFault(change.id, NotDecoded::MissingPiece, change.opcode);
        }
        return addWhole(record, step, parts, Operation::Unsupported);
    }
    if (piece.verb != Verb::None && !isArray(piece.action)) {
        if (!piece.supplementFlags.hasAll({SupplementFlag::Start, SupplementFlag::End})) {
            return {toNumber(addFlagged(record, step, parts)), 1};
        }
        const Operation stated = step.rollback ? opposite(operationOf(piece.verb)) : operationOf(piece.verb);
        return addWhole(record, step, parts, piece.action == PieceAction::Lock ? Operation::Lock : stated);
    }
    // Without supplemental logging a compensation does not tell the flags of a piece that it deletes, so its links
    // cannot be followed.
    const bool standsAlone = step.rollback || isArray(piece.action) || piece.action == PieceAction::Update ||
                             piece.action == PieceAction::Lock ||
                             (piece.flags.hasAll(wholeRow) && piece.oldNext == piece.newNext);
    if (standsAlone) {
        return addWhole(record, step, parts, operationOf(piece.action));
    }
    return {toNumber(addLinked(record, step, parts)), 1};
}

RowRange ChangeGrouper::addWhole(const OrderedRecord& record, const StepEvent& step, std::span<const ChangePart> parts,
                                 Operation operation) {
    const std::uint16_t rows = operation == Operation::Unsupported ? 1 : step.piece.rows;
    const RowRange range{m_changes.size(), rows};
    ChangeEntry entry = entryOf(step, operation);
    entry.fault = step.piece.fault;
    entry.redoBytes = step.redoBytes / std::max(range.count, 1U);
    for (; entry.row < rows; ++entry.row) {
        const ChangeId id = add(record, entry, step.dataOpcode);
        if (parts.size() > 1) {
            m_changes.setParts(id, parts);
        }
    }
    if (range.count == 1) {
        noteFinished(ChangeId{range.first}, entry.object, step.piece.head, step.piece.fillsEmptyLobs);
    } else {
        m_transaction.lastInsert = {};
    }
    return range;
}

OpenChange& ChangeGrouper::open(const OrderedRecord& record, const StepEvent& step, Operation operation) {
    const ChangeId id = add(record, entryOf(step, operation), step.dataOpcode);
    return m_transaction.openChanges.emplace_back(
        OpenChange{.id = id, .object = step.subject.object, .opcode = step.dataOpcode, .head = step.piece.head});
}

ChangeId ChangeGrouper::addFlagged(const OrderedRecord& record, const StepEvent& step,
                                   std::span<const ChangePart> parts) {
    // A rollback plays the pieces back from the last to the first.
    const auto flags = step.piece.supplementFlags;
    const bool opens = flags.has(step.rollback ? SupplementFlag::End : SupplementFlag::Start);
    const bool closes = flags.has(step.rollback ? SupplementFlag::Start : SupplementFlag::End);
    const Operation operation = step.rollback ? opposite(operationOf(step.piece.verb)) : operationOf(step.piece.verb);

    auto& openChanges = m_transaction.openChanges;
    const bool fits = !openChanges.empty() && openChanges.back().flagged &&
                      m_changes.operation(openChanges.back().id) == operation &&
                      m_changes.flags(openChanges.back().id).has(ChangeFlag::Rollback) == step.rollback;
    if (opens || !fits) {
        // Left open, the compensations whose last piece has no data vector would pile up, and be searched each time.
        if (step.rollback && !openChanges.empty() && m_changes.flags(openChanges.back().id).has(ChangeFlag::Rollback)) {
            close(NotDecoded::No);
        }
        OpenChange& change = open(record, step, operation);
        change.flagged = true;
        // The rollback of a piece with only supplemental columns logs no data vector, so its flags go unseen.
        if (!opens && !step.rollback) {
            setFault(change.id, NotDecoded::MissingPiece, change.opcode);
        }
    }
    const ChangeId id = openChanges.back().id;
    join(openChanges.back(), step, parts);
    if (closes) {
        close(NotDecoded::No);
    }
    return id;
}

ChangeId ChangeGrouper::addLinked(const OrderedRecord& record, const StepEvent& step,
                                  std::span<const ChangePart> parts) {
    auto& openChanges = m_transaction.openChanges;
    if (openChanges.empty() || !continues(openChanges.back(), step)) {
        abandonAll();
        open(record, step, Operation::Update);
    }
    OpenChange& change = openChanges.back();
    const ChangeId id = change.id;
    const PieceSummary& piece = step.piece;
    join(change, step, parts);
    addLinks(change.looseLinks, piece);
    change.hasFirstColumn = change.hasFirstColumn || piece.flags.has(RowFlag::First);
    // Only a row that comes or goes takes its head with it. All else is an update that moves pieces.
    if (piece.flags.has(RowFlag::Head) && piece.action != PieceAction::Overwrite) {
        m_changes.setOperation(id, operationOf(piece.action));
    }
    if (change.looseLinks.empty()) {
        close(change.hasFirstColumn ? NotDecoded::No : NotDecoded::UnknownColumns);
    }
    return id;
}

void ChangeGrouper::join(OpenChange& change, const StepEvent& step, std::span<const ChangePart> parts) {
    const PieceSummary& piece = step.piece;
    change.parts.insert(change.parts.end(), parts.begin(), parts.end());
    change.fillsEmptyLobs = change.fillsEmptyLobs && (piece.fillsEmptyLobs || piece.action == PieceAction::Lock ||
                                                      piece.action == PieceAction::SupplementOnly);
    if (piece.flags.has(RowFlag::Head)) {
        change.head = piece.address;
    }
    m_changes.addRedoBytes(change.id, step.redoBytes);
    setFault(change.id, piece.fault, step.dataOpcode);
}

void ChangeGrouper::addDdl(const OrderedRecord& record, const DdlEvent& ddl) {
    auto& openChanges = m_transaction.openChanges;
    const ChangePart part{.position = record.position, .vectors = {.data = ddl.vector}};
    const auto isDdl = [](const OpenChange& change) { return change.opcode == opcodes::ddl; };
    auto statement = std::ranges::find_if(openChanges, isDdl);
    if (statement != openChanges.end() && ddl.part == 1) {
        abandon(statement->id);
        statement = openChanges.end();
    }
    if (statement == openChanges.end()) {
        const ChangeEntry entry{.container = ddl.container,
                                .object = ddl.object,
                                .operation = Operation::Ddl,
                                .flags = Flags<ChangeFlag>().set(ChangeFlag::Internal, ddl.internal),
                                .vectors = part.vectors};
        openChanges.push_back({.id = add(record, entry, opcodes::ddl), .opcode = opcodes::ddl, .flagged = true});
    } else {
        std::rotate(statement, statement + 1, openChanges.end());
    }
    OpenChange& change = openChanges.back();
    change.parts.push_back(part);
    m_changes.addRedoBytes(change.id, ddl.redoBytes);
    if (ddl.part >= ddl.parts) {
        close(change.parts.size() == ddl.parts ? NotDecoded::No : NotDecoded::MissingPiece);
    }
}

void ChangeGrouper::abandon(ChangeId change) {
    auto& openChanges = m_transaction.openChanges;
    if (const auto found = std::ranges::find(openChanges, change, &OpenChange::id); found != openChanges.end()) {
        std::rotate(found, found + 1, openChanges.end());
        close(m_changes.flags(change).has(ChangeFlag::Rollback) ? NotDecoded::No : NotDecoded::MissingPiece);
    }
}

void ChangeGrouper::abandonAll() {
    while (!m_transaction.openChanges.empty()) {
        abandon(m_transaction.openChanges.back().id);
    }
}

void ChangeGrouper::setFault(ChangeId change, NotDecoded fault, Opcode opcode) {
    if (fault != NotDecoded::No && m_changes.fault(change) == NotDecoded::No) {
        m_changes.setFault(change, fault);
        m_transaction.faulty.emplace_back(change, opcode);
    }
}

void ChangeGrouper::close(NotDecoded fault) {
    const OpenChange& change = m_transaction.openChanges.back();
    setFault(change.id, fault, change.opcode);
    if (change.parts.size() > 1) {
        m_changes.setParts(change.id, change.parts);
    }
    noteFinished(change.id, change.object, change.head, change.fillsEmptyLobs);
    m_transaction.openChanges.pop_back();
}

void ChangeGrouper::noteFinished(ChangeId change, ObjectId object, RowAddress head, bool fillsEmptyLobs) {
    const Operation operation = m_changes.operation(change);
    const bool sound = m_changes.fault(change) == NotDecoded::No && !m_changes.flags(change).has(ChangeFlag::Rollback);
    OpenTransaction::Insert& last = m_transaction.lastInsert;
    if (sound && operation == Operation::Update && fillsEmptyLobs && last.change != ChangeId::None &&
        last.object == object && last.head == head) {
        m_transaction.fills.emplace_back(last.change, change);
    } else if (operation != Operation::Lock && (operation != Operation::Unsupported || object == last.object)) {
        last = {sound && operation == Operation::Insert ? change : ChangeId::None, object, head};
    }
}

} // namespace redoscope
