#include "core/model/import/ContinuedRows.h"

#include "core/base/Text.h"
#include "core/model/import/RowColumns.h"
#include "core/model/import/Statement.h"

#include <algorithm>
#include <array>
#include <span>

namespace redoscope {

namespace {

using Pieces = std::vector<ViewRow*>;

std::string_view textOfPiece(const ViewRow& row) {
    return row.redo.empty() ? row.undo : row.redo;
}

bool isFirstPiece(const ViewRow* row) {
    const std::string_view text = trim(textOfPiece(*row));
    return beginsStatement(text) || beginsLobText(text);
}

bool haveSameText(const ViewRow* left, const ViewRow* right) {
    return left->redo == right->redo && left->undo == right->undo;
}

/// Cuts the rows after each one that is not continued.
std::vector<Pieces> inFileOrder(const Pieces& rows) {
    std::vector<Pieces> statements;
    for (ViewRow* row : rows) {
        if (statements.empty() || !statements.back().back()->continued) {
            statements.emplace_back();
        }
        statements.back().push_back(row);
    }
    return statements;
}

/// Only rows that have to begin like a statement show that they are astray: the text of an XML row can be anything.
bool isAstray(const ViewRow& row, const ViewRow& cut) {
    const bool isStatement = row.kind == RowKind::Statement || row.kind == RowKind::Lob;
    const bool isOfNoOperation = row.operation == "UNSUPPORTED" && cut.operation != "UNSUPPORTED";
    return (isStatement || isOfNoOperation) && !textOfPiece(row).empty() && !isFirstPiece(&row);
}

bool isWhole(const Pieces& pieces, const ViewRow& cut, bool inMinedOrder) {
    const ViewRow* first = pieces.front();
    const auto breaks = [&](const ViewRow* piece) {
        return piece->followsLostRow || piece->rowId != first->rowId || piece->table != first->table ||
               (isFirstPiece(piece) && haveSameText(piece, first));
    };
    // Nothing but their places orders the pieces between the first and the last.
    const bool isOrdered = inMinedOrder || pieces.size() <= 3;
    return isOrdered && !pieces.back()->continued && !isAstray(*first, cut) &&
           std::none_of(pieces.begin() + 1, pieces.end(), breaks);
}

/// In any order, and however often the file repeats them, a first piece, a last one and at most one more fit together
/// in one way only.
std::optional<std::vector<Pieces>> byTheirText(const Pieces& rows, const ViewRow& cut) {
    std::vector<Pieces> statements;
    std::array<Pieces, 3> copies;
    auto& [firsts, middles, lasts] = copies;
    for (ViewRow* row : rows) {
        if (row->continued) {
            (isFirstPiece(row) ? firsts : middles).push_back(row);
        } else if (isAstray(*row, cut) || (row->kind == RowKind::Ddl && !isFirstPiece(row))) {
            lasts.push_back(row);
        } else {
            statements.push_back({row});
        }
    }
    const auto isOnePiece = [&](const Pieces& same) {
        return std::ranges::all_of(same, [&](const ViewRow* row) { return haveSameText(row, same.front()); });
    };
    if (firsts.empty() || lasts.size() != firsts.size() || (!middles.empty() && middles.size() != firsts.size()) ||
        !std::ranges::all_of(copies, isOnePiece)) {
        return std::nullopt;
    }
    for (std::size_t copy = 0; copy < firsts.size(); ++copy) {
        statements.push_back(middles.empty() ? Pieces{firsts[copy], lasts[copy]}
                                             : Pieces{firsts[copy], middles[copy], lasts[copy]});
    }
    std::ranges::sort(statements, {}, [](const Pieces& pieces) { return pieces.front(); });
    return statements;
}

ViewRow* joinPieces(const Pieces& pieces) {
    ViewRow* whole = pieces.front();
    for (const ViewRow* piece : std::span(pieces).subspan(1)) {
        whole->redo += piece->redo;
        whole->undo += piece->undo;
        whole->blurred = whole->blurred || piece->blurred;
        whole->joined = true;
    }
    return whole;
}

} // namespace

void joinContinuedRows(std::vector<ViewRow*>& rows, bool inMinedOrder, bool rowsAreLost) {
    const auto found = std::ranges::find_if(rows, &ViewRow::continued);
    if (found == rows.end()) {
        return;
    }
    const ViewRow& cut = **found;
    std::vector<Pieces> statements = inFileOrder(rows);
    bool isSound =
        std::ranges::all_of(statements, [&](const Pieces& pieces) { return isWhole(pieces, cut, inMinedOrder); });
    if (auto sorted = isSound || rowsAreLost ? std::nullopt : byTheirText(rows, cut)) {
        statements = std::move(*sorted);
        isSound = true;
    }
    // A piece that is astray may be the middle of any statement here that was cut.
    for (const Pieces& pieces : statements) {
        if (!isSound && (pieces.front()->continued || isAstray(*pieces.front(), cut))) {
            pieces.front()->doubt = ViewRow::Doubt::Pieces;
        }
    }
    rows.clear();
    std::ranges::transform(statements, std::back_inserter(rows), joinPieces);
}

} // namespace redoscope
