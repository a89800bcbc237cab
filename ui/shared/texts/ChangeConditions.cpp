#include "ui/shared/texts/ChangeConditions.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/types/Numbers.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr std::size_t mostValues = 8;

/// Empty if the value is not logged.
std::string cellCondition(const NamedColumn& column, bool old) {
    const Cell& cell = old ? column.oldValue() : column.newValue();
    if (!cell.isLogged()) {
        return {};
    }
    const bool isNull = cell.state != Cell::State::Value;
    if (!isNull && !cell.value.decoded() && column.definition != nullptr) {
        return columnField(old ? "old" : "new", column.name) + " = hextoraw('" + cell.value.text + "')";
    }
    return columnCondition(columnField(old ? "old" : "new", column.name),
                           isNull ? std::nullopt : std::optional<std::string_view>(cell.value.text), column.type());
}

/// As much of its start as the filter bar, which is one line, can hold. It ends between characters.
std::string_view typableStart(std::string_view text) {
    constexpr std::size_t longest = 400;
    std::string_view rest = text;
    for (std::string_view next = rest; !next.empty() && text.size() - next.size() < longest; rest = next) {
        if (const auto character = takeCodePoint(next); !character || isControl(*character)) {
            break;
        }
    }
    return text.substr(0, text.size() - rest.size());
}

} // namespace

std::string columnCondition(const std::string& field, std::optional<std::string_view> value, const ColumnType& type) {
    if (!value) {
        return field + " is null";
    }
    std::string_view text = *value;
    const auto kind = type.info().kind;
    if (kind == ValueKind::PaddedText) { // The filter does not count its padding.
        text = text.substr(0, std::max<std::size_t>(text.find_last_not_of(' ') + 1, 1));
    }
    if (const std::string_view start = typableStart(text); start.size() < text.size()) {
        return field + " like " + enquote(std::string(start) + '%', '\'');
    }
    // Nothing is equal to NaN or to an infinity.
    const bool numeric = kind == ValueKind::Number || kind == ValueKind::BinaryFloat || kind == ValueKind::BinaryDouble;
    return numeric && !isFiniteNumber(text) ? field + " like " + enquote(text, '\'') : equalsCondition(field, text);
}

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
