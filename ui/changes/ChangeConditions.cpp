#include "ui/changes/ChangeConditions.h"

#include "core/base/Text.h"
#include "core/changes/NamedChange.h"
#include "core/query/FilterText.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr std::size_t mostValues = 8;
constexpr std::size_t longestValue = 60;

/// Empty if the filter bar could not hold the value.
std::string cellCondition(const NamedColumn& column, bool old) {
    const Cell& cell = old ? column.oldValue() : column.newValue();
    const std::string field = columnField(old ? "old" : "new", column.name);
    if (cell.state != Cell::State::Value) {
        return cell.isLogged() ? field + " is null" : "";
    }
    std::string_view text = cell.value.text;
    if (column.type().dataType == DataType::Char) { // The filter does not count the padding.
        text = text.substr(0, std::max<std::size_t>(text.find_last_not_of(' ') + 1, 1));
    }
    const bool fits = !text.empty() && text.size() <= longestValue && printable(text) == text;
    return fits ? equalsCondition(field, text) : "";
}

} // namespace

std::string nameCondition(std::string_view field, std::string_view name) {
    return name.empty() ? std::string(field) + " is null" : equalsCondition(field, name);
}

std::string scnCondition(Scn first, Scn last) {
    return first == last ? "scn = " + toString(first) : "scn between " + toString(first) + " and " + toString(last);
}

std::string timeCondition(RedoTime first, RedoTime last) {
    if (first == last) {
        return equalsCondition("time", toString(first, ' '));
    }
    return "time between '" + toString(std::min(first, last), ' ') + "' and '" + toString(std::max(first, last), ' ') +
           '\'';
}

std::string containerCondition(ContainerId container) {
    return "con_id = " + std::to_string(toNumber(container));
}

std::string transactionCondition(const TransactionEntry& transaction) {
    return bothConditions(equalsCondition("xid", toString(transaction.xid)),
                          transaction.container != ContainerId{} ? containerCondition(transaction.container) : "");
}

std::string objectCondition(const ChangeEntry& change, const Dictionary& dictionary) {
    // The filter takes the name of a DDL's table from the statement's own record, which may say otherwise.
    const TableDefinition* table = change.operation != Operation::Ddl ? tableOf(change, dictionary) : nullptr;
    return table != nullptr ? tableCondition(table->owner, table->name)
                            : "object_id = " + std::to_string(toNumber(change.object));
}

std::vector<std::string> valueConditions(const NamedChange& change) {
    const Operation operation = change.raw.entry.operation;
    std::vector<std::string> conditions;
    for (const bool leading : {true, false}) {
        for (const NamedColumn& column : change.columns) {
            const bool isKey =
                change.definition != nullptr && std::ranges::count(change.definition->primaryKey, column.number) > 0;
            if (conditions.size() < mostValues &&
                leading == (isKey || (operation == Operation::Update && column.written))) {
                conditions.push_back(cellCondition(column, operation == Operation::Delete));
                std::erase(conditions, "");
            }
        }
    }
    if (change.raw.rowId) {
        conditions.push_back(equalsCondition("rowid", toString(*change.raw.rowId)));
    } else if (conditions.empty()) {
        conditions.push_back(scnCondition(change.raw.entry.scn, change.raw.entry.scn));
    }
    return conditions;
}

} // namespace redoscope::ui
