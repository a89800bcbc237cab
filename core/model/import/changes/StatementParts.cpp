#include "core/model/import/changes/StatementParts.h"

#include <algorithm>

namespace redoscope {

namespace {

using PartKind = StatementPart::Kind;
using PartLink = StatementPart::Link;

enum class RowFit : std::uint8_t { Contradicted, Untested, Confirmed };

/// The later parts of an UPDATE may name its row by the old values or by the new ones.
RowFit fitOfConditions(const Statement& later, const Statement& earlier, bool isOpen) {
    RowFit fit = RowFit::Untested;
    for (const Term& term : later.conditions) {
        const Literal* written = findTerm(earlier.values, term.column);
        const Literal* old = written == nullptr || isOpen ? findTerm(earlier.conditions, term.column) : nullptr;
        const auto agrees = [&](const Literal* known) { return known != nullptr && known->text == term.value.text; };
        const bool isFilled = awaitsContent(written) || (written != nullptr && written->kind == Literal::Kind::Missing);
        if (isFilled || (written == nullptr && old == nullptr)) {
            continue;
        }
        if (!agrees(written) && !agrees(old)) {
            return RowFit::Contradicted;
        }
        fit = RowFit::Confirmed;
    }
    return fit;
}

/// For two parts on one row, of which the lower is open.
PartLink linkOfStatements(const StatementPart& part, const Statement& later, const StatementPart& below,
                          const Statement& earlier, ExportShape shape) {
    const auto fills = [&](const Term& term) { return awaitsContent(findTerm(earlier.values, term.column)); };
    const auto overwrites = [&](const Term& term) {
        return findTerm(earlier.values, term.column) != nullptr && !fills(term);
    };
    const bool awaits =
        std::ranges::any_of(earlier.values, [](const Term& term) { return awaitsContent(&term.value); });
    const bool isRow = part.kind == PartKind::Row;
    // The plain columns of a statement are in its first row.
    const bool isPlain =
        std::ranges::any_of(later.values, [&](const Term& term) { return setsPlainColumn(later, term); });
    const bool beginsStatement =
        isRow && (isPlain || ((part.hasPlaceholder || !below.hasPlaceholder) && below.kind == PartKind::Row &&
                              std::ranges::none_of(later.values, fills)));
    if (beginsStatement || std::ranges::any_of(later.values, overwrites)) {
        return PartLink::Separate;
    }
    // An UPDATE of plain columns lacks its ROW_ID only because LOBs follow.
    if (!isRow && below.kind == PartKind::Row && below.hasPlaceholder && !awaits) {
        return PartLink::Same;
    }
    return shape.keepsInternalRows && below.hasPlaceholder ? PartLink::Likely : PartLink::Unknown;
}

} // namespace

ExportShape ExportShape::of(const ViewRows& view) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(view.rows, test); };
    const auto isOfNoTable = [](const ViewRow& row) { return row.kind == RowKind::Internal && row.table.empty(); };
    const auto isMoreThanPlain = [](const ViewRow& row) {
        return row.kind == RowKind::Internal || row.kind == RowKind::Lob || row.kind == RowKind::Start;
    };
    return {view.dameng, view.has(ExportField::Xid), view.has(ExportField::Rollback),
            view.has(ExportField::RowId) && any(isOfNoTable), !view.dameng && !any(isMoreThanPlain)};
}

bool LobRun::replacesValue() const {
    return calls.size() > 1 && calls.front().operation == Operation::LobWrite && calls.front().offset == 1 &&
           calls.back().operation == Operation::LobTrim;
}

bool awaitsContent(const Literal* value) {
    return value != nullptr && (value->isEmptyLob() || (value->kind == Literal::Kind::Raw && value->text.empty()));
}

bool setsPlainColumn(const Statement& statement, const Term& value) {
    const Literal* old = findTerm(statement.conditions, value.column);
    return old != nullptr && old->kind != Literal::Kind::ClaimedNull && old->kind != Literal::Kind::Missing;
}

bool mayBeOfOneRow(const ImportedChange& left, const ImportedChange& right, const ImportedTables& tables) {
    if (left.rowId && right.rowId && left.rowId != right.rowId) {
        return false;
    }
    if (left.table == ImportedTableId::None || right.table == ImportedTableId::None) {
        return left.entry.object == right.entry.object || left.entry.object == ObjectId{} ||
               right.entry.object == ObjectId{};
    }
    const TableDefinition& one = tables[left.table];
    const TableDefinition& other = tables[right.table];
    return one.name == other.name && (one.owner == other.owner || one.owner.empty() || other.owner.empty());
}

std::optional<Statement> statementOf(const StatementPart& part, const ImportedChanges& changes) {
    if (part.run) {
        Statement update = part.run->locator;
        update.operation = Operation::Update;
        update.values = {{update.lobColumn, {Literal::Kind::Missing}}};
        return update;
    }
    const ImportedChange& change = changes[part.change];
    return change.parsed ? std::optional(change.currentStatement()) : std::nullopt;
}

bool linkParts(StatementPart& part, const StatementPart& below, bool continues, const ImportedChanges& changes,
               ExportShape shape) {
    const ImportedChange& own = changes[part.change];
    const ImportedChange& other = changes[below.change];
    const bool haveRowIds = own.rowId && other.rowId;
    const bool isWholeRow = own.entry.operation == Operation::Insert || own.entry.operation == Operation::Delete;
    if (isWholeRow || other.entry.operation == Operation::Delete || !mayBeOfOneRow(own, other, changes.tables) ||
        (shape.dameng && part.kind == PartKind::Row)) {
        return true;
    }
    part.followsOpen = below.isOpen;
    if (continues || (haveRowIds && !below.isOpen)) {
        part.fitsBelow = true;
        part.link = continues ? PartLink::Same : PartLink::Separate;
        return true;
    }
    const auto later = statementOf(part, changes);
    const auto earlier = statementOf(below, changes);
    if (!later || !earlier) {
        part.fitsBelow = below.isOpen && (below.hasPlaceholder || part.kind != PartKind::Row);
        part.link = part.fitsBelow ? PartLink::Unknown : PartLink::Separate;
        return true;
    }
    const RowFit fit = haveRowIds ? RowFit::Confirmed : fitOfConditions(*later, *earlier, below.isOpen);
    part.followsOpen = below.isOpen && fit != RowFit::Contradicted;
    if (part.followsOpen) {
        part.link = linkOfStatements(part, *later, below, *earlier, shape);
    }
    const bool couldBeTested = earlier->conditions.size() + earlier->values.size() > later->values.size();
    if (fit == RowFit::Untested && part.link == PartLink::Unknown && part.kind == PartKind::Row && couldBeTested) {
        part.link = PartLink::Separate;
        return false;
    }
    part.fitsBelow = fit == RowFit::Confirmed || part.link != PartLink::Separate;
    return true;
}

} // namespace redoscope
