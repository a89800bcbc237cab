#include "core/synthetic/engine/LobTableWriter.h"

#include "core/synthetic/engine/LobLayout.h"
#include "core/synthetic/engine/LobLogger.h"
#include "core/synthetic/lob/Locator.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

/// Only its LOB index knows the length of such a value, even of an empty one.
bool hasBareLocator(const Column& column) {
    return !column.lob.secureFile && !column.lob.inRow;
}

} // namespace

std::uint64_t LobTableWriter::insert(std::vector<Cell> values) {
    const LobMap lobs = table().createLobs(values);
    const bool hasContent = std::ranges::any_of(lobs, [](const auto& entry) { return !entry.second->content.empty(); });
    if (table().schema.options.fillLobsLater && hasContent) {
        return insertThenFill(std::move(values), lobs);
    }
    for (const auto& [column, lob] : lobs) {
        logNewLob(column, *lob, identify(values, std::nullopt));
    }
    return insertRow(std::move(values), lobs);
}

void LobTableWriter::update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) {
    const StoredRow& row = claim(number);
    std::vector<Cell> values(table().schema.columns.size());
    LobMap lobs = row.lobs;
    for (const auto& [column, value] : assigned) {
        values[column - 1] = value;
        lobs.erase(column);
    }
    for (const auto& [column, lob] : table().createLobs(values)) {
        logNewLob(column, *lob, identify(table().valuesOf(row), table().rowIdOf(row)));
        lobs[column] = lob;
    }
    ColumnMap stored;
    for (const auto& [column, value] : assigned) {
        stored[column] = std::move(values[column - 1]);
    }
    updateRow(number, stored, options, std::move(lobs));
}

void LobTableWriter::write(std::uint64_t number, ColumnNumber column, std::optional<std::size_t> offset, Bytes data) {
    ByteBuffer content = existingLob(number, column).content;
    const std::size_t unit = lobUnitSize(columnAt(column));
    const std::size_t start = offset ? *offset * unit : content.size();
    if (start > content.size()) {
        throw std::invalid_argument("the write starts past the end of the LOB");
    }
    content.resize(std::max(content.size(), start + data.size()));
    std::ranges::copy(data, content.data() + start);
    edit(number, column, std::move(content), {LobOperation::Kind::Write, start / unit, data.size() / unit});
}

void LobTableWriter::trim(std::uint64_t number, ColumnNumber column, std::size_t length) {
    const Bytes content = existingLob(number, column).content;
    const std::size_t size = length * lobUnitSize(columnAt(column));
    if (size > content.size()) {
        throw std::invalid_argument("a trim cannot lengthen a LOB");
    }
    edit(number, column, toBuffer(content.first(size)), {LobOperation::Kind::Trim, 0, length});
}

std::uint64_t LobTableWriter::insertThenFill(std::vector<Cell> values, const LobMap& lobs) {
    std::vector<Cell> finalValues = values;
    ColumnMap filled;
    for (const auto& [column, lob] : lobs) {
        if (!lob->content.empty()) {
            filled[column] = values[column - 1];
            values[column - 1] = encodeLocator({.id = lob->id, .pageSize = lob->pageSize}, columnAt(column));
        }
    }
    const std::uint64_t number = createRow(values, lobs);
    StoredRow& row = table().rows.at(number);
    PlannedUpdate planned = UpdatePlanner(table().schema, table().segment, row).plan(filled, {});
    RowChange insertion{Operation::Insert, row.address(), {}, values, planInsert(row)};
    RowChange filling{Operation::Update, row.address(), std::move(values), finalValues, std::move(planned.plan)};
    logger().addSupplementalColumns(insertion, row);
    logger().addSupplementalColumns(filling, row);

    // To the user it is one insert, of the row as the update leaves it.
    LedgerChange entry = logger().describe(
        {Operation::Insert, row.address(), {}, std::move(finalValues), planInsert(planned.row), {}, lobs});
    entry.supplemental = logger().describe(insertion).supplemental;
    entry.pieces = static_cast<std::uint32_t>(insertion.plan.size() + filling.plan.size());
    entry.groupingLogged = transaction().engine().logsSupplements() || entry.pieces == 2;
    entry.lobsFilledLater = true;
    transaction().journal().expect(std::move(entry));

    logger().write(Verb::Insert, insertion.head, insertion.plan);
    maintainIndex(number, insertion);
    const LobRow identity = identify(filling.after, table().rowIdOf(row));
    for (const auto& [column, lob] : lobs) {
        if (filled.contains(column) && lob->pages.empty()) {
            // Oracle announces a small value as a trim to its new length.
            const LobOperation resize{LobOperation::Kind::Trim, 0, lob->content.size() / lobUnitSize(columnAt(column))};
            LobLogger(transaction(), table(), column).log(nullptr, *lob, resize, identity);
        } else {
            logNewLob(column, *lob, identity);
        }
    }
    logger().write(Verb::Update, filling.head, filling.plan);
    transaction().closeChange();
    row.pieces = std::move(planned.row.pieces);
    return number;
}

void LobTableWriter::edit(std::uint64_t number, ColumnNumber column, ByteBuffer content,
                          const LobOperation& operation) {
    const StoredRow& row = claim(number);
    const LobVersion& previous = *row.lobs.at(column);
    const auto lob = std::make_shared<const LobVersion>(
        nextLobVersion(previous, std::move(content), columnAt(column), *table().container));
    LobLogger(transaction(), table(), column)
        .log(&previous, *lob, operation, identify(table().valuesOf(row), table().rowIdOf(row)));

    LobMap lobs = row.lobs;
    lobs[column] = lob;
    updateRow(number, {{column, encodeLocator(*lob, columnAt(column))}}, {}, std::move(lobs));
}

const LobVersion& LobTableWriter::existingLob(std::uint64_t number, ColumnNumber column) {
    const LobMap& lobs = table().rows.at(number).lobs;
    if (!lobs.contains(column)) {
        throw std::invalid_argument(columnAt(column).name + " is NULL or no LOB");
    }
    return *lobs.at(column);
}

void LobTableWriter::logNewLob(ColumnNumber column, const LobVersion& lob, const LobRow& row) {
    if (!lob.pages.empty() || hasBareLocator(columnAt(column))) {
        const LobOperation writing{LobOperation::Kind::Write, 0, lob.content.size() / lobUnitSize(columnAt(column))};
        LobLogger(transaction(), table(), column).log(nullptr, lob, writing, row);
    }
}

LobRow LobTableWriter::identify(const std::vector<Cell>& values, std::optional<RowId> rowId) const {
    LobRow row{rowId};
    for (const ColumnNumber column :
         identifyingColumns(table().schema, transaction().engine().options.supplementalLogging)) {
        row.identifyingColumns[column] = values[column - 1];
    }
    return row;
}

} // namespace redoscope::synthetic
