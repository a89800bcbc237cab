#include "core/base/Text.h"
#include "core/logminer/Builtins.h"
#include "core/logminer/MiningSession.h"
#include "core/logminer/NumberFormat.h"
#include "core/sql/Literals.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

/// What REDO_VALUE or UNDO_VALUE holds of a column; nothing if it is not logged.
std::optional<SqlValue> minedValue(MiningSession& session, Values arguments) {
    const std::string_view name = arguments[1].text();
    if (std::ranges::count(name, '.') < 2) {
        throw QueryError("a column is named as 'OWNER.TABLE.COLUMN', not as '" + abbreviated(name, 60) + "'");
    }
    if (arguments[0].isNull()) {
        return std::nullopt;
    }
    const std::int64_t handle = arguments[0].number().toInteger().value_or(-1);
    if (handle < 0 || handle / 2 >= session.index().changes().size()) {
        throw QueryError("the first argument of MINE_VALUE and COLUMN_PRESENT is REDO_VALUE or UNDO_VALUE");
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
    const DataType type = column->type().dataType;
    if (type == DataType::Raw || type == DataType::LongRaw || type == DataType::Blob) {
        return toUpper(cell.value.text);
    }
    return type == DataType::Number ? withoutLeadingZero(cell.value.text) : cell.value.text;
}

/// Where the clock is known, in SCN order: at each of its ticks, and at the start and end of each log.
class ClockReadings {
public:
    explicit ClockReadings(const Index& index) : m_index(index) {}

    RedoTime timeAt(const SqlValue& value) {
        load();
        const std::int64_t number = value.number().rounded(0, Decimal::Rounding::Floor).toInteger().value_or(-1);
        const Scn scn{static_cast<std::uint64_t>(number)};
        const auto after = std::ranges::upper_bound(m_readings, scn, {}, &Reading::scn);
        if (number < 0 || after == m_readings.begin() || (scn > std::prev(after)->scn && std::prev(after)->endsRedo)) {
            throw QueryError("the logs do not cover SCN " + value.number().text());
        }
        return std::prev(after)->time;
    }

    /// The first SCN of that second, or else the last of the second before in which there was redo.
    Scn scnAt(std::string_view text) {
        load();
        const auto time = parseRedoTime(text);
        const auto reached = std::ranges::find_if(m_readings, [&](const Reading& known) { return known.time >= time; });
        if (time && reached != m_readings.end() && reached->time == time) {
            return reached->scn;
        }
        if (reached == m_readings.end() || reached == m_readings.begin() || std::prev(reached)->endsRedo) {
            throw QueryError("the logs do not cover the time " + std::string(text));
        }
        return std::max(std::prev(reached)->scn, Scn{toNumber(reached->scn) - 1});
    }

private:
    struct Reading {
        Scn scn{};
        RedoTime time{};
        /// No log goes on from here.
        bool endsRedo = false;
    };

    void load() {
        if (!m_readings.empty()) {
            return;
        }
        const Column<ClockTick>& clock = m_index.clock();
        m_readings.reserve(clock.size());
        for (std::uint32_t place = 0; place < clock.size(); ++place) {
            m_readings.push_back({clock[place].scn, clock[place].time});
        }
        for (const ThreadLogs& thread : m_index.catalogue().threads()) {
            for (std::size_t i = 0; i < thread.entries.size(); ++i) {
                const LogHeader& log = m_index.catalogue().log(thread.entries[i].log).header;
                const bool last = i + 1 == thread.entries.size() || thread.entries[i + 1].afterGap;
                m_readings.push_back({log.firstScn, log.firstTime});
                if (last && log.nextTime) {
                    m_readings.push_back({log.nextScn, *log.nextTime, true});
                }
            }
        }
        std::erase_if(m_readings, [](const Reading& known) { return known.time == RedoTime{}; });
        std::ranges::stable_sort(m_readings, {}, [](const Reading& known) { return std::pair(known.scn, known.time); });
    }

    const Index& m_index;
    std::vector<Reading> m_readings;
};

} // namespace

void addMiningFunctions(const Connection& connection, MiningSession& session) {
    connection.addFunction(
        "ora_mine_value", [&session](Values arguments) { return minedValue(session, arguments).value_or(SqlValue()); },
        Connection::Nulls::ArePassed);
    connection.addFunction(
        "ora_column_present", [&session](Values arguments) { return minedValue(session, arguments).has_value(); },
        Connection::Nulls::ArePassed);
    const auto clock = std::make_shared<ClockReadings>(session.index());
    connection.addFunction("ora_scn_to_timestamp", [clock](Values arguments) { return clock->timeAt(arguments[0]); });
    connection.addFunction("ora_timestamp_to_scn",
                           [clock](Values arguments) { return clock->scnAt(arguments[0].text()); });
}

} // namespace redoscope::logminer
