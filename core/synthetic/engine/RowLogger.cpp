#include "core/synthetic/engine/RowLogger.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

constexpr std::uint8_t rowLayer = 11;
constexpr Opcode rowUndo{rowLayer, 1};

Opcode opcodeOf(RowCode code) {
    return {rowLayer, toNumber(code)};
}

Verb verbOf(Operation operation) {
    switch (operation) {
    case Operation::Insert:
        return Verb::Insert;
    case Operation::Delete:
        return Verb::Delete;
    case Operation::Lock:
        return Verb::Lock;
    default:
        return Verb::Update;
    }
}

ColumnNumber startColumn(const RowOperation& operation) {
    return operation.piece.cells.empty() ? 0 : operation.columnNumber(0);
}

bool isCompressed(const RowStep& step) {
    return (step.redo.piece.compressed && !step.redo.piece.cells.empty()) ||
           (step.undo.piece.compressed && !step.undo.piece.cells.empty());
}

Supplement supplementFor(Verb verb, const RowAddress& head, const RowPlan& plan, const RowStep& step) {
    Supplement supplement{.verb = verb,
                          .starts = &step == &plan.front(),
                          .ends = &step == &plan.back(),
                          .undoStart = startColumn(step.undo),
                          .redoStart = startColumn(step.redo),
                          .compressedRow = isCompressed(step)};
    if (verb == Verb::Insert && plan.size() > 1) {
        // The head does not exist yet, and Oracle names the piece that it wrote first.
        supplement.head = plan.front().redo.piece.address;
    } else if (step.redo.piece.address != head || step.redo.code == RowCode::LogMinerNote) {
        supplement.head = head;
    }
    return supplement;
}

std::map<ColumnNumber, ByteBuffer> contentsOf(const LobMap& lobs, const ColumnMap& logged) {
    std::map<ColumnNumber, ByteBuffer> contents;
    for (const auto& [column, lob] : lobs) {
        if (logged.contains(column)) {
            contents[column] = lob->content;
        }
    }
    return contents;
}

void addTrailingNulls(RowPlan& plan, const RowPiece& last, std::size_t columns) {
    RowStep note = valuelessStep(RowCode::LogMinerNote, last);
    for (std::size_t column = last.firstColumn + last.cells.size(); column <= columns; ++column) {
        note.supplemental.emplace(column, std::nullopt);
    }
    if (!note.supplemental.empty()) {
        plan.push_back(std::move(note));
    }
}

} // namespace

std::vector<ColumnNumber> identifyingColumns(const TableSchema& table, SupplementalLogging databaseLevel) {
    const SupplementalLogging level = std::max(databaseLevel, table.options.supplementalLogging);
    if (level == SupplementalLogging::Minimal) {
        return {};
    }
    if (level == SupplementalLogging::PrimaryKey && !table.key.empty()) {
        return table.key;
    }
    std::vector<ColumnNumber> columns;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        if (!table.columns[i].isLob()) {
            columns.push_back(static_cast<ColumnNumber>(i + 1));
        }
    }
    return columns;
}

void RowLogger::addSupplementalColumns(RowChange& change, const StoredRow& row) const {
    const Engine& engine = m_transaction->engine();
    const TableSchema& table = m_table->schema;
    if (!engine.logsSupplements()) {
        return;
    }
    const std::vector<Cell>& values = change.operation == Operation::Insert ? change.after : change.before;
    const auto add = [&](ColumnNumber column) { addSupplementalColumn(change.plan, row, column, values[column - 1]); };

    // The values of a compressed piece can be read nowhere else.
    if (const RowPiece& piece = row.pieces.front(); piece.compressed) {
        for (std::size_t column = 1; column <= piece.cells.size(); ++column) {
            add(static_cast<ColumnNumber>(column));
        }
        return;
    }
    for (ColumnNumber column = 1; column <= table.clusterKeyColumns(); ++column) {
        add(column);
    }
    if (change.operation == Operation::Delete && table.options.deletesLogTrailingNulls) {
        addTrailingNulls(change.plan, row.pieces.back(), table.columns.size());
    }
    if (change.operation != Operation::Update) {
        return;
    }
    const std::vector<bool> inUndo = listedColumns(change.plan, &RowStep::undo, values.size());
    const std::vector<bool> inRedo = listedColumns(change.plan, &RowStep::redo, values.size());
    for (const ColumnNumber column : identifyingColumns(table, engine.options.supplementalLogging)) {
        if (!inUndo[column] && !inRedo[column]) {
            add(column);
        }
    }
}

