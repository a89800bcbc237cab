#include "core/model/import/rows/UnorderedRows.h"

#include "core/model/import/statements/Statement.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace redoscope {

namespace {

/// The orders of more changes than this are too many to try.
constexpr std::size_t mostChangesToOrder = 6;

bool isChangeRow(const ViewRow* row) {
    return row->kind == RowKind::Statement || row->kind == RowKind::Lob || row->kind == RowKind::Unsupported;
}

/// From ROW_ID, or else from the statements. Empty if there is only a placeholder.
std::string_view realRowIdOf(const ViewRow& row) {
    constexpr std::string_view lead = "ROWID = '";
    constexpr std::size_t length = 18;
    std::string_view text = row.rowId;
    for (const std::string_view statement : {std::string_view(row.redo), std::string_view(row.undo)}) {
        if (const auto at = text.empty() ? statement.rfind(lead) : std::string::npos; at != std::string::npos) {
            text = statement.substr(at + lead.size(), length);
        }
    }
    const auto rowId = parseRowId(text);
    return rowId && !isPlaceholder(*rowId) ? text : std::string_view();
}

auto contentOf(const ViewRow& row) {
    return std::tie(row.operation, row.rollback, row.table, row.rowId, row.redo, row.undo);
}

struct ParsedRow {
    ViewRow* row = nullptr;
    Statement statement;
};

/// Whether each change finds the row as the one before it left it.
bool isChain(const std::vector<const ParsedRow*>& changes) {
    Terms known;
    std::optional<bool> exists;
    for (const ParsedRow* change : changes) {
        const Statement& statement = change->statement;
        if (exists == (statement.operation == Operation::Insert)) {
            return false;
        }
        for (const Term& term : statement.conditions) {
            if (const Literal* value = findTerm(known, term.column); value != nullptr && *value != term.value) {
                return false;
            }
            setTerm(known, term);
        }
        for (const Term& term : statement.values) {
            setTerm(known, term);
        }
        exists = statement.operation != Operation::Delete;
        known.resize(statement.operation == Operation::Delete ? 0 : known.size());
    }
    return true;
}

/// The orders that fit the values: none, one, or two to stand for several.
std::vector<UnorderedRows> chainsOf(std::vector<const ParsedRow*> order) {
    std::vector<UnorderedRows> chains;
    do {
        if (isChain(order)) {
            std::ranges::transform(order, std::back_inserter(chains.emplace_back()), &ParsedRow::row);
        }
    } while (chains.size() < 2 && std::ranges::next_permutation(order).found);
    return chains;
}

/// Empty if one of them does not parse.
std::vector<ParsedRow> parseTies(const UnorderedRows& rows) {
    std::vector<ParsedRow> changes;
    changes.reserve(rows.size());
    try {
        for (ViewRow* row : rows) {
            changes.push_back({row, parseStatement(row->redo)});
        }
    } catch (const SqlSyntaxError&) {
        changes.clear();
    }
    return changes;
}

std::vector<const ParsedRow*> asGiven(const std::vector<ParsedRow>& changes) {
    std::vector<const ParsedRow*> order;
    std::ranges::transform(changes, std::back_inserter(order), [](const ParsedRow& change) { return &change; });
    return order;
}

/// False if the order of these changes to one row is not known.
bool orderChangesToRow(UnorderedRows& rows, OrderEvidence rules) {
    const std::vector<ParsedRow> changes = parseTies(rows);
    if (changes.empty()) {
        return rules.inMinedOrder;
    }
    const auto order = asGiven(changes);
    if (rules.inMinedOrder && isChain(order)) {
        return true;
    }
    const auto chains = rows.size() <= mostChangesToOrder ? chainsOf(order) : std::vector<UnorderedRows>();
    if (chains.size() == 1) {
        rows = chains.front();
    }
    // Where no order fits, the query may have left out a change between two others. It cannot have made two of one.
    const auto isRepeated = [&](const ViewRow* row) {
        return row != rows.front() && contentOf(*row) == contentOf(*rows.front());
    };
    return chains.size() == 1 ||
           (chains.empty() && rules.inMinedOrder && !rules.identifyChange && std::ranges::none_of(rows, isRepeated));
}

/// Whether it may be one of several rows of a statement with LOBs.
bool isPartRow(const ViewRow* row) {
    if (row->kind == RowKind::Statement) {
        return !row->rowId.empty() && realRowIdOf(*row).empty();
    }
    return isChangeRow(row) || (row->kind == RowKind::Internal && !realRowIdOf(*row).empty());
}

/// A row can take the key of another only after that has given it up.
int rankAmongTies(const ViewRow* row) {
    switch (row->kind) {
    case RowKind::Start:
        return -2;
    case RowKind::Commit:
    case RowKind::Rollback:
        return 2;
    default:
        return (row->operation == "INSERT" ? 1 : 0) - (row->operation == "DELETE" ? 1 : 0);
    }
}

void doubtOrderOf(const UnorderedRows& rows, ViewRow::Doubt doubt) {
    for (ViewRow* row : rows) {
        row->doubt = isChangeRow(row) && row->doubt == ViewRow::Doubt::None ? doubt : row->doubt;
    }
}

/// Parts of statements and the rows of a rollback have their meaning from their order, which only the file can tell.
void doubtDependentRows(const UnorderedRows& rows) {
    std::map<std::string_view, UnorderedRows> byRow;
    for (ViewRow* row : rows) {
        if (isChangeRow(row) || isPartRow(row)) {
            byRow[realRowIdOf(*row)].push_back(row);
        }
    }
    const bool isAlone = byRow.size() == 1 && byRow.begin()->second.size() == 1;
    if (!isAlone && std::ranges::any_of(rows, isPartRow)) {
        return doubtOrderOf(rows, ViewRow::Doubt::OrderOfParts);
    }
    // The rows that take back an array are of as many different rows.
    const auto isOfRollback = [](const ViewRow* row) { return row->rollback || !isChangeRow(row); };
    const auto isOfOwnRow = [](const auto& entry) { return !entry.first.empty() && entry.second.size() == 1; };
    if (!isAlone && !(std::ranges::all_of(rows, isOfRollback) && std::ranges::all_of(byRow, isOfOwnRow))) {
        doubtOrderOf(rows, ViewRow::Doubt::Order);
    }
}

/// Whether the same text could be a change to another row with the same values.
bool mayBeOfEqualRow(const ViewRow* row) {
    return row->kind == RowKind::Statement && realRowIdOf(*row).empty() &&
           (row->rowId.empty() || row->operation != "UPDATE");
}

/// None if the `equal` ones among the rows are repeats. An overlap has all rows of a tie equally often, which `isEven`
/// says. So has a transaction that sets a value back and forth.
Repeats judgeEqualRows(const UnorderedRows& rows, const UnorderedRows& equal, bool isEven) {
    const auto happensOnce = [](const ViewRow* row) {
        return row->kind == RowKind::Start || row->kind == RowKind::Commit || row->kind == RowKind::Ddl;
    };
    if (std::ranges::any_of(equal, happensOnce) || !fitsValues(rows)) {
        return isEven ? Repeats::None : Repeats::Unknown;
    }
    if (std::ranges::none_of(equal, mayBeOfEqualRow)) {
        return isEven && std::ranges::all_of(rows, &ViewRow::rollback) ? Repeats::None : Repeats::Idempotent;
    }
    if (isEven) {
        const bool namesRow = std::ranges::any_of(rows, [](const ViewRow* row) { return !realRowIdOf(*row).empty(); });
        return namesRow ? Repeats::None : Repeats::Unknown;
    }
    const auto hasPlaceholder = [](const ViewRow* row) { return mayBeOfEqualRow(row) && !row->rowId.empty(); };
    return std::ranges::any_of(equal, hasPlaceholder) ? Repeats::Unknown : Repeats::Unlikely;
}

} // namespace

