#include "tests/core/output/incident/History.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::test::incident {

std::string_view RowEvent::operation() const {
    if (isUpdate()) {
        return "UPDATE";
    }
    return isInsert() ? "INSERT" : "DELETE";
}

Places RowEvent::changed() const {
    Places places = assigned;
    std::erase_if(places, [this](std::size_t place) { return (*before)[place] == (*after)[place]; });
    return places;
}

RowEvent RowEvent::reversed() const {
    RowEvent opposite = *this;
    std::swap(opposite.before, opposite.after);
    return opposite;
}

void RowEvent::applyTo(Tables& tables) const {
    Rows& rows = tables[table];
    if (isInsert()) {
        rows[row] = *after;
    } else if (isDelete()) {
        rows.erase(row);
    } else if (const auto found = rows.find(row); found != rows.end()) {
        for (const std::size_t place : changed()) {
            found->second[place] = (*after)[place];
        }
    }
}

std::string RowEvent::describe() const {
    const TableShape& shape = shapeOf(table);
    std::string text =
        fmt::format("{} {} #{} {}", operation(), shape.name, row, describeRow(before ? *before : *after));
    for (const std::size_t place : assigned) {
        text += fmt::format(" {}={}", shape.columns[place].name, describeRow({(*after)[place]}));
    }
    return cause ? fmt::format("{}, cascaded from #{}", text, *cause) : text;
}

Tables History::committed() const {
    Tables tables = current;
    std::for_each(events.rbegin(), events.rend(), [&](const auto& event) {
        if (transactionOf(event).ending == Ending::Open) {
            event.reversed().applyTo(tables);
        }
    });
    return tables;
}

KeyValues without(KeyValues keys, const KeyValues& others) {
    std::erase_if(keys, [&](const std::string& key) { return others.contains(key); });
    return keys;
}

bool overlap(const KeyValues& keys, const KeyValues& others) {
    return std::ranges::any_of(keys, [&](const std::string& key) { return others.contains(key); });
}

KeyValues keysTakenBy(const RowEvent& event) {
    return without(keysOf(event.table, event.after), keysOf(event.table, event.before));
}

KeyValues parentsTakenBy(const RowEvent& event) {
    return without(parentsOf(event.table, event.after), parentsOf(event.table, event.before));
}

} // namespace redoscope::test::incident