LedgerChange RowLogger::describe(const RowChange& change) const {
    const TableSchema& table = m_table->schema;
    LedgerChange entry{.operation = change.operation,
                       .objectId = table.objectId,
                       .tableId = table.objectId,
                       .rowId = RowId{table.dataObjectId, change.head},
                       .pieces = static_cast<std::uint32_t>(change.plan.size())};
    const bool isUpdate = change.operation == Operation::Update;
    const std::vector<bool> inUndo = listedColumns(change.plan, &RowStep::undo, table.columns.size());
    const std::vector<bool> inRedo = listedColumns(change.plan, &RowStep::redo, table.columns.size());
    for (std::size_t column = 1; column <= table.columns.size(); ++column) {
        // A column that an update lists on one side only is a trailing NULL on the other.
        if (inUndo[column] || (isUpdate && inRedo[column])) {
            entry.before.emplace(column, change.before[column - 1]);
        }
        if (inRedo[column] || (isUpdate && inUndo[column])) {
            entry.after.emplace(column, change.after[column - 1]);
        }
    }
    entry.lobsBefore = contentsOf(change.lobsBefore, entry.before);
    entry.lobsAfter = contentsOf(change.lobsAfter, entry.after);
    for (const RowStep& step : change.plan) {
        if (!isCompressed(step)) {
            entry.supplemental.insert(step.supplemental.begin(), step.supplemental.end());
        }
    }
    if (!m_transaction->engine().logsSupplements()) {
        noteWhatIsNotLogged(change, entry);
    }
    return entry;
}

void RowLogger::log(const RowChange& change) {
    expect(change);
    write(verbOf(change.operation), change.head, change.plan);
    m_transaction->closeChange();
}

void RowLogger::logArray(std::span<const RowChange> changes) {
    std::vector<RowOperation> redo;
    std::vector<RowOperation> undo;
    for (const RowChange& change : changes) {
        expect(change);
        redo.push_back(change.plan.front().redo);
        undo.push_back(change.plan.front().undo);
    }
    BlockChange vectors = startChange(redo.front());
    vectors.opcode = opcodeOf(addRowArray(vectors.redo, redo, context(false)));
    vectors.rollbackOpcode = opcodeOf(addRowArray(vectors.undo, undo, context(true)));
    m_transaction->apply(vectors);
    m_transaction->closeChange();
}

void RowLogger::write(Verb verb, const RowAddress& head, const RowPlan& plan) {
    RowContext undoContext = context(true);
    undoContext.supplementFollows = m_transaction->engine().logsSupplements();
    RowContext redoContext = context(false);
    if (verb == Verb::ClusterKey) {
        undoContext.tableNumber = redoContext.tableNumber = 0;
    }
    for (const RowStep& step : plan) {
        BlockChange vectors = startChange(step.redo);
        addRowOperation(vectors.redo, step.redo, redoContext);
        addRowOperation(vectors.undo, step.undo, undoContext);
        if (undoContext.supplementFollows) {
            Supplement supplement = supplementFor(verb, head, plan, step);
            supplement.cutShort = m_transaction->engine().options.shortSupplementalHeaders;
            addSupplement(vectors.undo, supplement, step.supplemental);
        }
        if (step.redo.code == RowCode::LogMinerNote) {
            addSupplement(vectors.redo, {.verb = verb, .starts = false, .ends = false, .head = head}, {});
        } else {
            vectors.rollbackOpcode = opcodeOf(step.undo.code);
        }
        m_transaction->apply(vectors);
    }
}

void RowLogger::expect(const RowChange& change) {
    Journal& journal = m_transaction->journal();
    const TableSchema& table = m_table->schema;
    if (table.options.encrypted) {
        journal.noteLoss({LedgerLoss::Cause::Encrypted, table.container, m_transaction->reserveXid(), table.objectId});
    } else if (journal.active()) {
        journal.expect(describe(change));
    }
}

void RowLogger::writeColumnDrop(const RowPiece& piece, std::uint16_t position) {
    RowOperation operation{RowCode::DropColumn, {.address = piece.address}, {position}};
    BlockChange vectors = startChange(operation);
    vectors.rollbackOpcode = vectors.opcode;
    addRowOperation(vectors.redo, operation, context(false));
    operation.piece.cells = {piece.cells[position]};
    addRowOperation(vectors.undo, operation, context(true));
    m_transaction->apply(vectors);
}

BlockChange RowLogger::startChange(const RowOperation& redo) const {
    const TableSchema& table = m_table->schema;
    BlockChange change(m_transaction->engine().encoder);
    change.subject = {table.objectId, table.dataObjectId, table.options.inSystemTablespace ? 0 : userTablespace,
                      rowUndo};
    change.block = redo.piece.address.block;
    change.encrypted = table.options.encrypted;
    change.opcode = opcodeOf(redo.code);
    change.markRollback = markRowRollback;
    return change;
}

RowContext RowLogger::context(bool isUndo) const {
    RowContext result{.segmentHeader = m_table->segmentHeader, .tableNumber = m_table->tableNumber, .isUndo = isUndo};
    if (m_table->schema.options.rowDependencies) {
        result.dependencyScn = m_transaction->engine().options.firstScn;
    }
    return result;
}

void RowLogger::noteWhatIsNotLogged(const RowChange& change, LedgerChange& entry) const {
    const auto anyStep = [&change](auto test) { return std::ranges::any_of(change.plan, test); };
    const bool updatesLaterPiece = change.operation == Operation::Update && anyStep([](const RowStep& step) {
                                       return !step.redo.piece.flags.hasAny({RowFlag::Head, RowFlag::First});
                                   });
    entry.groupingLogged = change.plan.size() == 1;
    entry.columnNumbersLogged = m_table->cluster == nullptr && !updatesLaterPiece;
    entry.rowIdLogged = anyStep([&change](const RowStep& step) { return step.redo.piece.address == change.head; });
    entry.valuesLogged = !anyStep(isCompressed);
}

} // namespace redoscope::synthetic