Repeats dropRepeats(UnorderedRows& rows, OrderEvidence rules, ImportLog& log) {
    struct Copies {
        std::size_t count = 0;
        std::size_t kept = 0;
    };
    std::map<decltype(contentOf(*rows.front())), Copies> copies;
    for (const ViewRow* row : rows) {
        ++copies[contentOf(*row)].count;
    }
    UnorderedRows equal;
    std::ranges::copy_if(rows, std::back_inserter(equal), [&](const ViewRow* row) {
        return row->kind != RowKind::Internal && copies[contentOf(*row)].count > 1;
    });
    if (equal.empty()) {
        return Repeats::None;
    }
    std::size_t exports = 0;
    for (const auto& entry : copies) {
        exports = std::gcd(exports, entry.second.count);
    }
    const bool areOfOneChange = rules.identifyChange && (std::ranges::none_of(equal, mayBeOfEqualRow) ||
                                                         (copies.size() == 1 && !equal.front()->rowId.empty()));
    if (const Repeats left = areOfOneChange ? Repeats::None : judgeEqualRows(rows, equal, exports > 1);
        left != Repeats::None) {
        return left;
    }
    std::erase_if(rows, [&](const ViewRow* row) {
        Copies& own = copies[contentOf(*row)];
        const bool isRepeat = ++own.kept > (areOfOneChange ? 1 : own.count / exports);
        if (isRepeat && row->kind != RowKind::Internal) {
            log.add(problems::repeatedRows, row->line);
        }
        return isRepeat;
    });
    return Repeats::None;
}

