#include "core/sql/DdlTimeline.h"

#include "core/base/Text.h"
#include "core/sql/SqlNames.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

using Words = std::vector<std::string>;

/// Names as the dictionary has them, keywords in capitals, and signs. Strings and comments are passed over.
Words wordsOf(std::string_view text) {
    Words words;
    const auto takeUntil = [&](std::size_t opening, std::string_view closing) {
        const std::size_t end = std::min(text.find(closing, opening), text.size());
        const std::string_view inside = text.substr(opening, end - opening);
        text.remove_prefix(std::min(end + closing.size(), text.size()));
        return inside;
    };
    while (!trim(text).empty()) {
        text = trim(text);
        if (text.starts_with("/*") || text.starts_with("--")) {
            takeUntil(2, text.front() == '/' ? "*/" : "\n");
        } else if (text.front() == '\'') {
            takeUntil(1, "'");
        } else if (text.front() == '"') {
            words.emplace_back(takeUntil(1, "\""));
        } else {
            const auto length =
                static_cast<std::size_t>(std::ranges::find_if_not(text, isNameCharacter) - text.begin());
            words.push_back(toUpper(text.substr(0, std::max<std::size_t>(length, 1))));
            text.remove_prefix(words.back().size());
        }
    }
    return words;
}

/// The first word of each item after an ADD or a DROP, with or without brackets.
Words itemsAfter(const Words& words, std::size_t place) {
    place += place + 1 < words.size() && words[place + 1] == "COLUMN" ? 2U : 1U;
    if (place < words.size() && words[place] != "(") {
        return {words[place]};
    }
    Words items;
    for (int depth = 0; place + 1 < words.size(); ++place) {
        const std::string& word = words[place];
        depth += static_cast<int>(word == "(") - static_cast<int>(word == ")");
        if (depth == 0) {
            break;
        }
        if (depth == 1 && (word == "(" || word == ",")) {
            items.push_back(words[place + 1]);
        }
    }
    return items;
}

} // namespace

std::optional<DdlTimeline::Drop> DdlTimeline::dropAfter(const NamedChange& change) {
    const Events& events = eventsOf(change, "");
    const auto next = events.upper_bound(change.raw.id);
    const auto drop = std::find_if(next, events.end(), [](const auto& event) { return event.second == Event::Went; });
    if (drop == events.end()) {
        return std::nullopt;
    }
    return Drop{m_source.index().changes().scn(drop->first),
                next != events.begin() && std::prev(next)->second == Event::Came};
}

bool DdlTimeline::lackedColumn(const NamedChange& change, const std::string& column) {
    const Events& events = eventsOf(change, column);
    const auto next = events.upper_bound(change.raw.id);
    return next != events.end() ? next->second == Event::Came
                                : !events.empty() && events.rbegin()->second == Event::Went;
}

const DdlTimeline::Events& DdlTimeline::eventsOf(const NamedChange& change, const std::string& column) {
    if (!std::exchange(m_loaded, true)) {
        const Index& index = m_source.index();
        for (std::uint32_t row = 0; row < index.changes().size(); ++row) {
            if (const ChangeId id{row}; index.changes().operation(id) == Operation::Ddl && hasEffect(id, index)) {
                note(readNamed(m_source.reader(), id));
            }
        }
    }
    static const Events none;
    const TableKey table = m_source.tableOf(change.raw.id);
    auto found = m_events.find({table, "", column});
    if (found == m_events.end()) {
        found = m_events.find({TableKey{table.container}, change.table.display(), column});
    }
    return found != m_events.end() ? found->second : none;
}

void DdlTimeline::note(const NamedChange& ddl) {
    const Words words = wordsOf(ddl.statement);
    if (words.size() < 3 || words[1] != "TABLE") {
        return;
    }
    const TableKey table = m_source.tableOf(ddl.raw.id);
    const auto events = [&](const std::string& column) -> Events& {
        return m_events[{table, table.table == nullptr ? ddl.table.display() : "", column}];
    };
    if (words[0] == "CREATE" || words[0] == "DROP") {
        events("")[ddl.raw.id] = words[0] == "DROP" ? Event::Went : Event::Came;
    } else if (words[0] == "FLASHBACK" && std::ranges::count(words, "DROP") > 0) {
        if (Events& life = events(""); !life.empty() && life.rbegin()->second == Event::Went) {
            life.erase(std::prev(life.end()));
        }
    }
    for (std::size_t place = 3; place < words.size() && words[0] == "ALTER"; ++place) {
        if (words[place] != "ADD" && words[place] != "DROP" && words[place] != "UNUSED") {
            continue;
        }
        for (const std::string& column : itemsAfter(words, place)) {
            if (!column.empty()) {
                events(column)[ddl.raw.id] = words[place] == "ADD" ? Event::Came : Event::Went;
            }
        }
    }
}

} // namespace redoscope
