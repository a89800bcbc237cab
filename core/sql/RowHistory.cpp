#include "core/sql/RowHistory.h"

#include "core/base/TextBuilding.h"
#include "core/sql/SqlNames.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

/// A shorter history is read again faster than it is worth keeping.
constexpr std::uint32_t stepsWorthKeeping = 4;
constexpr std::size_t mostCursors = 50'000;

/// DDL between two changes can renumber the columns.
void carryOver(KnownRow& values, const TableDefinition* from, const TableDefinition* to) {
    if (from == to) {
        return;
    }
    KnownRow carried;
    for (auto& [number, test] : values) {
        const ColumnDefinition* column = from != nullptr && to != nullptr ? from->column(number) : nullptr;
        if (const ColumnDefinition* next = column != nullptr ? successorOf(*column, *from, *to) : nullptr) {
            carried[next->number] = std::move(test);
        }
    }
    values = std::move(carried);
}

} // namespace

std::optional<std::string> testFor(const NamedColumn& column, const Cell& cell, const ScriptOptions& options) {
    if (column.definition == nullptr || !cell.isLogged()) {
        return std::nullopt;
    }
    if (cell.state == Cell::State::Null) {
        return std::string(nullTest);
    }
    const auto literal =
        isComparable(column.type()) ? safeLiteral(cell.value, column.type(), literalStyle(options)) : std::nullopt;
    return literal ? std::optional(concat(" = ", literal->expression)) : std::nullopt;
}

bool RowHistory::Table::hasBlind(ChangeId first, ChangeId last) const {
    const auto found = std::ranges::lower_bound(blind, first);
    return found != blind.end() && *found <= last;
}

RowHistory::RowHistory(ScriptSource& source, std::function<bool()> keepGoing)
    : m_source(source), m_keepGoing(std::move(keepGoing)), m_written(source.index()), m_leftOutInserts(source.index()) {
}

void RowHistory::noteLeftOut(const NamedChange& change) {
    const Operation inserts = m_source.options().isUndo() ? Operation::Delete : Operation::Insert;
    if (change.raw.entry.operation == inserts && change.raw.rowId) {
        m_leftOutInserts.insert(change.raw.id);
        m_withLeftOutInserts.insert(m_source.tableOf(change.raw.id));
    }
}

bool RowHistory::mayLackInsert(ChangeId id) {
    return !m_withLeftOutInserts.empty() && m_withLeftOutInserts.contains(m_source.tableOf(id));
}

bool RowHistory::lacksInsert(const NamedChange& change) {
    if (!mayLackInsert(change.raw.id)) {
        return false;
    }
    const auto life = lifeOf(change);
    return life && m_leftOutInserts.contains(insertOf(*life));
}

RowHistory::Past RowHistory::recall(const NamedChange& change) {
    const auto life = lifeOf(change);
    if (!life) {
        return {};
    }
    const BulkVector<Entry>& entries = life->table->entries;
    const ChangeId insert = insertOf(*life);
    Past past;
    Cursor cursor;
    if (m_written.contains(insert)) {
        past.row = Past::Row::Inserted;
        if (entries[m_source.options().isUndo() ? life->last : life->first].run == entries[life->place].run) {
            cursor = valuesFromScript(*life);
        }
    } else {
        const bool reused = life->last + 1 < entries.size() && entries[life->last + 1].rowId == *change.raw.rowId;
        const bool gone = m_source.options().isUndo() && (insert != ChangeId::None || reused);
        past.row = gone ? Past::Row::Gone : Past::Row::Original;
        cursor = valuesFromLogs(*life);
    }
    carryOver(cursor.values, cursor.table, change.definition);
    past.values = std::move(cursor.values);
    return past;
}

const RowHistory::Table& RowHistory::load(TableKey key) {
    const Index& index = m_source.index();
    if (!m_tables) {
        m_tables.emplace();
        for (std::uint32_t row = 0; row < index.changes().size() && m_keepGoing(); ++row) {
            const ChangeId id{row};
            if (index.changes().operation(id) != Operation::Ddl && hasEffect(id, index)) {
                (*m_tables)[m_source.tableOf(id)].unread.push_back(id);
            }
        }
    }
    Table& table = (*m_tables)[key];
    if (table.unread.empty()) {
        return table;
    }
    table.entries.reserve(table.unread.size());
    for (const ChangeId id : std::exchange(table.unread, {})) {
        if (!m_keepGoing()) {
            break;
        }
        const Change change =
            index.catalogue().hasBytes() ? m_source.reader().read(id) : readNamed(m_source.reader(), id).raw;
        if (change.rowId) {
            table.entries.push_back({*change.rowId, id});
        }
        if (!change.rowId && change.entry.operation != Operation::Insert) {
            table.blind.push_back(id);
        }
    }
    cutIntoLives(table);
    return table;
}

