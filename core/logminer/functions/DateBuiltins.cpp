#include "core/logminer/functions/Builtins.h"
#include "core/logminer/functions/DateFormat.h"

namespace redoscope::logminer {
namespace {

constexpr std::int64_t secondsInADay = 86400;

OracleDate dateIn(const SqlValue& value) {
    return parseDate(value.text());
}

SqlValue plusDays(const SqlValue& date, const Decimal& days) {
    constexpr std::int64_t tenThousandYears = secondsInADay * 366 * 10000;
    const auto seconds = (days * Decimal(secondsInADay)).rounded(0, Decimal::Rounding::HalfUp).toInteger();
    const bool fits = seconds && *seconds > -tenThousandYears && *seconds < tenThousandYears;
    return storedText(dateIn(date) + std::chrono::seconds(fits ? *seconds : tenThousandYears));
}

OracleDate toDate(Values arguments, OracleDate today) {
    return arguments.size() > 1 ? parseDate(arguments[0].text(), arguments[1].text(), today)
                                : parseDate(arguments[0].text());
}

} // namespace

void addDateFunctions(const Connection& connection) {
    const OracleDate now = localNow();
    connection.addFunction("ora_sysdate", [now](Values) { return storedText(now); });
    connection.addFunction("ora_to_date", [now](Values arguments) { return storedText(toDate(arguments, now)); });
    connection.addFunction("ora_format_date",
                           [](Values arguments) { return formatDate(dateIn(arguments[0]), arguments[1].text()); });
    connection.addFunction("ora_trunc_date", [](Values arguments) {
        return storedText(truncateDate(dateIn(arguments[0]), arguments.size() > 1 ? arguments[1].text() : "DD"));
    });
    connection.addFunction("ora_add_days",
                           [](Values arguments) { return plusDays(arguments[0], arguments[1].number()); });
    connection.addFunction("ora_subtract_days",
                           [](Values arguments) { return plusDays(arguments[0], -arguments[1].number()); });
    connection.addFunction("ora_days_between", [](Values arguments) {
        return Decimal((dateIn(arguments[0]) - dateIn(arguments[1])).count()) / Decimal(secondsInADay);
    });
}

} // namespace redoscope::logminer
