#pragma once

#include <chrono>
#include <string>
#include <string_view>

// Oracle's DATE, from 1583 on, where its calendar is the Gregorian. What Oracle would reject, and masks that we do not
// have, throw QueryError.

namespace redoscope::logminer {

/// A wall clock with no zone.
using OracleDate = std::chrono::sys_seconds;

/// The NLS_DATE_FORMAT of every query. SQLite holds dates as such text, which sorts as they do.
inline constexpr std::string_view sessionDateMask = "YYYY-MM-DD HH24:MI:SS";

std::string storedText(OracleDate date);
/// Takes that text, and all others that a filter takes for a DATE.
OracleDate parseDate(std::string_view text);

std::string formatDate(OracleDate date, std::string_view mask);
/// Year and month are those of `today` where the mask has none.
OracleDate parseDate(std::string_view text, std::string_view mask, OracleDate today);
OracleDate truncateDate(OracleDate date, std::string_view unit);

/// SYSDATE: this computer's clock.
OracleDate localNow();

} // namespace redoscope::logminer