void RowHistory::cutIntoLives(Table& table) const {
    const ChangeTable& changes = m_source.index().changes();
    const Scn continuousUntil = m_source.index().progress().continuousUntil;
    BulkVector<Entry>& entries = table.entries;
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(entry.rowId, entry.change); });
    for (std::uint32_t place = 1; place < entries.size(); ++place) {
        const Entry& previous = entries[place - 1];
        Entry& entry = entries[place];
        const bool sameLife = entry.rowId == previous.rowId && changes.operation(entry.change) != Operation::Insert &&
                              changes.operation(previous.change) != Operation::Delete;
        // In a gap, the row could have got another key, or its ROWID another row. Within a transaction it is locked.
        const bool unbroken = !table.hasBlind(previous.change, entry.change) &&
                              (changes.scn(entry.change) < continuousUntil ||
                               changes.transaction(entry.change) == changes.transaction(previous.change));
        entry.life = sameLife ? previous.life : place;
        entry.run = sameLife && unbroken ? previous.run : place;
    }
}

std::optional<RowHistory::Life> RowHistory::lifeOf(const NamedChange& change) {
    if (!change.raw.rowId) {
        return std::nullopt;
    }
    const Table& table = load(m_source.tableOf(change.raw.id));
    const auto entry =
        std::ranges::lower_bound(table.entries, std::pair(*change.raw.rowId, change.raw.id), {},
                                 [](const Entry& other) { return std::pair(other.rowId, other.change); });
    if (entry == table.entries.end() || entry->change != change.raw.id) {
        return std::nullopt;
    }
    const auto end = std::ranges::upper_bound(table.entries, entry->life, {}, &Entry::life);
    return Life{&table, entry->life, static_cast<std::uint32_t>(entry - table.entries.begin()),
                static_cast<std::uint32_t>(end - table.entries.begin() - 1)};
}

ChangeId RowHistory::insertOf(const Life& life) const {
    const bool undo = m_source.options().isUndo();
    const ChangeId id = life.table->entries[undo ? life.last : life.first].change;
    const bool inserts = m_source.index().changes().operation(id) == (undo ? Operation::Delete : Operation::Insert);
    return inserts ? id : ChangeId::None;
}

RowHistory::Cursor RowHistory::valuesFromScript(const Life& life) {
    const bool undo = m_source.options().isUndo();
    Cursor cursor = takeCursor(insertOf(life));
    for (; cursor.steps < (undo ? life.last - life.place : life.place - life.first); ++cursor.steps) {
        const ChangeId id = life.table->entries[undo ? life.last - cursor.steps : life.first + cursor.steps].change;
        if (m_written.contains(id)) {
            apply(id, undo ? Towards::Old : Towards::New, cursor);
        }
    }
    keepCursor(insertOf(life), cursor);
    return cursor;
}

RowHistory::Cursor RowHistory::valuesFromLogs(const Life& life) {
    const BulkVector<Entry>& entries = life.table->entries;
    const std::uint32_t first = entries[life.place].run;
    const std::uint32_t wanted = life.place - first + (m_source.options().isUndo() ? 1 : 0);
    Cursor cursor = takeCursor(entries[first].change);
    for (; cursor.steps < wanted && m_keepGoing(); ++cursor.steps) {
        apply(entries[first + cursor.steps].change, Towards::New, cursor);
    }
    for (; cursor.steps > wanted; --cursor.steps) {
        apply(entries[first + cursor.steps - 1].change, Towards::Old, cursor);
    }
    keepCursor(entries[first].change, cursor);
    return cursor;
}

void RowHistory::apply(ChangeId id, Towards towards, Cursor& cursor) {
    const NamedChange change = m_source.read(id);
    carryOver(cursor.values, std::exchange(cursor.table, change.definition), change.definition);
    if (!change.caveat().empty()) {
        cursor.values.clear();
        return;
    }
    for (const NamedColumn& column : change.columns) {
        const Cell& cell = towards == Towards::New ? column.newValue() : column.oldValue();
        if (auto test = testFor(column, cell, m_source.options())) {
            cursor.values[column.number] = std::move(*test);
        } else if (column.written || cell.isLogged()) {
            cursor.values.erase(column.number);
        }
    }
}

RowHistory::Cursor RowHistory::takeCursor(ChangeId start) {
    auto kept = m_cursors.extract(start);
    return kept ? std::move(kept.mapped()) : Cursor{};
}

void RowHistory::keepCursor(ChangeId start, const Cursor& cursor) {
    if (cursor.steps >= stepsWorthKeeping) {
        if (m_cursors.size() >= mostCursors) {
            m_cursors.clear();
        }
        m_cursors[start] = cursor;
    }
}

} // namespace redoscope
