#include "core/analysis/filter/Clock.h"
#include "core/base/Text.h"
#include "core/logminer/views/Tables.h"
#include "core/output/script/Literals.h"
#include "core/types/NumberFormat.h"
#include "core/types/TimeLiteral.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

/// What REDO_VALUE or UNDO_VALUE holds of a column; nothing if it is not logged.
std::optional<SqlValue> minedValue(MiningSession& session, Values arguments) {
    const std::string_view name = arguments[1].text();
    if (std::ranges::count(name, '.') < 2) {
        throw QueryError(msg("a column is named as 'OWNER.TABLE.COLUMN', not as '{0}'", abbreviated(name, 60)));
    }
    if (arguments[0].isNull()) {
        return std::nullopt;
    }
    const std::int64_t handle = arguments[0].number().toInteger().value_or(-1);
    if (handle < 0 || handle / 2 >= session.index().changes().size()) {
        throw QueryError(msg("the first argument of MINE_VALUE and COLUMN_PRESENT is REDO_VALUE or UNDO_VALUE"));
    }
    const ChangeId id{static_cast<std::uint32_t>(handle / 2)};
    const bool old = handle % 2 == 1;
    const Operation operation = session.index().changes().operation(id);
    if (!isRowOperation(operation) || operation == (old ? Operation::Insert : Operation::Delete)) {
        return std::nullopt;
    }
    const TableName table = session.tableNameOf(id);
    const std::string prefix = table.owner + '.' + table.name + '.';
    if (!equalsIgnoringCase(name.substr(0, prefix.size()), prefix)) {
        return std::nullopt;
    }
    const auto change = session.named(id);
    const std::string_view wanted = name.substr(prefix.size());
    auto column = std::ranges::find(change->columns, wanted, &NamedColumn::name);
    if (column == change->columns.end()) {
        column = std::ranges::find(change->columns, toUpper(wanted), &NamedColumn::name);
    }
    if (column == change->columns.end() || !(old ? column->oldValue() : column->newValue()).isLogged()) {
        return std::nullopt;
    }
    const Cell& cell = old ? column->oldValue() : column->newValue();
    if (cell.state == Cell::State::Null) {
        return SqlValue();
    }
    if (!cell.value.decoded()) { // Bare hex could pass for the value.
        return logMinerLiteral(cell.value, column->type());
    }
    const auto kind = column->type().info().kind;
    if (kind == ValueKind::Raw) {
        return toUpper(cell.value.text);
    }
    return kind == ValueKind::Number ? withoutLeadingZero(cell.value.text) : cell.value.text;
}

RedoTime scnToTimestamp(ServerClock& clock, const SqlValue& value) {
    const std::int64_t number = value.number().rounded(0, Decimal::Rounding::Floor).toInteger().value_or(-1);
    if (const auto time = number >= 0 ? clock.timeAt(Scn{static_cast<std::uint64_t>(number)}) : std::nullopt) {
        return *time;
    }
    throw QueryError(msg("the logs do not cover SCN {0}", value.number().plainText()));
}

Scn timestampToScn(ServerClock& clock, std::string_view text) {
    const auto time = parseRedoTime(text);
    if (const auto scn = time ? clock.scnAt(*time) : std::nullopt) {
        return *scn;
    }
    throw QueryError(msg("the logs do not cover the time {0}", text));
}

} // namespace

void addMiningFunctions(const Connection& connection, MiningSession& session) {
    connection.addFunction(
        "ora_mine_value", [&session](Values arguments) { return minedValue(session, arguments).value_or(SqlValue()); },
        Connection::Nulls::ArePassed);
    connection.addFunction(
        "ora_column_present", [&session](Values arguments) { return minedValue(session, arguments).has_value(); },
        Connection::Nulls::ArePassed);
    const auto clock = std::make_shared<ServerClock>(session.index());
    connection.addFunction("ora_scn_to_timestamp",
                           [clock](Values arguments) { return scnToTimestamp(*clock, arguments[0]); });
    connection.addFunction("ora_timestamp_to_scn",
                           [clock](Values arguments) { return timestampToScn(*clock, arguments[0].text()); });
}

} // namespace redoscope::logminer
