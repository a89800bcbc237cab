#include "core/base/os/Process.h"
#include "core/logminer/functions/Builtins.h"
#include "core/types/DateFormat.h"

namespace redoscope::logminer {
namespace {

constexpr std::int64_t secondsInADay = 86400;

DateTime dateIn(const SqlValue& value) {
    return parseDate(value.text());
}

SqlValue plusDays(const SqlValue& date, const Decimal& days) {
    constexpr std::int64_t tenThousandYears = secondsInADay * 366 * 10000;
    const auto seconds = (days * Decimal(secondsInADay)).rounded(0, Decimal::Rounding::HalfUp).toInteger();
    const bool fits = seconds && *seconds > -tenThousandYears && *seconds < tenThousandYears;
    const std::int64_t sum = dateIn(date).epochSeconds() + (fits ? *seconds : tenThousandYears);
    return checkedDate(DateTime::fromEpochSeconds(sum)).dateText();
}

DateTime toDate(Values arguments, const DateTime& today) {
    return arguments.size() > 1 ? parseDate(arguments[0].text(), arguments[1].text(), today) : dateIn(arguments[0]);
}

} // namespace

void addDateFunctions(const Connection& connection) {
    const DateTime now = DateTime::fromEpochSeconds(std::chrono::seconds(os::localTime()).count());
    connection.addFunction("ora_sysdate", [now](Values) { return now.dateText(); });
    connection.addFunction("ora_to_date", [now](Values arguments) { return toDate(arguments, now).dateText(); });
    connection.addFunction("ora_format_date",
                           [](Values arguments) { return formatDate(dateIn(arguments[0]), arguments[1].text()); });
    connection.addFunction("ora_trunc_date", [](Values arguments) {
        return truncateDate(dateIn(arguments[0]), arguments.size() > 1 ? arguments[1].text() : "DD").dateText();
    });
    connection.addFunction("ora_add_days",
                           [](Values arguments) { return plusDays(arguments[0], arguments[1].number()); });
    connection.addFunction("ora_subtract_days",
                           [](Values arguments) { return plusDays(arguments[0], -arguments[1].number()); });
    connection.addFunction("ora_days_between", [](Values arguments) {
        return Decimal(dateIn(arguments[0]).epochSeconds() - dateIn(arguments[1]).epochSeconds()) /
               Decimal(secondsInADay);
    });
}

} // namespace redoscope::logminer