bool fitsValues(std::span<ViewRow* const> rows) {
    std::map<std::string_view, UnorderedRows> byRow;
    for (ViewRow* row : rows) {
        if (const std::string_view rowId = realRowIdOf(*row); row->kind == RowKind::Statement && !rowId.empty()) {
            byRow[rowId].push_back(row);
        }
    }
    return std::ranges::all_of(
        byRow, [](const auto& entry) { return entry.second.size() == 1 || isChain(asGiven(parseTies(entry.second))); });
}

void orderTies(UnorderedRows& rows, OrderEvidence rules) {
    const bool isPlain = std::ranges::none_of(rows, [](const ViewRow* row) { return row->rollback || isPartRow(row); });
    std::ranges::stable_sort(rows, {}, [&](const ViewRow* row) {
        return isChangeRow(row) && (rules.inMinedOrder || !isPlain) ? 0 : rankAmongTies(row);
    });
    if (!isPlain) {
        if (!rules.inMinedOrder) {
            doubtDependentRows(rows);
        }
        return;
    }
    std::map<std::pair<std::string_view, std::string_view>, std::vector<ViewRow**>> placesByRow;
    for (ViewRow*& row : rows) {
        if (row->kind == RowKind::Statement) {
            placesByRow[{row->table, realRowIdOf(*row)}].push_back(&row);
        }
    }
    for (const auto& [key, places] : placesByRow) {
        UnorderedRows changes;
        std::ranges::transform(places, std::back_inserter(changes), [](ViewRow** place) { return *place; });
        // Without ROWIDs, any two changes may be to one row, unless both insert or both delete.
        const auto isAlike = [&](const ViewRow* row) {
            return row->operation == changes.front()->operation && row->operation != "UPDATE";
        };
        const bool isOrdered =
            changes.size() == 1 || (key.second.empty() ? rules.inMinedOrder || std::ranges::all_of(changes, isAlike)
                                                       : orderChangesToRow(changes, rules));
        if (!isOrdered) {
            doubtOrderOf(changes, ViewRow::Doubt::Order);
        }
        for (std::size_t place = 0; place < places.size(); ++place) {
            *places[place] = changes[place];
        }
    }
}

} // namespace redoscope
