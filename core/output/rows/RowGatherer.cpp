#include "core/output/rows/RowGatherer.h"

#include <algorithm>

namespace redoscope {

namespace {

Cell& oldCellOf(NamedColumn& column) {
    return &column.oldValue() == &column.before ? column.before : column.supplemental;
}

} // namespace

void RowGatherer::gather(const RowPlace& place, PastRow& row) {
    const ChangeTable& changes = m_reader.index().changes();
    m_row = &row;
    m_missing = m_shape.columns().size();
    m_closed.assign(m_missing, {});
    m_blocked = {};
    m_sawWholeRow = m_sawOtherColumn = false;
    row.cells.resize(m_missing);
    for (PastCell& cell : row.cells) {
        cell.cell.state = Cell::State::NotLogged;
        cell.change = ChangeId::None;
    }
    row.rowId.reset();
    row.record.reset();

    // A DELETE has the whole row, so that one read is enough.
    const ChangeId next = place.split < place.end ? m_terms.steps[place.split].change : ChangeId::None;
    const bool isNextWhole = next != ChangeId::None && changes.operation(next) == Operation::Delete;
    row.change = place.split > place.first ? m_terms.steps[place.split - 1].change : next;
    walk(place, isNextWhole ? Side::After : Side::Before);
    walk(place, isNextWhole ? Side::Before : Side::After);
    learnFromUndone(place, Side::Before);
    learnFromUndone(place, Side::After);
    // A change that gives no value can still tell which row this is.
    if (!row.rowId && m_missing == row.cells.size() && row.change >= m_terms.lastMove &&
        row.change < m_terms.nextMove) {
        row.rowId = m_reader.read(row.change).rowId;
    }
    for (PastCell& cell : row.cells) {
        if (!cell.cell.isLogged() && cell.change == ChangeId::None) {
            cell = {};
        }
    }
    row.isWhole = std::ranges::all_of(row.cells, &PastCell::isKnown) && !m_shape.lacksColumns() && !m_sawOtherColumn &&
                  (m_sawWholeRow || !m_terms.isOutgrown);
}

void RowGatherer::walk(const RowPlace& place, Side side) {
    const std::uint32_t count = side == Side::Before ? place.split - place.first : place.end - place.split;
    for (std::uint32_t done = 0; done < count && !isDone(); ++done) {
        const ChangeId id = m_terms.steps[side == Side::Before ? place.split - 1 - done : place.split + done].change;
        if (!hasEffect(id, m_reader.index())) {
            continue;
        }
        if (!read(id, side)) {
            return;
        }
        for (NamedColumn& column : m_change.columns) {
            if (const std::uint16_t own = placeOf(column); own != RowShape::absent) {
                take(column, own, side);
            } else if (column.definition == nullptr && m_change.definition != nullptr) {
                const Cell& cell = side == Side::Before ? column.newValue() : column.oldValue();
                m_sawOtherColumn = m_sawOtherColumn || cell.state == Cell::State::Value;
            }
        }
        const Operation operation = m_change.raw.entry.operation;
        m_sawWholeRow = m_sawWholeRow || operation == Operation::Insert || operation == Operation::Delete;
        if (side == Side::Before || operation == Operation::Delete) {
            fillAddedColumns(m_change.raw.entry.scn, side);
        }
    }
}

/// A change that was rolled back still tells what it found, in the columns that no other such change had written.
void RowGatherer::learnFromUndone(const RowPlace& place, Side side) {
    const ChangeTable& changes = m_reader.index().changes();
    const std::uint32_t end = side == Side::Before ? place.split : place.end;
    std::vector<bool> written;
    std::size_t pending = 0;
    TransactionId transaction = TransactionId::None;
    for (std::uint32_t step = side == Side::Before ? place.first : place.split;
         step < end && m_missing > 0 && !m_blocked.has(side); ++step) {
        const ChangeId id = m_terms.steps[step].change;
        if (hasEffect(id, m_reader.index()) ||
            std::ranges::binary_search(m_terms.partlySeen, changes.transaction(id))) {
            continue;
        }
        if (changes.flags(id).has(ChangeFlag::Rollback)) {
            pending -= std::min<std::size_t>(pending, 1);
            continue;
        }
        if (std::exchange(transaction, changes.transaction(id)) != changes.transaction(id) || pending == 0) {
            written.assign(m_closed.size(), false);
            pending = 0;
        }
        ++pending;
        if (!read(id, side)) {
            return;
        }
        for (NamedColumn& column : m_change.columns) {
            const std::uint16_t own = placeOf(column);
            if (own == RowShape::absent) {
                continue;
            }
            if (!written[own] && !m_closed[own].has(side) && column.oldValue().isLogged()) {
                keep(oldCellOf(column), column, own, false);
            }
            written[own] = written[own] || column.written;
        }
    }
}

bool RowGatherer::read(ChangeId id, Side side) {
    m_reader.recycle(std::move(m_change));
    m_change = readNamed(m_reader, id);
    if (!m_row->rowId && id >= m_terms.lastMove && id < m_terms.nextMove) {
        m_row->rowId = m_change.raw.rowId;
    }
    m_places = m_shape.placesIn(m_change.definition);
    const bool isUsable = m_change.raw.isWhole() && !m_change.mismatch && m_places != nullptr &&
                          m_change.raw.entry.operation != Operation::Unsupported &&
                          (m_terms.doubts == nullptr || !m_terms.doubts->contains(id));
    if (isUsable) {
        return true;
    }
    m_blocked.set(side);
    const Message reason =
        m_terms.doubts != nullptr && m_terms.doubts->contains(id) ? m_terms.doubts->reasonOf(id) : m_change.caveat();
    for (PastCell& cell : m_row->cells) {
        if (!cell.cell.isLogged() && cell.change == ChangeId::None) {
            cell = {{.remark = reason}, id};
        }
    }
    return false;
}

std::uint16_t RowGatherer::placeOf(const NamedColumn& column) const {
    if (!m_reader.index().has(Capability::StoredValues) && column.definition != nullptr) {
        const auto own = std::ranges::find(m_shape.columns(), column.name, &ColumnDefinition::name);
        const bool isSame =
            own != m_shape.columns().end() && m_shape.isSameColumnAt(column.name, m_change.raw.entry.scn);
        return isSame ? static_cast<std::uint16_t>(own - m_shape.columns().begin()) : RowShape::absent;
    }
    return column.number < m_places->size() ? (*m_places)[column.number] : RowShape::absent;
}

void RowGatherer::take(NamedColumn& column, std::size_t place, Side side) {
    if (m_closed[place].has(side)) {
        return;
    }
    const bool isAfterImage = side == Side::Before && column.written;
    Cell& cell = isAfterImage ? column.after : oldCellOf(column);
    if (column.written) {
        m_closed[place].set(side);
    }
    // Of a value that is not logged, the first remark is kept, and so is the way to a LOB that is too large for a cell.
    const PastCell& own = m_row->cells[place];
    if (cell.isLogged() || cell.tooLarge ||
        (own.change == ChangeId::None && (!cell.remark.empty() || cell.isInexact()))) {
        keep(cell, column, place, isAfterImage);
    }
}

void RowGatherer::keep(Cell& cell, const NamedColumn& column, std::size_t place, bool isAfterImage) {
    if (cell.isLogged() || cell.tooLarge) {
        m_closed[place] = {Side::Before, Side::After};
        --m_missing;
    }
    PastCell& own = m_row->cells[place];
    own.cell = std::move(cell);
    own.change = m_change.raw.id;
    own.number = column.number;
    own.isAfterImage = isAfterImage;
}

void RowGatherer::fillAddedColumns(Scn scn, Side side) {
    for (std::size_t place = 0; place < m_closed.size() && m_missing > 0; ++place) {
        if (!m_closed[place].has(side) && scn < m_shape.addedAsNullAt(place)) {
            m_row->cells[place] = {{.state = Cell::State::Null, .implied = true}};
            m_closed[place] = {Side::Before, Side::After};
            --m_missing;
        }
    }
}

} // namespace redoscope
